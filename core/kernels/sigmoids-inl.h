// tanh and the logistic on vectors. Part of core/kernels/kernels.cpp.
// Learning sample by sample waits for each result, so these are arranged for a short chain of dependent
// operations and a single division.

namespace nc::HWY_NAMESPACE {

/// exp(2h) = power·(even + odd)/(even − odd), where the power of two is scaled by 2^`shift`, and h is `x`
/// with its sign changed wherever `flip` is −0. Changing it late saves waiting for it.
/// With h = q·ln(2)/2 + r, odd/even is Lambert's continued fraction for tanh r, which six levels make
/// exact to the last digit for |r| ≤ ln(2)/4.
/// The `longWay` takes ln(2)/2 in two parts, the first short enough to be multiplied exactly. tanh can do
/// without, since it flattens as fast as that error grows.
template <int width, int shift, bool longWay>
struct Exponential {
    HWY_INLINE Exponential(Lanes<width> x, Lanes<width> flip)
    {
        const Tag<width> d;
        // Adding this rounds to an integer, and leaves that with the exponent's bias in the lowest bits.
        // It is even, so that a tie rounds alike on both sides of 0.
        constexpr double rounder = 0x1.8p52 + 1023 + shift;
        static_assert(shift % 2 != 0);
        const auto rounded = [d](Lanes<width> h) HWY_ATTR {
            return hn::MulAdd(h, hn::Set(d, 2 * std::numbers::log2e), hn::Set(d, rounder));
        };
        const auto exponent = hn::BitCast(hn::RebindToUnsigned<Tag<width>>(), rounded(hn::Xor(x, flip)));
        power = hn::BitCast(d, hn::ShiftLeft<52>(exponent));

        const auto q = rounded(x) - hn::Set(d, rounder);
        auto rest = hn::NegMulAdd(q, hn::Set(d, longWay ? 0x1.62e42feep-2 : std::numbers::ln2 / 2), x);
        if constexpr (longWay)
            rest = hn::NegMulAdd(q, hn::Set(d, 0x1.a39ef35793c76p-34), rest);
        const auto r = hn::Xor(rest, flip);
        const auto r2 = rest * rest;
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
        const auto sign = hn::And(hn::SignBit(d), x);
        const Exponential<width, -1, false> e(x, sign);
        const auto excess = e.power - hn::Set(d, 0.5);
        const auto sum = e.even + e.odd;
        const auto y =
            hn::MulAdd(hn::Xor(excess, sign), sum, hn::Xor(e.odd, sign)) / hn::MulAdd(excess, sum, e.even);
        const auto isFlat = hn::Abs(x) > hn::Set(d, 20.0);
        if (HWY_LIKELY(hn::AllFalse(d, isFlat)))
            return y;
        return hn::IfThenElse(isFlat, hn::Xor(hn::Set(d, 1.0), sign), y);
    }

    /// 1 − y²
    template <int width>
    static HWY_INLINE Lanes<width> slope(Lanes<width> y)
    {
        return hn::NegMulAdd(y, y, hn::Set(Tag<width>(), 1.0));
    }
};

/// 1/(1 + exp(−x)), by way of exp(−|x|), which cannot overflow.
struct Logistic {
    template <int width>
    static HWY_INLINE Lanes<width> of(Lanes<width> x)
    {
        const Tag<width> d;
        // Both terms are scaled by 2⁶³, so that the power of two does not underflow before the result does.
        const auto lowest = hn::Set(d, -375.0);
        const auto h = hn::Abs(x) * hn::Set(d, -0.5);
        const Exponential<width, 63, true> e(hn::IfThenElse(h < lowest, lowest, h), hn::Zero(d));
        const auto lesser = e.power * (e.even + e.odd);
        const auto greater = hn::Set(d, 0x1p63) * (e.even - e.odd);
        return hn::IfThenElse(x < hn::Zero(d), lesser, greater) / (lesser + greater);
    }

    /// y(1 − y)
    template <int width>
    static HWY_INLINE Lanes<width> slope(Lanes<width> y)
    {
        return y * (hn::Set(Tag<width>(), 1.0) - y);
    }
};

} // namespace nc::HWY_NAMESPACE
