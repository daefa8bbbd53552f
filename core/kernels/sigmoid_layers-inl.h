// A sigmoid and its slope over a layer, alone or as the last stage of the sums. Part of kernels.cpp.

namespace nc::HWY_NAMESPACE {

/// Every lane of every width does the same arithmetic, so a value's place makes no difference.
template <class Function>
struct SigmoidLayer {
    template <int width>
    static HWY_INLINE Lanes<width> times(double a, Lanes<width> v)
    {
        return HWY_LIKELY(a == 1) ? v : hn::Set(Tag<width>(), a) * v;
    }

    /// Stores y = f(a·s).
    struct Value : Halving<Value> {
        double a;
        double* y;

        template <int width>
        HWY_INLINE void store(Size i, Lanes<width> s) const
        {
            hn::StoreU(Function::template of<width>(times<width>(a, s)), Tag<width>(), y + i);
        }
        template <int width>
        HWY_INLINE void finish(Size i, Lanes<width> sums, double* s) const
        {
            Keep().finish<width>(i, sums, s);
            store<width>(i, sums);
        }
        template <int width>
        static HWY_INLINE void run(Size i, const double* s, Value value)
        {
            value.store<width>(i, hn::LoadU(Tag<width>(), s + i));
        }
    };

    /// Stores δ = f′·∂E/∂y.
    struct Chain : Halving<Chain> {
        double a;
        const double* y;

        template <int width>
        HWY_INLINE void finish(Size i, Lanes<width> gradient, double* delta) const
        {
            const Tag<width> d;
            const auto slope = times<width>(a, Function::template slope<width>(hn::LoadU(d, y + i)));
            hn::StoreU(gradient * slope, d, delta + i);
        }
        template <int width>
        static HWY_INLINE void run(Size i, double* gradient, Chain chain)
        {
            chain.finish<width>(i, hn::LoadU(Tag<width>(), gradient + i), gradient);
        }
    };

    struct Error : Halving<Error> {
        template <int width>
        static HWY_INLINE void run(Size i, const double* targets, double* delta, Chain chain)
        {
            const Tag<width> d;
            chain.template finish<width>(i, hn::LoadU(d, chain.y + i) - hn::LoadU(d, targets + i), delta);
        }
    };

    static void value(double a, const double* s, double* y, Size count)
    {
        inPieces<Value>(count, s, Value{{}, a, y});
    }
    static void chain(double a, const double* y, double* gradient, Size count)
    {
        inPieces<Chain>(count, gradient, Chain{{}, a, y});
    }
    static void dotRowsThenValue(const Sums& sums, double a, double* y)
    {
        inPieces<RowSums<Products>>(sums.rows, &sums, Value{{}, a, y});
    }
    static void combineRowsThenChain(const Sums& sums, double a, const double* y)
    {
        inPieces<RowCombination>(sums.columns, &sums, Chain{{}, a, y});
    }
    static void errorThenChain(double a, const double* y, const double* d, double* delta, Size count)
    {
        inPieces<Error>(count, d, delta, Chain{{}, a, y});
    }

    static SigmoidKernels kernels()
    {
        return {value, chain, dotRowsThenValue, combineRowsThenChain, errorThenChain};
    }
};

} // namespace nc::HWY_NAMESPACE
