#include "core/activations/sigmoids.h"

#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

namespace nc {

namespace {
namespace hn = hwy::HWY_NAMESPACE;

/// The widest vectors first, then narrower ones for what is left. Every lane does the same arithmetic.
template <std::size_t width = 8, class Function>
HWY_INLINE void transformLanes(double a, const double* s, double* y, std::size_t count, Function f)
{
    const hn::CappedTag<double, width> d;
    const std::size_t lanes = hn::Lanes(d);
    for (; count >= lanes; count -= lanes, s += lanes, y += lanes)
        hn::StoreU(f(d, hn::Mul(hn::Set(d, a), hn::LoadU(d, s))), d, y);
    if constexpr (width > 1)
        transformLanes<width / 2>(a, s, y, count, f);
}
} // namespace

void tanhOfEach(double a, std::span<const double> s, std::span<double> y)
{
    transformLanes(a, s.data(), y.data(), s.size(), [](auto d, auto x) { return hn::Tanh(d, x); });
}

void logisticOfEach(double a, std::span<const double> s, std::span<double> y)
{
    transformLanes(a, s.data(), y.data(), s.size(), [](auto d, auto x) {
        // exp(−|x|) cannot overflow.
        const auto one = hn::Set(d, 1.0);
        const auto e = hn::Exp(d, hn::Neg(hn::Abs(x)));
        return hn::Div(hn::IfThenElse(hn::Lt(x, hn::Zero(d)), e, one), hn::Add(one, e));
    });
}

double logisticOf(double s)
{
    double y = 0;
    logisticOfEach(1, {&s, 1}, {&y, 1});
    return y;
}

} // namespace nc
