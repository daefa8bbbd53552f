#pragma once

#include "core/table/table.h"

#include <QString>

namespace nc {

/// Reads a file or Qt resource, whose name becomes the dataset's source and starts every error.
/// Throws EncodingError, Cancelled or a plain Error.
Table readTableFile(const QString& path, const TableOptions& options = {}, const QString& encoding = {});

} // namespace nc
