// Momentum and Adam, for a vector of weights at a time. Part of core/kernels/kernels.cpp.

namespace nc::HWY_NAMESPACE {

/// Leaves all but the tiniest values as they are. Without it, the running means of a neuron that has gone
/// silent would fade into subnormal numbers, on which many processors are a hundred times slower.
template <class D, class V>
HWY_INLINE V withoutSubnormals(D d, V values)
{
    const auto tiny = hn::Set(d, 1e-280);
    return (values + tiny) - tiny;
}

/// Δw(t) = −η·g + μΔw(t − 1)
struct MomentumRule {
    template <class D, class V>
    static HWY_INLINE V change(D d, V g, Size i, const Optimised& block, const Descent& p)
    {
        const V last = hn::LoadU(d, block.mean + i);
        const V change = withoutSubnormals(d, hn::Set(d, -p.rate) * g + hn::Set(d, p.meanMemory) * last);
        hn::StoreU(change, d, block.mean + i);
        return change;
    }
};

/// Δw = −η·m/(√v + ε), where m and v are running means of g and g².
struct AdamRule {
    template <class D, class V>
    static HWY_INLINE V change(D d, V g, Size i, const Optimised& block, const Descent& p)
    {
        const V m = runningMean(d, p.meanMemory, block.mean + i, g);
        const V v = runningMean(d, p.squareMemory, block.square + i, g * g);
        V meanCorrection = hn::Set(d, p.meanCorrection);
        V squareCorrection = hn::Set(d, p.squareCorrection);
        if (const V one = hn::Set(d, 1); block.meanFill) {
            meanCorrection = one / runningMean(d, p.meanMemory, block.meanFill + i, one);
            squareCorrection = one / runningMean(d, p.squareMemory, block.squareFill + i, one);
        }
        return hn::Set(d, -p.rate) * meanCorrection * m / (hn::Sqrt(squareCorrection * v) + hn::Set(d, 1e-8));
    }

    template <class D, class V>
    static HWY_INLINE V runningMean(D d, double beta, double* kept, V latest)
    {
        const V mean =
            withoutSubnormals(d, hn::Set(d, beta) * hn::LoadU(d, kept) + hn::Set(d, 1 - beta) * latest);
        hn::StoreU(mean, d, kept);
        return mean;
    }
};

template <class Rule>
struct Descending : Halving<Descending<Rule>> {
    template <int width>
    static HWY_INLINE void run(Size i, const Optimised* block, const Descent* p)
    {
        const Tag<width> d;
        const auto change = Rule::change(d, hn::LoadU(d, block->gradient + i), i, *block, *p);
        hn::StoreU(hn::LoadU(d, block->weights + i) + change, d, block->weights + i);
        hn::StoreU(hn::Zero(d), d, block->gradient + i);
    }
};

template <class Rule>
void descend(const Optimised& block, const Descent& descent)
{
    // No store can change a copy, so these stay in registers.
    const Optimised ownBlock = block;
    const Descent ownDescent = descent;
    inPieces<Descending<Rule>>(block.count, &ownBlock, &ownDescent);
}

} // namespace nc::HWY_NAMESPACE
