#include "ui/figures/catalogue.h"

namespace nc {

std::vector<FigureKind> activationFigures()
{
    return {};
}

} // namespace nc
