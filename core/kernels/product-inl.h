// A matrix times a matrix: the work of a batch. Part of kernels.cpp.
// B is cut into panels that stay in the nearest cache, and the result into tiles that stay in registers.

namespace nc::HWY_NAMESPACE {

/// A few rows of this width fill most of the registers.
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
        // The processor foresees the end of a loop only if it goes round few times.
        HWY_UNROLL(8)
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

/// Calls store(k, j, values) for each vector in `width` columns of B, wherever its values lie.
template <int width, class Store>
HWY_INLINE void forEachVector(Strided b, Size depth, Store store)
{
    constexpr int lanes = std::min(width, widest);
    const Tag<lanes> d;
    if (b.columnStep == 1) {
        for (Size k = 0; k < depth; ++k) {
            for (int j = 0; j < width; j += lanes)
                store(k, j, hn::LoadU(d, b.data + k * b.rowStep + j));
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
                store(k, j, firsts);
                store(k + 1, j, seconds);
            }
        }
        for (; k < depth; ++k) {
            std::array<double, lanes> row;
            for (int i = 0; i < lanes; ++i)
                row[i] = columns[i * b.columnStep + k];
            store(k, j, hn::LoadU(d, row.data()));
        }
    }
}

/// `width` columns of a product that is at most panelDepth deep.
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
        part.b.data += column * part.b.columnStep;
        // Rows that lie a large power of two apart would crowd each other out of the cache.
        const bool isCrowded = part.rows > 32 && part.b.rowStep % 64 == 0 && whole->columns > 2 * panelWidth;
        if (part.b.columnStep != 1 || isCrowded) {
            forEachVector<width>(part.b, part.depth, [&](Size row, int j, auto values) HWY_ATTR {
                hn::Store(values, Tag<std::min(width, widest)>(), packed.data() + row * width + j);
            });
            part.b = {packed.data(), width};
        }
        constexpr int height = width > 2 * widest ? 4 : width > widest ? 6 : 8;
        Size row = 0;
        for (; row + height <= part.rows; row += height)
            Tile<width>::template run<height>(row, &part, whole->columns);
        Tile<width>::template rest<4>(row, part.rows - row, &part, whole->columns);
    }
};

inline void multiplyInPanels(Product part)
{
    const Size depth = part.depth;
    const Size slices = (depth + panelDepth - 1) / panelDepth;
    const Size thickness = slices == 1 ? depth : (depth + slices - 1) / slices;
    for (Size k = 0; k < depth; k += thickness) {
        part.depth = std::min(thickness, depth - k);
        inPieces<Panel, panelWidth>(part.columns, &part);
        part.a.data += part.depth * part.a.columnStep;
        part.b.data += part.depth * part.b.rowStep;
        part.start = {part.result, part.columns};
    }
}

/// Sets `width` columns of a product's result from the transpose of factor·A·B.
struct Transposition : Halving<Transposition> {
    template <int width>
    static HWY_INLINE void run(Size column, const Product* p, const double* transposed)
    {
        const Tag<width> d;
        forEachVector<width>({transposed + column * p->rows, 1, p->rows}, p->rows,
                             [&](Size row, int, auto values) HWY_ATTR {
                                 if (p->start.data)
                                     values += hn::LoadU(d, p->start.data + row * p->start.rowStep + column);
                                 hn::StoreU(values, d, p->result + row * p->columns + column);
                             });
    }
};

/// A B that lies column by column must be copied, and one with few columns leaves vectors half empty.
/// As A·B = (Bᵀ·Aᵀ)ᵀ, A and the result can be copied instead.
inline bool isCheaperTransposed(const Product& p)
{
    if (p.b.columnStep == 1 || p.a.columnStep != 1 || p.rows < panelWidth)
        return false;
    // In the time of copying one value. Multiplying a vector takes about twice as long.
    const auto cost = [&](Size rows, Size columns) {
        const Size vectors = columns / widest + std::popcount(static_cast<std::size_t>(columns % widest));
        return (columns + 2 * rows * vectors) * p.depth;
    };
    return cost(p.columns, p.rows) + p.rows * p.columns < cost(p.rows, p.columns);
}

/// Whether the product is that of a matrix and a vector, as for a single output over many inputs.
inline bool isOfOneColumn(const Product& p)
{
    return p.columns == 1 && p.depth >= widest && p.factor == 1 && p.a.columnStep == 1 &&
           p.a.rowStep == p.depth && p.b.rowStep == 1;
}

inline void multiply(const Product& p)
{
    if (isOfOneColumn(p)) {
        for (Size row = 0; row < p.rows; ++row)
            p.result[row] = p.start.data ? p.start.data[row * p.start.rowStep] : 0;
        sumRows<Products>({p.a.data, p.rows, p.depth, p.b.data, p.result, p.result});
        return;
    }
    if (!isCheaperTransposed(p)) {
        multiplyInPanels(p);
        return;
    }
    const auto transposed = hwy::AllocateAligned<double>(p.rows * p.columns);
    const Product turned{.rows = p.columns,
                         .columns = p.rows,
                         .depth = p.depth,
                         .a = {p.b.data, p.b.columnStep, p.b.rowStep},
                         .b = {p.a.data, p.a.columnStep, p.a.rowStep},
                         .factor = p.factor,
                         .result = transposed.get()};
    multiplyInPanels(turned);
    inPieces<Transposition>(p.columns, &p, transposed.get());
}

} // namespace nc::HWY_NAMESPACE
