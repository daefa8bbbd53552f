#include "ui/figures/data/pictures.h"

namespace nc {

std::vector<FigureKind> dataFigures()
{
    return {figures::weightImages(), figures::drawingPad()};
}

} // namespace nc
