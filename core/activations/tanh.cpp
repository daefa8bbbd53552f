#include "core/activations/definition.h"
#include "core/activations/sigmoids.h"

namespace nc::activations {

ActivationKind tanh()
{
    constexpr auto value = [](In s, Out y, const Settings& p) { tanhOfEach(p.at(0), s, y); };
    constexpr auto slope = [](double, double y, const Settings& p) { return p.at(0) * (1 - y * y); };
    return {
        .id = "tanh",
        .title = Message::tr("Hyperbolic tangent"),
        .family = Family::Sigmoid,
        .aliases = {"tansig", "гиперболический тангенс", "хиперболичен тангенс"},
        .use =
            Message::tr("Hidden layers: it is centred on zero, so they learn faster than with the logistic."),
        .formula = "tanh(a·s)",
        .slopeFormula = "a(1 − y^2)",
        .parameters = {steepness()},
        .value = value,
        .chain = slopeOfEach<slope>,
        .range = [](const Settings& p) { return p.at(0) == 0 ? Range{0, 0} : Range{-1, 1, true, true}; },
    };
}

} // namespace nc::activations
