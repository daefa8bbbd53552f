#include "core/course/worked_table.h"

#include "core/base/numbers.h"
#include "core/learning/evaluation.h"
#include "core/learning/rule.h"
#include "core/table/sheet.h"
#include "core/training/trainer.h"

namespace nc {

namespace {
std::vector<NeuronId> workedNeurons(const Network& network)
{
    std::vector<NeuronId> neurons;
    for (const int layer : Wiring(network).order) {
        for (Index i = 0; i < network.layers[layer].size; ++i)
            neurons.push_back({layer, i});
    }
    return neurons;
}

WorkedRow rowOfWeights(const Network& network, NeuronId neuron)
{
    const Layer& layer = network.layers[neuron.layer];
    return {.neuron = layer.name + (layer.size > 1 ? ' ' + std::to_string(neuron.index + 1) : ""),
            .weights = network.weightsInto(neuron),
            .bias = layer.hasBias() ? layer.bias(neuron.index) : notANumber};
}

WorkedRow rowOfStep(const State& state, const Wiring& wiring, const Trace& trace, NeuronId neuron)
{
    const Network& network = state.network();
    const WorkedRow before = rowOfWeights(network, neuron);
    WorkedRow row =
        state.rule().learns ? rowOfWeights(trace.after, neuron) : WorkedRow{.neuron = before.neuron};
    row.step = state.progress.step + 1;
    row.sample = trace.sample;
    if (row.weights.size() == before.weights.size())
        row.weightChange = row.weights - before.weights;
    row.biasChange = row.bias - before.bias;

    const std::vector<WeightId> wires = network.wiresInto(neuron);
    row.x = Vector::NullaryExpr(std::ssize(wires), [&](Index j) {
        const Link& link = network.links[wires[j].link];
        return link.once && !trace.signal.firstTick ? 0
                                                    : trace.signal.source(link, trace.row)[wires[j].source];
    });
    // A rule that only stores patterns works out no sum.
    const auto computes = [](const Trace::Line& line) {
        return line.phase == Trace::Phase::Sum || line.phase == Trace::Phase::Output;
    };
    if (std::ranges::any_of(trace.lines, computes))
        row.s = trace.s(neuron);
    row.y = trace.y(neuron);
    const Index column = wiring.targetColumn[neuron.layer];
    if (trace.sample >= 0 && column >= 0 && state.rule().takesTargets && targetsFit(state.setup)) {
        row.d = state.data().d()(trace.sample, column + neuron.index);
        row.error = row.d - row.y;
    }
    if (neuron.layer < std::ssize(trace.deltas) && neuron.index < trace.deltas[neuron.layer].size())
        row.delta = trace.deltas[neuron.layer](neuron.index);
    return row;
}

void addWorkedStep(WorkedTable& table, const State& state, const Trace& trace)
{
    const Wiring wiring(state.network());
    for (const NeuronId neuron : workedNeurons(state.network())) {
        const bool takesTurns = !state.rule().learns &&
                                state.network().layers[neuron.layer].update != Layer::Update::Simultaneous;
        if (!takesTurns || !trace.focus || trace.focus->layer != neuron.layer || trace.focus == neuron)
            table.rows.push_back(rowOfStep(state, wiring, trace, neuron));
    }
}
} // namespace

std::vector<WorkedRow> startingRows(const Network& network)
{
    std::vector<WorkedRow> rows;
    for (const NeuronId neuron : workedNeurons(network))
        rows.push_back(rowOfWeights(network, neuron));
    return rows;
}

WorkedTable workedTable(const Run& run, std::optional<Step> steps, Index usualRows)
{
    Trainer trainer(run);
    if (trainer.problem())
        throw Error(trainer.problem()->message);
    const State& state = trainer.state();
    const Index rowsInStep = std::max<Index>(1, std::ssize(workedNeurons(state.network())));
    const Step most = std::min(WorkedTable::mostRows / rowsInStep,
                               WorkedTable::mostWeights / std::max<Index>(1, state.network().weightCount()));
    const Step last = steps.value_or(std::max<Step>(1, std::min(usualRows / rowsInStep, most)));
    if (last > most)
        throw Error(
            Message::tr("A worked table of this network can hold at most %n step(s).", nullptr, most));

    WorkedTable table{.hasOneNeuron = rowsInStep == 1};
    if (state.rule().learns)
        table.rows = startingRows(state.network());
    bool hasBatches = false;
    while (table.steps < last && (steps || state.progress.stop == Stop::None)) {
        const std::optional<Trace> trace = trainer.traceNext();
        if (!trace || !trace->after.isFinite()) {
            table.remarks.push_back(Message::tr("The run cannot go on after step %1.").arg(table.steps));
            break;
        }
        const Settings& settings = state.stage().settings;
        hasBatches =
            hasBatches || (trainer.state().rule().has(Capability::Batches) && settings["batch"] != 1);
        addWorkedStep(table, state, *trace);
        trainer.advanceTo(++table.steps);
    }
    if (!steps && table.steps == last && state.progress.stop == Stop::None)
        table.remarks.push_back(Message::tr("The run goes on after step %1.").arg(last));
    if (hasBatches)
        table.remarks.push_back(Message::tr("A change of weights is that of a whole batch of samples."));
    if (std::ranges::any_of(run.events, [&](const auto& event) { return event->step < table.steps; }))
        table.remarks.push_back(
            Message::tr("The experiment was edited by hand between some of these steps."));
    return table;
}

std::string workedCsv(const WorkedTable& table, char decimalMark)
{
    Index width = 0;
    for (const WorkedRow& row : table.rows)
        width = std::max({width, row.x.size(), row.weights.size()});
    SheetWriter sheet = SheetWriter::csv(decimalMark);
    for (const std::string name :
         {"step", "sample", "neuron", "x", "s", "y", "d", "error", "delta", "dw", "db", "w", "b"}) {
        const bool isList = name == "x" || name == "dw" || name == "w";
        for (Index j = 1; j <= (isList ? width : 1); ++j)
            sheet.text(isList ? name + std::to_string(j) : name);
    }
    sheet.endRow();
    const auto addList = [&](const Vector& values) {
        for (Index j = 0; j < width; ++j)
            sheet.number(j < values.size() ? values(j) : notANumber);
    };
    for (const WorkedRow& row : table.rows) {
        sheet.number(static_cast<double>(row.step));
        sheet.number(row.sample < 0 ? notANumber : static_cast<double>(row.sample + 1));
        sheet.text(row.neuron);
        addList(row.x);
        for (const double value : {row.s, row.y, row.d, row.error, row.delta})
            sheet.number(value);
        addList(row.weightChange);
        sheet.number(row.biasChange);
        addList(row.weights);
        sheet.number(row.bias);
        sheet.endRow();
    }
    return std::string(byteOrderMark) + sheet.written();
}

} // namespace nc
