#pragma once

// An export is made whole in memory and only then written, so one that fails or is cancelled leaves nothing.
#include "core/base/matrix.h"

#include "ui/files/task.h"
#include "ui/files/text_file.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <vector>

namespace nc {

using ExportTask = Task<std::vector<OutputFile>>;

/// The one file of these bytes.
ExportTask asFile(QString path, Task<QByteArray> bytes);

/// In lower case, without the dot.
QString extensionOf(const QString& path);
/// Throws an Error that names it.
void requireExtension(const QString& path, const QString& extension);
/// "a/b.pdf" and "key" give "a/b-key.pdf".
QString siblingPath(const QString& path, const QString& ending);

} // namespace nc
