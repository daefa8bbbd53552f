#include "core/activations/definition.h"

namespace nc::activations {

ActivationKind sign()
{
    constexpr auto value = [](In s, Out y, const Settings& p) { step(s, y, p, -1); };
    return {
        .id = "sign",
        .title = Message::tr("Sign"),
        .family = Family::Step,
        .aliases = {"hardlims", "signum", "знаковая", "биполярная", "знакова"},
        .use = Message::tr("Hopfield networks and Hebb's rule, where signals are coded as ±1."),
        .formula = R"(\cases{1}{s ≥ 0}{−1}{s < 0})",
        .slopeFormula = "0,  s ≠ 0",
        .parameters = {atZero()},
        .value = value,
        .range = [](const Settings&) { return Range{-1, 1}; },
        .breaks = {0},
    };
}

} // namespace nc::activations
