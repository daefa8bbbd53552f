#pragma once

#include "ui/export/files.h"

class QWidget;

namespace nc {

/// Empty if the user cancels. A filter reads "PDF (*.pdf)". The folder and the format are remembered.
QString askWhereToExport(QWidget* parent, const QString& name, const QStringList& filters);

/// Asks before replacing any file but the chosen one, which the file dialog has asked about.
bool writeIfAllowed(QWidget* parent, const std::vector<OutputFile>& files, const QString& chosen);

} // namespace nc
