#pragma once

#include "ui/figures/catalogue.h"

namespace nc {

/// The figures that show the pinned run beside the present one.
std::vector<FigureKind> comparisonFigures();

} // namespace nc
