// The link into a layer that measures how far its input is from each neuron's weights: s = ‖x − w‖.
#include "core/network/link_kind.h"

namespace nc::links {

namespace {
/// δ/s, the factor in both derivatives. It is taken as 0 at the centre itself.
Matrix deltaPerDistance(const Flow& flow)
{
    return (flow.s.matrix().array() > 0).select(flow.delta.matrix().cwiseQuotient(flow.s.matrix()), 0);
}

/// ∂s/∂x = (x − w)/s
void distanceBackward(Tape& tape, WeightBlock w, const Flow& flow, Block error)
{
    tape.call([=] {
        const Matrix factor = deltaPerDistance(flow);
        for (Index row = 0; row < error.rows; ++row) {
            for (Index i = 0; i < w.rows; ++i) {
                for (Index j = 0; j < w.columns; ++j)
                    error(row, j) += w.has(i, j) ? factor(row, i) * (flow.x(row, j) - w(i, j)) : 0;
            }
        }
    });
}

/// ∂s/∂w = (w − x)/s
void distanceGradient(Tape& tape, WeightBlock w, const Flow& flow, double share, Block g)
{
    tape.call([=] {
        const Matrix factor = deltaPerDistance(flow);
        g.matrix() +=
            share * (factor.colwise().sum().asDiagonal() * w.matrix() - factor.transpose() * flow.x.matrix());
    });
}
} // namespace

const LinkKind& distance()
{
    static const LinkKind kind{
        .id = "distance",
        .shape = rowForEachNeuron,
        // The layer takes the root, once all its links have added their squares.
        .forward = [](Tape& tape, WeightBlock w, ConstBlock x,
                      SumBlock s) { tape.addSquaredDistances(s, w, x); },
        .backward = distanceBackward,
        .gradient = distanceGradient,
        .terms = termForEachWire,
    };
    return kind;
}

} // namespace nc::links
