#include "core/network/signals.h"

#include "core/network/counts.h"
#include "core/network/routine.h"

#include <cstring>

namespace nc {

Signals::Signals(const Network& network, Index samples)
{
    for (const Layer& layer : network.layers) {
        s.emplace_back(Matrix::Zero(samples + 1, layer.isInput() ? 0 : layer.size));
        y.emplace_back(Matrix::Zero(samples + 1, layer.size));
    }
}

void Signals::setInput(const Wiring& wiring, Index row, const double* x)
{
    for (const int layer : wiring.inputs) {
        std::copy_n(x, y[layer].cols(), &y[layer](row, 0));
        x += y[layer].cols();
    }
}

void Signals::lendInputs(const Wiring& wiring, const Matrix& x, Index first, Index count)
{
    const bool canLend = count > 1 && wiring.inputs.size() == 1 && y[wiring.inputs[0]].cols() == x.cols();
    lentLayer = canLend ? wiring.inputs[0] : -1;
    lent = x.row(first).data();
    for (Index row = 0; row < count && !canLend; ++row)
        setInput(wiring, row + 1, x.row(first + row).data());
}

Matrix Signals::outputs(const Wiring& wiring, Index firstRow, Index count) const
{
    const int last = wiring.outputs.back();
    if (wiring.outputs.size() == 1)
        return Matrix::Map(y[last].data() + firstRow * y[last].cols(), count, y[last].cols());
    Matrix result(count, wiring.targetColumn[last] + y[last].cols());
    for (const int layer : wiring.outputs)
        result.middleCols(wiring.targetColumn[layer], y[layer].cols()) = y[layer].middleRows(firstRow, count);
    return result;
}

void Signals::remember(Index row)
{
    for (Matrix& outputs : y)
        outputs.row(0) = outputs.row(row);
    firstTick = false;
}

void takeInputs(const Wiring& wiring, Signals& activity, const Matrix& x, const int* const& samples,
                Index count, Routine* routine)
{
    activity.lentLayer = -1; // Both now, for the addresses that are written down next, and at each run.
    const Index step = x.cols();
    const double* from = x.data();
    for (const int layer : wiring.inputs) {
        double* to = &activity.y[layer](1, 0);
        withOne(count, [&](auto rows) {
            withCount(activity.y[layer].cols(), [&](auto size) {
                perform(routine, [=, &samples, &lentLayer = activity.lentLayer] {
                    lentLayer = -1;
                    for (Index row = 0; row < rows; ++row)
                        std::memcpy(to + row * size, from + samples[row] * step, size * sizeof(double));
                });
            });
        });
        from += activity.y[layer].cols();
    }
}

} // namespace nc
