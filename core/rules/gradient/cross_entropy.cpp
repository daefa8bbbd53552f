#include "core/rules/gradient/cross_entropy.h"

namespace nc {

double crossEntropy(const Activation& f, const Eigen::Ref<const Vector>& s, const Eigen::Ref<const Vector>& d)
{
    if (f.isOfLayer()) {
        const double largest = s.maxCoeff();
        return (d.array() * (std::log((s.array() - largest).exp().sum()) + (largest - s.array()))).sum();
    }
    const auto z = f.settings.at(0) * s.array();
    return (z.max(0) - d.array() * z + (-z.abs()).exp().log1p()).sum();
}

void addCrossEntropyDelta(Tape& tape, Block delta, const Activation& f, ConstBlock y, BatchOf d)
{
    const bool isSoftmax = f.isOfLayer();
    const double a = isSoftmax ? 1 : f.settings["a"]; // The logistic's steepness does not cancel.
    tape.call([=] {
        for (Index row = 0; row < delta.rows; ++row) {
            const double* target = d.row(row);
            // Softmax gives y − d only for targets that add up to 1.
            const double total = isSoftmax ? Vector::Map(target, delta.columns).sum() : 1;
            for (Index i = 0; i < delta.columns; ++i)
                delta(row, i) += a * (total * y(row, i) - target[i]);
        }
    });
}

} // namespace nc
