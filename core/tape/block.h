#pragma once

#include "core/base/matrix.h"

#include <cmath>

namespace nc {

/// Rows of numbers that lie in someone else's memory: a row a sample, or a row of weights a neuron.
template <class Number>
struct BlockOf {
    Index size() const { return rows * columns; }
    Number* row(Index i) const { return data + i * columns; }
    Number& operator()(Index i, Index j) const { return row(i)[j]; }
    auto matrix() const { return Matrix::Map(data, rows, columns); }

    operator BlockOf<const double>() const
        requires(!std::is_const_v<Number>)
    {
        return {data, rows, columns};
    }

    Number* data = nullptr;
    Index rows = 0;
    Index columns = 0;
};
using Block = BlockOf<double>;
using ConstBlock = BlockOf<const double>;

/// `count` rows of a matrix, from `first` on.
template <class AnyMatrix>
auto blockOf(AnyMatrix& matrix, Index first, Index count)
{
    using Number = std::remove_pointer_t<decltype(matrix.data())>;
    return BlockOf<Number>{matrix.data() + first * matrix.cols(), count, matrix.cols()};
}

template <class AnyMatrix>
auto blockOf(AnyMatrix& matrix)
{
    return blockOf(matrix, 0, matrix.rows());
}

/// Calls change(aᵢ, bᵢ, …) for each element of blocks of one size, which must not overlap.
template <class Change, class... Others>
void forEachElement(Change change, Block a, Others... others)
{
    const auto overAll = [change, count = a.size()](auto* __restrict... values) {
        for (Index i = 0; i < count; ++i)
            change(values[i]...);
    };
    overAll(a.data, others.data...);
}

/// The weights of a link, or of some of its neurons. An absent wire holds 0.
struct WeightBlock : ConstBlock {
    bool has(Index i, Index j) const { return !present || present[i * columns + j]; }

    const bool* present = nullptr; ///< Null when every wire is there.
};

/// Where a layer's sums s are added up.
struct SumBlock : Block {
    /// A step or a competition follows, so the last digit can decide. Such a sum is the same in a batch as
    /// alone, and a short one is added as it would be on paper.
    bool decides = false;
};

/// The rows of the data that are going through the network. Which ones they are is looked up each time.
struct Batch {
    Index row(Index i) const { return (*rows)[first + i]; }
    Batch part(Index from, Index size) const { return {rows, first + from, size}; }

    const int* const* rows = nullptr;
    Index first = 0;
    Index count = 0;
};

/// A batch's rows of a table, from some column on.
struct BatchOf {
    const double* row(Index i) const { return &(*table)(batch.row(i), column); }

    const Matrix* table = nullptr;
    Batch batch;
    Index column = 0;
};

/// a + b, but exactly 0 when they cancel to within rounding, as 0.3 − 0.1 − 0.2 does on paper. A step
/// function would turn that speck into a different answer from the one worked by hand.
inline double sumAsOnPaper(double a, double b)
{
    const double sum = a + b;
    return std::abs(sum) < 1e-13 * std::abs(b) ? 0 : sum;
}

/// ‖x − w‖² over the `count` wires of neuron i.
template <class Count>
double squaredDistance(const double* x, const WeightBlock& w, Index i, Count count)
{
    double sum = 0;
    for (Index j = 0; j < count; ++j) {
        const double difference = w.has(i, j) ? x[j] - w(i, j) : 0;
        sum += difference * difference;
    }
    return sum;
}

} // namespace nc
