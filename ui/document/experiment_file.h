#pragma once

#include "core/file/format.h"

#include <QString>

namespace nc {

/// How to read the table that an experiment names, in place of what the experiment says.
struct TableChoices {
    std::string label;
    QString encoding;
};

/// A file or Qt resource, ready to train. Throws an Error that starts with the file's name.
Experiment openExperiment(const QString& path);
/// May also throw an OverrideError.
Experiment openExperiment(const QString& path, const Adjustments& adjustments, const TableChoices& choices);

/// Replaces the file whole, or leaves it as it was and throws an Error.
void saveExperiment(const QString& path, const Experiment& experiment, const State& onScreen);

/// By its extension.
bool isExperimentFile(const QString& path);

} // namespace nc
