#include "ui/figures/activation/section.h"

namespace nc {

std::vector<FigureKind> activationFigures()
{
    using namespace figures;
    return {operatingPoint(), activationGraphs(), slopeByOutput(),   blockDiagram(), sumTerms(),
            responseCurve(),  responseMap(),      noiseSaturation(), gainCurve()};
}

} // namespace nc
