#pragma once

#include "ui/export/tables.h"

namespace nc {

/// A file that compiles by itself, and can also be \input. It keeps within the width of an article's text.
QString tableAsLatex(const TextTable& table);

} // namespace nc
