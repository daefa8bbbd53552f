#pragma once

#include "ui/export/files.h"
#include "ui/files/dialogs.h"

namespace nc {

class Session;

/// As askWhereToSave(), for a name without an ending. The folder and the format are remembered.
void askWhereToExport(QWidget* parent, const QString& name, const QStringList& filters,
                      const PathChosen& chosen);

using FileMaker = std::function<ExportTask(const QString& path)>;

/// All of an export: asks where, makes the files, asks before replacing any, writes them and says so.
void askAndWrite(QWidget* parent, Session& session, const QString& name, const QStringList& filters,
                 const FileMaker& make);

/// The same for a table, whose numbers get the decimal mark that is passed to `make`.
void askAndWriteCsv(QWidget* parent, Session& session, const QString& name,
                    const std::function<std::string(char decimalMark)>& make);

} // namespace nc
