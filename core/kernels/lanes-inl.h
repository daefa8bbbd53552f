// What the kernels share. Part of kernels.cpp, once for each set of vector instructions.

namespace nc::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Size = std::ptrdiff_t;

/// The doubles in the widest vector.
constexpr int widest = HWY_LANES(double);

template <int width>
using Tag = hn::CappedTag<double, width>;
template <int width>
using Lanes = hn::Vec<Tag<width>>;

/// Calls Piece::run<width>(first, args…) over 0 … count − 1: the widest pieces first, then halves for what
/// is left. All kernels cut a row alike and use no masks, so that the processor can hand what one has
/// just stored straight to the next.
template <class Piece, int width = widest, class... Args>
HWY_INLINE void inPieces(Size count, Args... args)
{
    Size first = 0;
    for (; first + width <= count; first += width)
        Piece::template run<width>(first, args...);
    if constexpr (width > 1) {
        if (first < count)
            Piece::template rest<width / 2>(first, count - first, args...);
    }
}

/// The base of a piece for inPieces.
template <class Piece>
struct Halving { // NOLINT(bugprone-crtp-constructor-accessibility): it is never constructed.
    template <int width, class... Args>
    static HWY_INLINE void rest(Size first, Size count, Args... args)
    {
        if (count & width) {
            Piece::template run<width>(first, args...);
            first += width;
        }
        if constexpr (width > 1)
            rest<width / 2>(first, count, args...);
    }
};

/// pairs[0], pairs[2], pairs[4] … side by side in one vector.
template <int width, class Pair>
HWY_INLINE Lanes<width> everyOther(const Pair* pairs)
{
    if constexpr (width == 2)
        return pairs[0];
    else
        return Combine(Tag<width>(), everyOther<width / 2>(pairs + width / 2), everyOther<width / 2>(pairs));
}

/// Turns `width` pairs into a vector of their first values and one of their second values.
template <int width, class Pair>
HWY_INLINE void unzip(const Pair* pairs, Lanes<width>& firsts, Lanes<width>& seconds)
{
    const auto even = everyOther<width>(pairs);
    const auto odd = everyOther<width>(pairs + 1);
    firsts = InterleaveLower(Tag<width>(), even, odd);
    seconds = InterleaveUpper(Tag<width>(), even, odd);
}

} // namespace nc::HWY_NAMESPACE
