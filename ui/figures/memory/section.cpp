#include "ui/figures/catalogue.h"

namespace nc {

std::vector<FigureKind> memoryFigures()
{
    return {};
}

} // namespace nc
