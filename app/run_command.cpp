#include "app/options.h"
#include "app/output.h"
#include "core/learning/probe.h"
#include "core/learning/rule.h"
#include "core/network/ticks.h"
#include "core/rules/run/run.h"
#include "core/training/trainer.h"
#include "ui/files/text_file.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
constexpr Index mostPrintedValues = 5'000'000;

void expectValues(const char* option, const Vector& values, Index size)
{
    if (values.size() != size) {
        throw UsageError(Message::tr("--%1 has %n value(s), but the network takes %2", nullptr, values.size())
                             .arg(std::string(option))
                             .arg(size));
    }
}

/// The same network with no learning, under the input and state of the command line.
Setup tickingSetup(const State& state, const QCommandLineParser& parser)
{
    Setup setup = state.setup;
    if (state.rule().learns) {
        setup.plan = {Stage("run")};
        setup.plan.front().settings.set("seed", state.stage().settings["seed"]);
    } else {
        setup.plan = {state.stage()};
    }
    if (const auto input = numbersOption(parser, "input")) {
        // In the data's own units, as a row of the table would be.
        expectValues("input", *input, probeRow(setup).size());
        setProbeRow(setup, *input);
    }
    if (const auto outputs = numbersOption(parser, "state")) {
        expectValues("state", *outputs, setup.network.outputSize());
        setup.probe.state = *outputs;
    }
    return setup;
}

/// A row a tick. Unlike a trainer, it goes on through an overflow.
Matrix outputsOfTicks(const Setup& setup, Step ticks)
{
    const Wiring wiring(setup.network);
    const auto seed = static_cast<std::uint64_t>(setup.stage(0).settings["seed"]);
    Signals signal = runningSignals({.setup = setup});
    Matrix states(ticks, setup.network.outputSize());
    for (Step tick = 0; tick < ticks; ++tick) {
        computeTick(setup.network, wiring, signal, tick, seed);
        states.row(tick) = signal.outputs(wiring, 1, 1);
        signal.carryOver(1);
    }
    return states;
}

Message endOfTicks(Stop stop)
{
    if (stop == Stop::Converged)
        return Message::tr("Settled.");
    if (stop == Stop::Cycle)
        return Message::tr("The outputs repeat in a cycle.");
    return stop == Stop::Diverged ? Message::tr("The outputs overflow.") : Message::tr("Not settled yet.");
}

void tick(const QCommandLineParser& parser)
{
    const std::optional<Step> ticks = countOption(parser, "ticks");
    const Setup setup = tickingSetup(openingState(loadExperiment(parser).run), parser);
    Trainer trainer{Run(setup)};
    if (trainer.problem())
        throw Error(aboutFile(experimentPath(parser), trainer.problem()->message));
    const Step most = std::max<Step>(mostPrintedValues / setup.network.outputSize(), 1);
    if (ticks > most)
        throw UsageError(
            Message::tr("--ticks is %1, and the limit for this network is %2").arg(*ticks).arg(most));
    trainer.advanceTo(ticks.value_or(most), ticks ? Trainer::Stops::Ignore : Trainer::Stops::Obey);
    const Progress& progress = trainer.state().progress;
    const Matrix states = setup.data->inOwnUnits(outputsOfTicks(setup, ticks.value_or(progress.step)));

    if (parser.isSet("json")) {
        printResult({{"stopped", stopId(progress.stop)}, {"states", rowsJson(states)}});
        return;
    }
    std::vector<QStringList> rows(states.rows());
    for (Index i = 0; i < states.rows(); ++i)
        rows[i] = QStringList(plain(Message::tr("Tick %1:").arg(i + 1))) + cellsOf(states.row(i));
    printColumns(rows);
    printLine(endOfTicks(progress.stop));
}

void declareRun(QCommandLineParser& parser)
{
    declareExperimentOptions(parser);
    declareOption(parser, {"input"}, "V",
                  Message::tr("The input to hold, such as 1,-1, in the data's units."));
    declareOption(parser, {"state"}, "V", Message::tr("The outputs before the first tick."));
    declareOption(parser, {"ticks"}, "N", Message::tr("Ticks exactly N times, settled or not."));
}
} // namespace

Command runCommand()
{
    return {.id = "run",
            .arguments = "FILE",
            .summary = Message::tr("Ticks a network without learning, until it settles."),
            .declare = declareRun,
            .run = tick};
}

} // namespace nc
