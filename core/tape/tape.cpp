#include "core/tape/tape.h"

#include "core/activations/sigmoids.h"
#include "core/kernels/counts.h"
#include "core/kernels/kernels.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

namespace nc {

namespace {
/// A narrower link can be worked by hand, so a sum over it that decides is added in the order written.
constexpr Index wideLink = 16;
/// From this many rows on, a matrix product beats going row by row.
constexpr Index rowsForProduct = 4;

/// The operands of a kernel for one sample.
Sums sumsOf(Block result, WeightBlock w, ConstBlock x, const double* start, Index row = 0)
{
    return {w.data, w.rows, w.columns, x.row(row), start, result.row(row)};
}

/// How many values go to an activation at once: a function of a whole layer takes one row.
Index stretchFor(const Activation& f, ConstBlock s)
{
    return f.isOfLayer() ? s.columns : s.size();
}

/// Calls use(rows, neurons, inputs), with each count fixed if it is small.
template <class Use>
void withCounts(ConstBlock s, WeightBlock w, Use use)
{
    withCount(w.columns, [&](auto inputs) {
        withOne(s.rows * s.columns, [&](auto sums) {
            if constexpr (std::is_same_v<decltype(sums), Index>)
                use(s.rows, s.columns, inputs);
            else
                use(sums, sums, inputs);
        });
    });
}
} // namespace

bool Tape::isPending(Pending::Kind kind, const double* target) const
{
    return m_pending && m_pending->kind == kind && m_pending->target.data == target;
}

/// Whether the target is waiting to be cleared. The caller then overwrites it instead of adding to it.
bool Tape::takeClearing(const double* target)
{
    const bool isCleared = isPending(Pending::Kind::Clear, target);
    if (isCleared)
        m_pending.reset();
    flushPending();
    return isCleared;
}

void Tape::hold(Pending next)
{
    next.overwrites = takeClearing(next.target.data);
    flush();
    m_pending = next;
}

void Tape::flush()
{
    static constexpr double one = 1;
    for (const OuterProduct& product : m_outerProducts)
        emitOuter(product, &one);
    m_outerProducts.clear();
    flushPending();
}

void Tape::flushPending()
{
    if (!m_pending)
        return;
    const Pending p = *std::exchange(m_pending, std::nullopt);
    switch (p.kind) {
    case Pending::Kind::Clear:
        return add([a = p.target] { std::fill_n(a.data, a.size(), 0.0); });
    case Pending::Kind::Product:
        return p.target.decides ? emitDecidingProduct(p) : emitProduct(p);
    case Pending::Kind::BackProduct:
        return emitBackProduct(p);
    case Pending::Kind::Difference:
        return withCount(p.target.columns, [&](auto columns) {
            add([columns, e = p.target, y = p.operand.data, d = p.d, overwrites = p.overwrites] {
                const double* targets = d.table->data() + d.column;
                const Index step = d.table->cols();
                for (Index row = 0; row < e.rows; ++row) {
                    const double* target = targets + d.batch.row(row) * step;
                    for (Index i = 0, at = row * columns; i < columns; ++i, ++at)
                        e.data[at] = (overwrites ? 0 : e.data[at]) + (y[at] - target[i]);
                }
            });
        });
    }
}

void Tape::clear(Block a)
{
    flushPending();
    if (std::ranges::any_of(m_outerProducts, [&](const OuterProduct& held) { return held.g.data == a.data; }))
        flush();
    m_pending = {.target = {a}};
}

void Tape::load(Block x, BatchOf rows)
{
    flush();
    if (x.rows > 1 && x.columns == rows.table->cols()) { // Rows that follow each other are copied at once.
        add([x, rows] {
            const int* const last = *rows.batch.rows + rows.batch.first + x.rows;
            double* to = x.data;
            for (const int* from = last - x.rows; from != last;) {
                const int* end = from + 1;
                while (end != last && *end == end[-1] + 1)
                    ++end;
                to = std::copy_n(&(*rows.table)(*from, 0), (end - from) * x.columns, to);
                from = end;
            }
        });
        return;
    }
    withOne(x.rows, [&](auto count) {
        withCount(x.columns, [&](auto size) {
            add([=, to = x.data, from = rows.table->data() + rows.column, step = rows.table->cols(),
                 batch = rows.batch] {
                for (Index row = 0; row < count; ++row)
                    std::memcpy(to + row * size, from + batch.row(row) * step, size * sizeof(double));
            });
        });
    });
}

void Tape::addProduct(SumBlock s, WeightBlock w, ConstBlock x)
{
    hold({.kind = Pending::Kind::Product, .target = s, .w = w, .operand = x});
}

void Tape::emitProduct(const Pending& product)
{
    const auto& [kind, s, overwrites, w, x, d, bias] = product;
    if (s.rows >= rowsForProduct) {
        const Product whole{.rows = s.rows,
                            .columns = s.columns,
                            .depth = w.columns,
                            .a = {x.data, x.columns, 1},
                            .b = {w.data, 1, w.columns},
                            .start = overwrites ? Strided{bias, 0} : Strided{s.data, s.columns},
                            .result = s.data};
        add([whole] { kernels().multiply(whole); });
        return;
    }
    for (Index row = 0; row < s.rows; ++row)
        add([sums = sumsOf(s, w, x, overwrites ? bias : s.row(row), row), dot = kernels().dotRows] {
            dot(sums);
        });
}

void Tape::emitDecidingProduct(const Pending& product)
{
    if (product.w.columns >= wideLink) {
        add([p = product] {
            for (Index row = 0; row < p.target.rows; ++row)
                kernels().dotRows(
                    sumsOf(p.target, p.w, p.operand, p.overwrites ? nullptr : p.target.row(row), row));
        });
        return;
    }
    withCounts(product.target, product.w, [&](auto rows, auto neurons, auto inputs) {
        add([=, s = product.target.data, w = product.w.data, x = product.operand.data, b = product.bias,
             overwrites = product.overwrites] {
            for (Index row = 0; row < rows; ++row) {
                for (Index i = 0; i < neurons; ++i) {
                    double sum = overwrites ? 0 : s[row * neurons + i];
                    for (Index j = 0; j < inputs; ++j)
                        sum = sumAsOnPaper(sum, w[i * inputs + j] * x[row * inputs + j]);
                    s[row * neurons + i] = b ? sumAsOnPaper(sum, b[i]) : sum;
                }
            }
        });
    });
}

void Tape::addSquaredDistances(SumBlock s, WeightBlock w, ConstBlock x)
{
    const bool overwrites = takeClearing(s.data);
    if (w.columns >= wideLink && !w.present) {
        call([=] {
            for (Index row = 0; row < s.rows; ++row)
                kernels().squaredDistances(sumsOf(s, w, x, overwrites ? nullptr : s.row(row), row));
        });
        return;
    }
    withCount(w.columns, [&](auto inputs) {
        // With the tests out of the loop, the compiler can do several neurons at once.
        const auto addFor = [=](const double* __restrict sample, double* __restrict sums, const bool* present,
                                bool isFirst) {
            const WeightBlock wires{{w.data, w.rows, inputs}, present};
            for (Index i = 0; i < wires.rows; ++i)
                sums[i] = (isFirst ? 0 : sums[i]) + squaredDistance(sample, wires, i, inputs);
        };
        call([=] {
            for (Index row = 0; row < s.rows; ++row) {
                if (overwrites && !w.present)
                    addFor(x.row(row), s.row(row), nullptr, true);
                else
                    addFor(x.row(row), s.row(row), w.present, overwrites);
            }
        });
    });
}

void Tape::addBias(SumBlock s, const double* b)
{
    if (isPending(Pending::Kind::Product, s.data) && !m_pending->bias &&
        (s.decides ? m_pending->w.columns < wideLink : m_pending->overwrites)) {
        m_pending->bias = b;
        return;
    }
    call([=] {
        for (Index row = 0; row < s.rows; ++row) {
            for (Index i = 0; i < s.columns; ++i)
                s(row, i) = s.decides ? sumAsOnPaper(s(row, i), b[i]) : s(row, i) + b[i];
        }
    });
}

void Tape::activate(Block y, const Activation& f, ConstBlock s, const double* before)
{
    if (s.rows == 1 && f.kind->sigmoid && isPending(Pending::Kind::Product, s.data)) {
        const Pending p = *std::exchange(m_pending, std::nullopt);
        const Sigmoid sigmoid = f.kind->sigmoid(f.settings);
        add([sums = sumsOf(p.target, p.w, p.operand, p.overwrites ? p.bias : s.data), a = sigmoid.a,
             y = y.data, both = sigmoid.f.dotRowsThenValue] { both(sums, a, y); });
        return;
    }
    if (f.keepsOutputAtZero()) {
        call([=] { y.matrix().rowwise() = Vector::Map(before, y.columns); });
    }
    call([=, &f, size = static_cast<std::size_t>(stretchFor(f, s))] {
        for (Index at = 0; at < s.size(); at += static_cast<Index>(size))
            f.kind->value({s.data + at, size}, {y.data + at, size}, f.settings);
    });
}

void Tape::addBackProduct(Block e, WeightBlock w, ConstBlock delta)
{
    hold({.kind = Pending::Kind::BackProduct, .target = {e}, .w = w, .operand = delta});
}

void Tape::emitBackProduct(const Pending& product)
{
    const auto& [kind, e, overwrites, w, delta, d, bias] = product;
    const double* start = overwrites ? nullptr : e.data;
    if (e.rows == 1) {
        add([sums = sumsOf(e, w, delta, start), combine = kernels().combineRows] { combine(sums); });
        return;
    }
    const Product whole{.rows = e.rows,
                        .columns = e.columns,
                        .depth = w.rows,
                        .a = {delta.data, delta.columns, 1},
                        .b = {w.data, w.columns, 1},
                        .start = {start, e.columns},
                        .result = e.data};
    add([whole] { kernels().multiply(whole); });
}

void Tape::addDifference(Block e, ConstBlock y, BatchOf d)
{
    hold({.kind = Pending::Kind::Difference, .target = {e}, .operand = y, .d = d});
}

void Tape::chain(Block e, const Activation& f, ConstBlock s, ConstBlock y)
{
    if (isPending(Pending::Kind::Clear, e.data)) // Zero stays zero.
        return;
    const bool isOfSum = isPending(Pending::Kind::BackProduct, e.data);
    const bool isOfError = isPending(Pending::Kind::Difference, e.data) && m_pending->overwrites;
    if (e.rows == 1 && f.kind->sigmoid && (isOfSum || isOfError)) {
        const Pending p = *std::exchange(m_pending, std::nullopt);
        const Sigmoid sigmoid = f.kind->sigmoid(f.settings);
        if (isOfSum) {
            add([sums = sumsOf(e, p.w, p.operand, p.overwrites ? nullptr : e.data), a = sigmoid.a, y = y.data,
                 both = sigmoid.f.combineRowsThenChain] { both(sums, a, y); });
        } else {
            add([=, d = p.d, a = sigmoid.a, both = sigmoid.f.errorThenChain] {
                both(a, y.data, d.row(0), e.data, e.columns);
            });
        }
        return;
    }
    call([=, &f, size = static_cast<std::size_t>(stretchFor(f, s))] {
        for (Index at = 0; at < s.size(); at += static_cast<Index>(size))
            f.kind->chain({s.data + at, size}, {y.data + at, size}, {e.data + at, size}, f.settings);
    });
}

void Tape::addOuter(Block g, double share, ConstBlock delta, ConstBlock x)
{
    m_outerProducts.push_back({g, takeClearing(g.data), share, delta.data, delta.columns, x});
}

void Tape::addSum(Block g, double share, ConstBlock delta)
{
    static constexpr double one = 1;
    m_outerProducts.push_back({g, takeClearing(g.data), share, &one, 0, delta});
}

/// With the share multiplied by what `factor` points to at the time.
void Tape::emitOuter(const OuterProduct& product, const double* factor)
{
    if (product.x.rows == 1) {
        add([=, p = product, outer = product.overwrites ? kernels().setOuter : kernels().addOuter] {
            outer(p.g.data, p.g.rows, p.g.columns, p.share * *factor, p.u, p.x.data);
        });
        return;
    }
    add([=, p = product] {
        kernels().multiply({.rows = p.g.rows,
                            .columns = p.g.columns,
                            .depth = p.x.rows,
                            .a = {p.u, 1, p.uStep},
                            .b = {p.x.data, p.x.columns, 1},
                            .start = {p.overwrites ? nullptr : p.g.data, p.g.columns},
                            .factor = p.share * *factor,
                            .result = p.g.data});
    });
}

void Tape::descend(Block w, const double* rate, Block g)
{
    // A gradient that is one outer product need never be stored: it is added straight to the weights.
    const auto isOfG = [&](const OuterProduct& held) { return held.g.data == g.data; };
    const auto held = std::ranges::find_if(m_outerProducts, isOfG);
    if (std::ranges::count_if(m_outerProducts, isOfG) != 1 || !held->overwrites) {
        forEach([rate](double& weight, double gradient) { weight -= *rate * gradient; }, w, g);
        return;
    }
    emitOuter({w, false, -held->share, held->u, held->uStep, held->x}, rate);
    m_outerProducts.erase(held);
}

} // namespace nc
