#include "ui/figures/memory/memory.h"

namespace nc {

std::vector<FigureKind> memoryFigures()
{
    using namespace figures;
    return {hebbTable(),        weightMatrix(),    associations(),   principalAxis(),  patterns(),
            energy(),           patternOverlaps(), capacity(),       inhibition(),     inhibitionTable(),
            latticeResponse(),  latticeProfile(),  receptiveField(), mapOverData(),    mapDistances(),
            mapNeighbourhood(), mapSchedule(),     centres(),        hiddenResponses()};
}

} // namespace nc
