#pragma once

#include "ui/text/markup.h"

namespace nc {

/// Whose symbols formulas are shown in. They are always written in the first.
enum class Notation {
    Usual,  ///< x, w, s, y
    NetOut, ///< x, w, NET, OUT
    Hagan,  ///< p, w, n, a
};

Notation notation();
void setNotation(Notation notation);

/// Renames the symbols of parsed markup.
void applyNotation(MarkupNodes& nodes);

} // namespace nc
