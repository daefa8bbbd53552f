#pragma once

#include "core/formula/expression.h"

namespace nc {

/// By the rules of calculus, with respect to the variable at this place. Where two pieces meet, it is the
/// derivative of one of them.
Expression derivativeOf(const Expression& f, std::size_t variable);

} // namespace nc
