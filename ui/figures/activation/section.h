#pragma once

#include "ui/figures/catalogue.h"

namespace nc::figures {

FigureKind operatingPoint();
FigureKind activationGraphs();
FigureKind slopeByOutput();
FigureKind blockDiagram();
FigureKind sumTerms();
FigureKind responseCurve();
FigureKind responseMap();
FigureKind noiseSaturation();
FigureKind gainCurve();

} // namespace nc::figures
