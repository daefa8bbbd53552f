#include "ui/plot/bands.h"

namespace nc {

namespace {
Colour bandColour(Colour colour, int band, double strongest)
{
    return colour.pale(strongest * (band + 0.6) / bandCount);
}
} // namespace

void addBands(Plot& plot, const ScalarField& field, Colour colour, double strongest)
{
    for (int band = 0; band < bandCount; ++band)
        plot.add(Area{field.atLeast(1.0 * band / bandCount), bandColour(colour, band, strongest)});
}

void addSignedBands(Plot& plot, const ScalarField& field, double strongest)
{
    addBands(plot, {field.rect, field.side, -field.values}, Colour::Negative, strongest);
    addBands(plot, field, Colour::Positive, strongest);
}

ColourScale signedScale(const QString& label, double largest, bool goesNegative, double strongest)
{
    ColourScale scale{label};
    for (int band = goesNegative ? -bandCount : 0; band < bandCount; ++band) {
        if (!scale.colours.empty())
            scale.levels.push_back(largest * band / bandCount);
        scale.colours.push_back(bandColour(band < 0 ? Colour::Negative : Colour::Positive,
                                           band < 0 ? -band - 1 : band, strongest));
    }
    return scale;
}

} // namespace nc
