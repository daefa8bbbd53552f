#include "ui/figures/running/running.h"

namespace nc {

std::vector<FigureKind> runningFigures()
{
    return {figures::outputs(), figures::activity(), figures::truthTable()};
}

} // namespace nc
