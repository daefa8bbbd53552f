#include "ui/figures/catalogue.h"

namespace nc {

std::vector<FigureKind> dataFigures()
{
    return {};
}

} // namespace nc
