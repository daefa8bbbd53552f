#include "core/activations/definition.h"

namespace nc::activations {

ActivationKind threshold()
{
    constexpr auto value = [](In s, Out y, const Settings& p) { step(s, y, p, 0); };
    return {
        .id = "threshold",
        .title = Message::tr("Threshold"),
        .family = Family::Step,
        .aliases = {"hardlim", "step", "Heaviside", "единичный скачок", "пороговая", "прагова"},
        .use = Message::tr("The perceptron and logic gates: the neuron fires or it does not."),
        .formula = R"(\cases{1}{s ≥ 0}{0}{s < 0})",
        .slopeFormula = "0,  s ≠ 0",
        .parameters = {atZero()},
        .value = value,
        .range = [](const Settings&) { return Range{0, 1}; },
        .breaks = {0},
    };
}

} // namespace nc::activations
