#pragma once

#include "ui/figures/catalogue.h"

namespace nc::figures {

FigureKind hebbTable();
FigureKind weightMatrix();
FigureKind associations();
FigureKind principalAxis();
FigureKind patterns();
FigureKind energy();
FigureKind patternOverlaps();
FigureKind capacity();
FigureKind inhibition();
FigureKind inhibitionTable();
FigureKind latticeResponse();
FigureKind latticeProfile();
FigureKind receptiveField();
FigureKind mapOverData();
FigureKind mapDistances();
FigureKind mapNeighbourhood();
FigureKind mapSchedule();
FigureKind centres();
FigureKind hiddenResponses();

} // namespace nc::figures
