#include "ui/figures/builders/builders.h"

namespace nc {

std::vector<FigureKind> basicFigures()
{
    using namespace figures;
    return {decision(), vectors(), clusters(), competition(), error(), weights(), network(), arithmetic()};
}

} // namespace nc
