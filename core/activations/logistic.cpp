#include "core/activations/definition.h"
#include "core/activations/sigmoids.h"

namespace nc::activations {

ActivationKind logistic()
{
    constexpr auto value = [](In s, Out y, const Settings& p) { logisticOfEach(p.at(0), s, y); };
    constexpr auto slope = [](double, double y, const Settings& p) { return p.at(0) * y * (1 - y); };
    return {
        .id = "logistic",
        .title = Message::tr("Logistic sigmoid"),
        .family = Family::Sigmoid,
        .aliases = {"logsig", "sigmoid", "unipolar", "униполярная сигмоида", "логистическая", "логистична"},
        .use = Message::tr("Classical backpropagation, and outputs read as probabilities."),
        .formula = R"(\frac{1}{1 + exp(−a·s)})",
        .slopeFormula = "a·y(1 − y)",
        .parameters = {steepness()},
        .value = value,
        .chain = slopeOfEach<slope>,
        .range = [](const Settings& p) { return p.at(0) == 0 ? Range{0.5, 0.5} : Range{0, 1, true, true}; },
    };
}

} // namespace nc::activations
