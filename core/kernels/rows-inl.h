// A matrix and a vector: the work of one sample. Part of kernels.cpp.

namespace nc::HWY_NAMESPACE {

struct Products {
    template <class V>
    static HWY_INLINE V add(V sum, V w, V x)
    {
        return hn::MulAdd(w, x, sum);
    }
};

struct SquaredDifferences {
    template <class V>
    static HWY_INLINE V add(V sum, V w, V x)
    {
        return hn::MulAdd(x - w, x - w, sum);
    }
};

/// What becomes of the sums numbered from `i`, if nothing more is to be done with them.
struct Keep {
    template <int width>
    HWY_INLINE void finish(Size i, Lanes<width> sums, double* result) const
    {
        hn::StoreU(sums, Tag<width>(), result + i);
    }
};

/// Adds a vector's halves until two values are left.
template <int width>
HWY_INLINE Lanes<2> folded(Lanes<width> v)
{
    if constexpr (width <= 2)
        return v;
    else
        return folded<width / 2>(LowerHalf(Tag<width / 2>(), v) + UpperHalf(Tag<width / 2>(), v));
}

/// Sums `count` rows at once, each in a vector of its own, and gives the totals to `Finish` as one vector.
template <class Terms>
struct RowSums : Halving<RowSums<Terms>> {
    template <int count, class Finish>
    static HWY_INLINE void run(Size first, const Sums* p, Finish then)
    {
        const Size columns = p->columns;
        const double* w = p->w + first * columns;
        const double* x = p->x;
        Lanes<2> pairs[count];
        Size j = 0;
        HWY_UNROLL(8)
        for (auto& pair : pairs)
            pair = hn::Zero(Tag<2>());
        if (columns >= widest) {
            Lanes<widest> sums[count];
            HWY_UNROLL(8)
            for (auto& sum : sums)
                sum = hn::Zero(Tag<widest>());
            for (; j + widest <= columns; j += widest)
                addColumns<count, widest>(sums, w + j, columns, x + j);
            HWY_UNROLL(8)
            for (int i = 0; i < count; ++i)
                pairs[i] = folded<widest>(sums[i]);
        }
        for (; j + 2 <= columns; j += 2)
            addColumns<count, 2>(pairs, w + j, columns, x + j);
        if constexpr (widest > 1) {
            if (j < columns) {
                HWY_UNROLL(8)
                for (int i = 0; i < count; ++i)
                    pairs[i] = Terms::add(pairs[i], alone(w + i * columns + j), alone(x + j));
            }
        }

        const Tag<count> d;
        Lanes<count> total;
        if constexpr (count > 1) {
            Lanes<count> seconds;
            unzip<count>(pairs, total, seconds);
            total += seconds;
        } else {
            total = hn::Set(d, hn::GetLane(hn::SumOfLanes(Tag<2>(), pairs[0])));
        }
        then.template finish<count>(first, p->start ? total + hn::LoadU(d, p->start + first) : total,
                                    p->result);
    }

    template <int count, int width>
    static HWY_INLINE void addColumns(Lanes<width>* sums, const double* w, Size columns, const double* x)
    {
        const Tag<width> d;
        HWY_UNROLL(8)
        for (int i = 0; i < count; ++i)
            sums[i] = Terms::add(sums[i], hn::LoadU(d, w + i * columns), hn::LoadU(d, x));
    }

    /// A value and a zero.
    static HWY_INLINE Lanes<2> alone(const double* value)
    {
        return hn::IfThenElseZero(hn::FirstN(Tag<2>(), 1), hn::Set(Tag<2>(), *value));
    }
};

template <class Terms>
void sumRows(const Sums& sums)
{
    inPieces<RowSums<Terms>>(sums.rows, &sums, Keep());
}

struct RowCombination : Halving<RowCombination> {
    template <int width, class Finish>
    static HWY_INLINE void run(Size j, const Sums* p, Finish then)
    {
        const Tag<width> d;
        const Size rows = p->rows;
        auto sum = p->start ? hn::LoadU(d, p->start + j) : hn::Zero(d);
        const auto add = [&](auto to, Size i) HWY_ATTR {
            return hn::MulAdd(hn::Set(d, p->x[i]), hn::LoadU(d, p->w + i * p->columns + j), to);
        };
        Size i = 0;
        if (rows >= 4) {
            // Four sums side by side need not wait for each other.
            Lanes<width> sums[4] = {sum, hn::Zero(d), hn::Zero(d), hn::Zero(d)};
            for (; i + 4 <= rows; i += 4) {
                HWY_UNROLL(4)
                for (int k = 0; k < 4; ++k)
                    sums[k] = add(sums[k], i + k);
            }
            sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
        }
        for (; i < rows; ++i)
            sum = add(sum, i);
        then.template finish<width>(j, sum, p->result);
    }
};

inline void combineRows(const Sums& sums)
{
    inPieces<RowCombination>(sums.columns, &sums, Keep());
}

/// A strip of columns, `width` wide, with its part of x held in registers.
template <bool adds>
struct OuterStrip : Halving<OuterStrip<adds>> {
    template <int width>
    static HWY_INLINE void run(Size j, double* w, Size rows, Size columns, double factor, const double* u,
                               const double* x)
    {
        constexpr int lanes = std::min(width, widest);
        const Tag<lanes> d;
        Lanes<lanes> scaled[width / lanes];
        HWY_UNROLL(8)
        for (int v = 0; v < width / lanes; ++v)
            scaled[v] = hn::Set(d, factor) * hn::LoadU(d, x + j + v * lanes);
        w += j;
        for (Size i = 0; i < rows; ++i, w += columns) {
            const auto ui = hn::Set(d, u[i]);
            HWY_UNROLL(8)
            for (int v = 0; v < width / lanes; ++v)
                hn::StoreU(adds ? hn::MulAdd(ui, scaled[v], hn::LoadU(d, w + v * lanes)) : ui * scaled[v], d,
                           w + v * lanes);
        }
    }
};

/// Apart, so that narrow links do not pay for saving the registers that it needs.
template <bool adds>
HWY_NOINLINE void wideOuter(double* w, Size rows, Size columns, double factor, const double* u,
                            const double* x)
{
    inPieces<OuterStrip<adds>, 8 * widest>(columns, w, rows, columns, factor, u, x);
}

template <bool adds>
void outer(double* w, Size rows, Size columns, double factor, const double* u, const double* x)
{
    if (columns >= 2 * widest)
        wideOuter<adds>(w, rows, columns, factor, u, x);
    else if (rows == 1) // As biases are. The compiler drops the loops.
        OuterStrip<adds>::template rest<widest>(0, columns, w, Size{1}, columns, factor, u, x);
    else
        OuterStrip<adds>::template rest<widest>(0, columns, w, rows, columns, factor, u, x);
}

} // namespace nc::HWY_NAMESPACE
