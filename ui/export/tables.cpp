#include "ui/export/tables.h"

#include "ui/export/files.h"
#include "ui/export/latex_table.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <QRegularExpression>

namespace nc {

namespace {
QString markdownOf(const QString& markup)
{
    static const QRegularExpression special(R"(([\\`*_{}\[\]<>|&$#~!]))");
    static const QRegularExpression control(R"(\p{Cc})");
    return markupToPlain(markup).replace(control, " ").replace(special, R"(\\1)");
}

QString cellsJoined(const QStringList& cells, QString (*write)(const QString&), const QString& separator)
{
    QStringList written;
    for (const QString& cell : cells)
        written << write(cell).simplified();
    return written.join(separator);
}
} // namespace

QString tupleMarkup(const Vector& values, int digits, Index most)
{
    QStringList numbers;
    for (Index j = 0; j < values.size(); ++j) {
        if (values.size() <= most || j < most - 2 || j + 1 == values.size())
            numbers << rounded(withoutSpeck(values(j)), digits);
        else if (j == most - 2)
            numbers << "…";
    }
    if (numbers.isEmpty())
        return {};
    return numbers.size() == 1 ? '$' + numbers[0] + '$'
                               : "$(" + numbers.join(QString::fromStdString(listSeparator())) + ")$";
}

TextTable textTableOf(const WorkedTable& table, int digits, Index longestTuple)
{
    TextTable text;
    text.rows.resize(table.rows.size());
    const auto add = [&](const QString& title, const std::function<QString(const WorkedRow&)>& cellOf) {
        if (std::ranges::all_of(table.rows, &QString::isEmpty, cellOf))
            return;
        text.header << title;
        for (std::size_t i = 0; i < table.rows.size(); ++i)
            text.rows[i] << cellOf(table.rows[i]);
    };
    const auto addNumber = [&](const QString& title, double WorkedRow::* part) {
        add(title, [&](const WorkedRow& row) {
            return std::isnan(row.*part) ? QString() : '$' + rounded(withoutSpeck(row.*part), digits) + '$';
        });
    };
    const auto addTuple = [&](const QString& title, Vector WorkedRow::* part) {
        add(title, [&](const WorkedRow& row) { return tupleMarkup(row.*part, digits, longestTuple); });
    };
    add(markup(Message::tr("Step")), [](const WorkedRow& row) { return QString::number(row.step); });
    if (!table.hasOneNeuron)
        add(markup(Message::tr("Neuron")), [](const WorkedRow& row) { return escaped(row.neuron); });
    text.keyColumns = text.header.size();
    addTuple(R"($\b{x}$)", &WorkedRow::x);
    addNumber("$s$", &WorkedRow::s);
    addNumber("$y$", &WorkedRow::y);
    addNumber("$d$", &WorkedRow::d);
    addNumber("$e = d − y$", &WorkedRow::error);
    addNumber("$δ$", &WorkedRow::delta);
    text.firstOfUpdate = text.header.size();
    addTuple(R"($Δ\b{w}$)", &WorkedRow::weightChange);
    addNumber("$Δb$", &WorkedRow::biasChange);
    addTuple(R"($\b{w}$)", &WorkedRow::weights);
    addNumber("$b$", &WorkedRow::bias);
    for (const Message& remark : table.remarks)
        text.remarks << markup(remark);
    return text;
}

QString tableAsMarkdown(const TextTable& table)
{
    const auto line = [](const QStringList& cells) {
        return "| " + cellsJoined(cells, markdownOf, " | ") + " |\n";
    };
    QString text = line(table.header) + QString("|:-:").repeated(table.header.size()) + "|\n";
    for (const QStringList& row : table.rows)
        text += line(row);
    for (const QString& remark : table.remarks)
        text += '\n' + markdownOf(remark) + '\n';
    return text;
}

QByteArray workedFile(const WorkedTable& table, const QString& path, char decimalMark)
{
    const QString extension = extensionOf(path);
    if (extension == "csv")
        return QByteArray::fromStdString(workedCsv(table, decimalMark));
    if (extension != "tex" && extension != "md")
        throw Error(Message::tr("%1: the name must end in .tex, .md or .csv").arg(path.toStdString()));
    const TextTable text = textTableOf(table, 5);
    return (extension == "tex" ? tableAsLatex(text) : tableAsMarkdown(text)).toUtf8();
}

} // namespace nc
