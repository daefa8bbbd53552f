#include "ui/figures/catalogue.h"

namespace nc {

std::vector<FigureKind> runningFigures()
{
    return {};
}

} // namespace nc
