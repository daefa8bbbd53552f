#pragma once

#include "core/rules/learner.h"

namespace nc::learning {

/// A short cut for a lone step neuron. Which side of its boundary a sample lies on takes far less to see
/// than sending the sample through the network does, and leaves no doubt unless the two nearly touch.
class MarginScreen {
public:
    /// Whether the network is one neuron, with a free wire from each input.
    static bool suits(const Network& network)
    {
        if (network.layerCount() != 2 || network.linkCount() != 1)
            return false;
        const Link& link = network.links[0];
        return link.weights.rows() == 1 && link.isFull() && !link.frozen;
    }

    /// The network and the data must outlive this. No input may be larger in size than `largestInput`.
    MarginScreen(Network& network, const Samples& data, double largestInput)
        : m_weights(network.links[0].weights), m_layer(network.layers[network.links[0].to]), m_data(data),
          m_low(m_layer.activation->range().low), m_largestInput(largestInput)
    {
    }

    /// Goes through the pass from `first` as far as a sample that is in doubt, and returns its place. For
    /// each one on the wrong side, calls correction(d − y)(w, x) on every weight and on a free bias.
    template <class Correction>
    Index learnUntilDoubt(const Pass& pass, Index first, Correction correction)
    {
        double none = 0;
        double& b = m_layer.hasBias() ? m_layer.bias(0) : none;
        double* w = m_weights.data();
        const double* inputs = m_data.x().data();
        const double* targets = m_data.d().data();
        withCount(m_weights.size(), [&](auto size) {
            // Far more than rounding, or sumAsOnPaper, can move a sum by.
            const auto doubtNow = [&] {
                return 1e-8 * (vectorAt(w, size).cwiseAbs().sum() * m_largestInput + std::abs(b)) + 1e-300;
            };
            for (double doubt = doubtNow(); first < pass.last; ++first) {
                const double* x = inputs + pass.order[first] * size;
                const double d = targets[pass.order[first]];
                // Positive on the target's side, as a target is 1, or else 0 or −1.
                const double margin = (d - 0.5) * (vectorAt(w, size).dot(vectorAt(x, size)) + b);
                if (margin > doubt)
                    continue;
                if (!(margin < -doubt))
                    return;
                const double y = 1 + m_low - d; // The other of the two outputs.
                const auto change = correction(d - y);
                for (Index j = 0; j < size; ++j)
                    change(w[j], x[j]);
                if (m_layer.learnsBias())
                    change(b, 1.0);
                doubt = doubtNow();
            }
        });
        return first;
    }

private:
    Matrix& m_weights;
    Layer& m_layer;
    const Samples& m_data;
    double m_low;
    double m_largestInput;
};

} // namespace nc::learning
