#include "core/network/signals.h"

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

void Signals::setInputs(const Wiring& wiring, const Matrix& x, Index first, Index count)
{
    if (wiring.inputs.size() == 1) {
        std::copy_n(x.row(first).data(), count * x.cols(), &y[wiring.inputs[0]](1, 0));
        return;
    }
    for (Index row = 0; row < count; ++row)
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

void Signals::carryOver(Index row)
{
    for (Matrix& outputs : y)
        outputs.row(0) = outputs.row(row);
    firstTick = false;
}

} // namespace nc
