#pragma once

#include "core/course/worked_table.h"

#include <QStringList>

namespace nc {

/// A table for reading. Every text is markup.
struct TextTable {
    QStringList header;
    std::vector<QStringList> rows;
    QStringList remarks;
    qsizetype keyColumns = 0;    ///< The step and the neuron.
    qsizetype firstOfUpdate = 0; ///< Of the columns about what is learnt.
};

/// "(1, −2)" as a formula; a single number stands alone. Past `most` numbers the middle is left out.
QString tupleMarkup(const Vector& values, int digits, Index most = 1'000'000);

/// With only the columns that the rule uses.
TextTable textTableOf(const WorkedTable& table, int digits, Index longestTuple = 1'000'000);

QString tableAsMarkdown(const TextTable& table);

/// As .tex, .md or .csv, by the path's extension. Throws an Error that lists them.
QByteArray workedFile(const WorkedTable& table, const QString& path, char decimalMark = '.');

} // namespace nc
