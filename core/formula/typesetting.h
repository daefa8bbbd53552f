#pragma once

#include "core/formula/expression.h"

namespace nc {

/// As a book would print it: markup for use inside a formula.
std::string markupOf(const Expression& f);

} // namespace nc
