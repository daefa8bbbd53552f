#include "ui/figures/gradient/section.h"

namespace nc {

std::vector<FigureKind> gradientFigures()
{
    using namespace figures;
    return {surface(), fit(), series(), hiddenSpace(), gradients(), confusion(), accuracy()};
}

} // namespace nc
