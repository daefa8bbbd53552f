#include "ui/plot/bands.h"

namespace nc {

void addBands(Plot& plot, const ScalarField& field, Colour colour, double strongest)
{
    for (int band = 0; band < bandCount; ++band)
        plot.add(
            Area{field.atLeast(1.0 * band / bandCount), colour.pale(strongest * (band + 0.6) / bandCount)});
}

void addSignedBands(Plot& plot, const ScalarField& field, double strongest)
{
    addBands(plot, {field.rect, field.side, -field.values}, Colour::Negative, strongest);
    addBands(plot, field, Colour::Positive, strongest);
}

} // namespace nc
