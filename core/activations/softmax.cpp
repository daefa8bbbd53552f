#include "core/activations/definition.h"

#include <numeric>

namespace nc::activations {

ActivationKind softmax()
{
    constexpr auto value = [](In s, Out y, const Settings&) {
        const double largest = std::ranges::max(s); // Taken off, so that exp cannot overflow.
        double total = 0;
        for (std::size_t i = 0; i < s.size(); ++i)
            total += y[i] = std::exp(s[i] - largest);
        for (double& share : y)
            share /= total;
    };
    constexpr auto chain = [](In, In y, Out gradient, const Settings&) {
        const double mean = std::inner_product(y.begin(), y.end(), gradient.begin(), 0.0);
        for (std::size_t i = 0; i < y.size(); ++i)
            gradient[i] = y[i] * (gradient[i] - mean);
    };
    return {
        .id = "softmax",
        .title = Message::tr("Softmax"),
        .family = Family::Layer,
        .aliases = {"normalised exponential", "софтмакс"},
        .use = Message::tr("The output of a classifier: one probability a class, adding up to 1."),
        .formula = R"(\frac{exp s_i}{Σ exp s_j})",
        .slopeFormula = "y_i(1 − y_i)",
        .value = value,
        .chain = chain,
        .range = [](const Settings&) { return Range{0, 1, true, true}; },
    };
}

} // namespace nc::activations
