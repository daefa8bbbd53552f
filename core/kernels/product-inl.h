// A matrix times a matrix: the work of a batch. Part of kernels.cpp.
// B is cut into panels that stay in the nearest cache, and the result into tiles that stay in registers.

namespace nc::HWY_NAMESPACE {

/// Six rows of this width fill three quarters of the registers.
constexpr int panelWidth = widest * (widest == 8 ? 4 : 2);
constexpr Size panelDepth = 128;

/// `height` rows of a product that is `width` wide. Its result's rows are `step` apart.
template <int width>
struct Tile : Halving<Tile<width>> {
    template <int height>
    static HWY_INLINE void run(Size row, const Product* p, Size step)
    {
        constexpr int lanes = std::min(width, widest);
        constexpr int vectors = width / lanes;
        const Tag<lanes> d;
        double* result = p->result + row * step;
        Lanes<lanes> sums[height][vectors];
        HWY_UNROLL(8)
        for (int i = 0; i < height; ++i) {
            HWY_UNROLL(4)
            for (int v = 0; v < vectors; ++v) {
                sums[i][v] = hn::Zero(d);
                if constexpr (width == panelWidth)
                    hwy::Prefetch(result + i * step + v * lanes);
            }
        }

        const double* a = p->a.data + row * p->a.rowStep;
        const double* b = p->b.data;
        for (Size k = p->depth; k > 0; --k, a += p->a.columnStep, b += p->b.rowStep) {
            HWY_UNROLL(8)
            for (int i = 0; i < height; ++i) {
                const auto aik = hn::Set(d, a[i * p->a.rowStep]);
                HWY_UNROLL(4)
                for (int v = 0; v < vectors; ++v)
                    sums[i][v] = hn::MulAdd(aik, hn::LoadU(d, b + v * lanes), sums[i][v]);
            }
        }

        const auto factor = hn::Set(d, p->factor);
        const Size startStep = p->start.rowStep;
        const double* start = p->start.data + row * startStep;
        HWY_UNROLL(8)
        for (int i = 0; i < height; ++i, result += step, start += startStep) {
            HWY_UNROLL(4)
            for (int v = 0; v < vectors; ++v)
                hn::StoreU(hn::MulAdd(factor, sums[i][v], hn::LoadU(d, start + v * lanes)), d,
                           result + v * lanes);
        }
    }
};

/// Copies `width` columns of B into rows with no gaps.
template <int width>
HWY_INLINE void pack(Strided b, Size depth, double* panel)
{
    constexpr int lanes = std::min(width, widest);
    const Tag<lanes> d;
    if (b.columnStep == 1) {
        for (Size k = 0; k < depth; ++k) {
            for (int j = 0; j < width; j += lanes)
                hn::Store(hn::LoadU(d, b.data + k * b.rowStep + j), d, panel + k * width + j);
        }
        return;
    }
    for (int j = 0; j < width; j += lanes) {
        const double* columns = b.data + j * b.columnStep;
        Size k = 0;
        if constexpr (lanes > 1) {
            for (; k + 2 <= depth; k += 2) {
                Lanes<2> pairs[lanes];
                HWY_UNROLL(8)
                for (int i = 0; i < lanes; ++i)
                    pairs[i] = hn::LoadU(Tag<2>(), columns + i * b.columnStep + k);
                Lanes<lanes> firsts;
                Lanes<lanes> seconds;
                unzip<lanes>(pairs, firsts, seconds);
                hn::Store(firsts, d, panel + k * width + j);
                hn::Store(seconds, d, panel + (k + 1) * width + j);
            }
        }
        for (; k < depth; ++k) {
            for (int i = 0; i < lanes; ++i)
                panel[k * width + j + i] = columns[i * b.columnStep + k];
        }
    }
}

/// `width` columns of a product.
struct Panel : Halving<Panel> {
    template <int width>
    static HWY_NOINLINE void run(Size column, const Product* whole)
    {
        static constexpr std::array<double, width> zeros{};
        alignas(64) std::array<double, panelDepth * width> packed;
        Product part = *whole;
        part.result += column;
        part.start = part.start.data ? Strided{part.start.data + column, part.start.rowStep}
                                     : Strided{zeros.data(), 0};
        for (Size k = 0; k < whole->depth; k += panelDepth) {
            part.depth = std::min(panelDepth, whole->depth - k);
            part.a.data = whole->a.data + k * whole->a.columnStep;
            part.b = whole->b;
            part.b.data += k * part.b.rowStep + column * part.b.columnStep;
            // A copy pays only if many tiles read it.
            if (part.b.columnStep != 1 || (part.rows > 32 && whole->columns > 2 * panelWidth)) {
                pack<width>(part.b, part.depth, packed.data());
                part.b = {packed.data(), width};
            }
            constexpr int height = width > widest ? 6 : 8;
            Size row = 0;
            for (; row + height <= part.rows; row += height)
                Tile<width>::template run<height>(row, &part, whole->columns);
            Tile<width>::template rest<4>(row, part.rows - row, &part, whole->columns);
            part.start = {part.result, whole->columns};
        }
    }
};

inline void multiply(const Product& product)
{
    inPieces<Panel, panelWidth>(product.columns, &product);
}

} // namespace nc::HWY_NAMESPACE
