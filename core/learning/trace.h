#pragma once

#include "core/network/forward.h"

namespace nc {

/// One step as its rule worked it out, with the numbers it really used.
struct Trace {
    enum class Phase { Present, Sum, Output, Compare, Backward, Update };

    /// One phase of the step.
    struct Line {
        Phase phase = Phase::Present;
        Message label;
        Message formula;            ///< Markup for a formula, without dollar signs. It may have several rows.
        int layer = -1;             ///< The layer that it concerns, if just one.
        std::vector<WeightId> path; ///< The wires that a chain of derivatives follows.
    };

    /// The neuron whose arithmetic is shown. The rule picks one if none is asked for.
    std::optional<NeuronId> focus;
    Index sample = -1; ///< The data's row, or −1 for a tick.
    Signals signal;
    Index row = 1;              ///< This step's row of the signals.
    std::vector<Vector> deltas; ///< By layer, for rules that pass an error back.
    std::vector<Line> lines;
    Network after;

    double s(NeuronId neuron) const { return signal.s[neuron.layer](row, neuron.index); }
    double y(NeuronId neuron) const { return signal.y[neuron.layer](row, neuron.index); }
};

} // namespace nc
