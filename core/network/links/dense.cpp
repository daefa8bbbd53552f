// The usual link: each neuron weighs each of its inputs.
#include "core/network/link_kind.h"

namespace nc::links {

const LinkKind& dense()
{
    static const LinkKind kind{
        .id = "dense",
        .shape = rowForEachNeuron,
        // s = Σ w·x
        .forward = [](Tape& tape, WeightBlock w, ConstBlock x, SumBlock s) { tape.addProduct(s, w, x); },
        // ∂E/∂x = Σ w·δ
        .backward = [](Tape& tape, WeightBlock w, const Flow& flow,
                       Block error) { tape.addBackProduct(error, w, flow.delta); },
        // ∂E/∂w = δ·x
        .gradient = [](Tape& tape, WeightBlock, const Flow& flow, double share,
                       Block g) { tape.addOuter(g, share, flow.delta, flow.x); },
        .terms = termForEachWire,
    };
    return kind;
}

} // namespace nc::links
