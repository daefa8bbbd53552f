// tanh and the logistic on vectors. Part of core/kernels/kernels.cpp.
// Learning sample by sample waits for each result, so these are arranged for a short chain of dependent
// operations and a single division.

namespace nc::HWY_NAMESPACE {

/// exp(2h) = power·(even + odd)/(even − odd), where the power of two is scaled by 2^`shift`.
/// With h = q·ln(2)/2 + r, odd/even is Lambert's continued fraction for tanh r, which six levels make
/// exact to the last digit for |r| ≤ ln(2)/4.
/// The `longWay` takes ln(2)/2 in two parts, the first short enough to be multiplied exactly. tanh can do
/// without, since it flattens as fast as that error grows.
template <int width, int shift, bool longWay>
struct Exponential {
    HWY_INLINE explicit Exponential(Lanes<width> h)
    {
        const Tag<width> d;
        // Adding this rounds to an integer, and leaves that with the exponent's bias in the lowest bits.
        const auto rounder = hn::Set(d, 0x1.8p52 + 1023 + shift);
        const auto rounded = hn::MulAdd(h, hn::Set(d, 2 * std::numbers::log2e), rounder);
        const auto q = rounded - rounder;
        power = hn::BitCast(d, hn::ShiftLeft<52>(hn::BitCast(hn::RebindToUnsigned<Tag<width>>(), rounded)));

        auto r = hn::NegMulAdd(q, hn::Set(d, longWay ? 0x1.62e42feep-2 : std::numbers::ln2 / 2), h);
        if constexpr (longWay)
            r = hn::NegMulAdd(q, hn::Set(d, 0x1.a39ef35793c76p-34), r);
        const auto r2 = r * r;
        odd = hn::MulAdd(r * r2, hn::MulAdd(r2, hn::Set(d, 1.0 / 495), hn::Set(d, 4.0 / 33)), r);
        even = hn::MulAdd(r2 * r2, hn::MulAdd(r2, hn::Set(d, 1.0 / 10395), hn::Set(d, 2.0 / 99)),
                          hn::MulAdd(r2, hn::Set(d, 5.0 / 11), hn::Set(d, 1.0)));
    }

    Lanes<width> power;
    Lanes<width> even;
    Lanes<width> odd;
};

/// (exp(2x) − 1)/(exp(2x) + 1), in a form that loses no digits near 0 and never passes 1.
struct Tanh {
    template <int width>
    static HWY_INLINE Lanes<width> of(Lanes<width> x)
    {
        const Tag<width> d;
        const Exponential<width, -1, false> e(hn::Abs(x));
        const auto excess = e.power - hn::Set(d, 0.5);
        const auto sum = e.even + e.odd;
        const auto sign = hn::CopySignToAbs(hn::Set(d, 1.0), x);
        const auto y = hn::MulAdd(sign * excess, sum, hn::Xor(e.odd, hn::And(hn::SignBit(d), x))) /
                       hn::MulAdd(excess, sum, e.even);
        return hn::IfThenElse(hn::Abs(x) > hn::Set(d, 20.0), sign, y);
    }
};

/// 1/(1 + exp(−x)), by way of exp(−|x|), which cannot overflow.
struct Logistic {
    template <int width>
    static HWY_INLINE Lanes<width> of(Lanes<width> x)
    {
        const Tag<width> d;
        // Both terms are scaled by 2⁶⁴, so that the power of two does not underflow before the result does.
        const auto lowest = hn::Set(d, -375.0);
        const auto h = hn::Abs(x) * hn::Set(d, -0.5);
        const Exponential<width, 64, true> e(hn::IfThenElse(h < lowest, lowest, h));
        const auto lesser = e.power * (e.even + e.odd);
        const auto greater = hn::Set(d, 0x1p64) * (e.even - e.odd);
        return hn::IfThenElse(x < hn::Zero(d), lesser, greater) / (lesser + greater);
    }
};

template <class Function>
struct Application : Halving<Application<Function>> {
    template <int width>
    static HWY_INLINE void run(Size i, double a, const double* s, double* y)
    {
        const Tag<width> d;
        const auto x = hn::LoadU(d, s + i);
        hn::StoreU(Function::template of<width>(a == 1 ? x : hn::Set(d, a) * x), d, y + i);
    }
};

/// Every lane of every width does the same arithmetic, so a value's place makes no difference.
template <class Function>
void applyToEach(double a, const double* s, double* y, Size count)
{
    inPieces<Application<Function>>(count, a, s, y);
}

} // namespace nc::HWY_NAMESPACE
