#include "ui/figures/activation/section.h"

namespace nc {

std::vector<FigureKind> activationFigures()
{
    using namespace figures;
    return {operatingPoint()};
}

} // namespace nc
