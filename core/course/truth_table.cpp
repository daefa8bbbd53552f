#include "core/course/truth_table.h"

#include "core/learning/evaluation.h"
#include "core/network/ticks.h"
#include "core/rules/run/run.h"

namespace nc {

std::optional<double> falseValue(const Setup& setup)
{
    constexpr Index mostInputs = 4;
    constexpr Index mostRows = 64;
    const Network& network = setup.network;
    const Samples& data = *setup.data;
    const Index inputs = network.inputSize();
    if (inputs < 1 || inputs > mostInputs || data.size() > mostRows || findProblem(network))
        return std::nullopt;
    const bool usesData = data.size() > 0 && data.x().cols() == inputs;
    // With no data to go by, only step neurons suggest logic.
    if (!usesData && !hasStepOutputs(network))
        return std::nullopt;
    const Matrix known = usesData ? data.x() : Matrix(setup.probe.input);
    const bool isBipolar =
        !usesData && network.layers[network.outputLayers().back()].activation->range().low < 0;
    for (const double low : {isBipolar ? -1.0 : 0.0, isBipolar ? 0.0 : -1.0}) {
        if ((known.array() == low || known.array() == 1).all())
            return low;
    }
    return std::nullopt;
}

TruthTable::TruthTable(const State& state)
{
    constexpr int mostSweeps = 200;
    const Network& network = state.network();
    const Samples& data = state.data();
    const Wiring wiring(network);
    const Index inputs = network.inputSize();
    const double low = *falseValue(state.setup);
    const bool hasTargets = targetsFit(state.setup) && data.x().cols() == inputs;
    const Signals present = runningSignals(state);
    for (Index number = 0; number < Index{1} << inputs; ++number) {
        Row& row = rows.emplace_back();
        row.input = Vector::NullaryExpr(
            inputs, [&](Index j) { return (number >> (inputs - 1 - j) & 1) != 0 ? 1 : low; });
        Signals signal = present;
        signal.setInput(wiring, 1, row.input.data());
        if (settle(network, wiring, signal, mostSweeps))
            row.output = signal.outputs(wiring, 1, 1);
        for (Index sample = 0; hasTargets && sample < data.size(); ++sample) {
            if (data.x().row(sample) != row.input)
                continue;
            row.target = data.d().row(sample);
            row.isRight = row.output.size() > 0 &&
                          (data.codes().size() > 0 ? classOf(row.output, data.codes(),
                                                             hasStepOutputs(network)) == data.labels()[sample]
                                                   : (row.output - row.target).isZero(1e-9));
        }
    }
}

} // namespace nc
