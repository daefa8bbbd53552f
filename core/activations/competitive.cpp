#include "core/activations/definition.h"
#include "core/base/extremes.h"

namespace nc::activations {

ActivationKind competitive()
{
    constexpr auto value = [](In s, Out y, const Settings&) {
        std::ranges::fill(y, 0);
        y[placeOf(Extreme::Largest, s)] = 1;
    };
    return {
        .id = "competitive",
        .title = Message::tr("Competitive"),
        .family = Family::Layer,
        .aliases = {"compet", "WTA", "winner takes all", "конкурентная", "победитель забирает всё",
                    "състезателна"},
        .use = Message::tr("Clustering: only the neuron that matches best fires."),
        .formula = R"(\cases{1}{s_i = max s_j}{0}{s_i < max s_j})",
        .value = value,
        .range = [](const Settings&) { return Range{0, 1}; },
    };
}

} // namespace nc::activations
