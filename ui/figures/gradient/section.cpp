#include "ui/figures/catalogue.h"

namespace nc {

std::vector<FigureKind> gradientFigures()
{
    return {};
}

} // namespace nc
