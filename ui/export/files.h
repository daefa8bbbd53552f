#pragma once

// An export is made whole in memory and only then written, so one that fails or is cancelled leaves nothing.
#include "core/base/matrix.h"

#include "ui/document/text_file.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <vector>

namespace nc {

/// Told often how long work is going; the total is 0 while it is unknown. It cancels by throwing an Error.
using ExportProgress = std::function<void(Index done, Index total)>;

/// In lower case, without the dot.
QString extensionOf(const QString& path);
/// Throws an Error that names it.
void requireExtension(const QString& path, const QString& extension);
/// "a/b.pdf" and "key" give "a/b-key.pdf".
QString siblingPath(const QString& path, const QString& ending);

} // namespace nc
