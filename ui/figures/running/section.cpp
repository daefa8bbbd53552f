#include "ui/figures/running/running.h"

namespace nc {

std::vector<FigureKind> runningFigures()
{
    return {figures::outputs(), figures::activity(), figures::freeResponse(), figures::truthTable()};
}

} // namespace nc
