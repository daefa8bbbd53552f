// The forward pass.
#include "core/network/forward.h"

#include "core/base/extremes.h"
#include "core/kernels/counts.h"

namespace nc {

namespace {
/// Among distances, the best match is the smallest.
void letNearestWin(Tape& tape, Block y, ConstBlock s)
{
    tape.call([=] {
        std::fill_n(y.data, y.size(), 0.0);
        for (Index row = 0; row < s.rows; ++row)
            y(row, placeOf(Extreme::Smallest, {s.row(row), s.row(row + 1)})) = 1;
    });
}

/// s = Σ w·x + b, or ‖x − w‖, and then y = f(s): for a whole layer, or only for one neuron of it.
void forwardNeurons(Tape& tape, const Network& network, const Wiring& wiring, Signals& signal, int index,
                    Rows rows, std::optional<Index> only)
{
    const Layer& layer = network.layers[index];
    const Activation& f = *layer.activation;
    const Index first = only.value_or(0);
    const Index count = only ? 1 : layer.size;
    const SumBlock s{{&signal.s[index](rows.first, first), rows.count, count}, !f.kind->chain};
    const Block y{&signal.y[index](rows.first, first), rows.count, count};

    tape.clear(s);
    for (const int k : wiring.incoming[index]) {
        if (const Link& link = network.links[k]; !link.once || signal.firstTick)
            network.kindOf(link).forward(tape, only ? link.block(first) : link.block(),
                                         signal.sources(link, rows.first, rows.count), s);
    }
    if (layer.net == Layer::Net::Distance)
        tape.forEach([](double& sum) { sum = std::sqrt(sum); }, s);
    else if (layer.hasBias())
        tape.addBias(s, &layer.bias(first));

    if (layer.net == Layer::Net::Distance && f.isCompetitive())
        letNearestWin(tape, y, s);
    else
        tape.activate(y, f, s, &signal.y[index](rows.first - 1, first));
}
} // namespace

void loadInputs(Tape& tape, const Wiring& wiring, Signals& signal, const Matrix& x, Batch batch)
{
    Index column = 0;
    for (const int layer : wiring.inputs) {
        tape.load(blockOf(signal.y[layer], 1, batch.count), {&x, batch, column});
        column += signal.y[layer].cols();
    }
}

void forwardLayer(Tape& tape, const Network& network, const Wiring& wiring, Signals& signal, int layer,
                  Rows rows)
{
    forwardNeurons(tape, network, wiring, signal, layer, rows, std::nullopt);
}

void forwardNeuron(Tape& tape, const Network& network, const Wiring& wiring, Signals& signal, NeuronId neuron)
{
    forwardNeurons(tape, network, wiring, signal, neuron.layer, {}, neuron.index);
}

void forward(Tape& tape, const Network& network, const Wiring& wiring, Signals& signal, Rows rows)
{
    for (const int layer : wiring.order)
        forwardLayer(tape, network, wiring, signal, layer, rows);
}

void forward(const Network& network, const Wiring& wiring, Signals& signal, Rows rows)
{
    Tape tape;
    forward(tape, network, wiring, signal, rows);
    tape.run();
}

Signals respond(const Network& network, const Wiring& wiring, const Matrix& inputs)
{
    Signals signal(network, inputs.rows());
    if (inputs.rows() > 0) {
        signal.setInputs(wiring, inputs, 0, inputs.rows());
        forward(network, wiring, signal, {1, inputs.rows()});
    }
    return signal;
}

Matrix outputsFor(const Network& network, const Wiring& wiring, const Matrix& inputs)
{
    Matrix outputs(inputs.rows(), network.outputSize());
    Signals signal(network, std::min(rowsInCache, inputs.rows()));
    for (Index first = 0; first < inputs.rows(); first += rowsInCache) {
        const Index count = std::min(rowsInCache, inputs.rows() - first);
        signal.setInputs(wiring, inputs, first, count);
        forward(network, wiring, signal, {1, count});
        outputs.middleRows(first, count) = signal.outputs(wiring, 1, count);
    }
    return outputs;
}

} // namespace nc
