#include "core/file/run_json.h"

#include "core/file/data_json.h"
#include "core/file/network_json.h"
#include "core/file/settings_json.h"

namespace nc {

namespace {
constexpr Step lastStep = 1'000'000'000'000;
/// Features and class codes take more memory than their text does.
constexpr Index mostCellsInEvents = 100'000'000;

Event readChanges(const Field& field, const Network& before)
{
    Event event{.step = field["step"].whole(1, lastStep)};
    if (field.find("layers") || field.find("links"))
        event.network = readNetwork(field, Weights::Required);
    if (const auto data = field.find("data"))
        event.data = share(readData(*data, event.network ? *event.network : before, {}).dataset);
    if (const auto plan = field.find("training"))
        event.plan = readPlan(*plan);
    if (const auto probe = field.find("probe"))
        event.probe = readProbe(*probe);
    return event;
}

void writeChanges(const Event& event, Json& object)
{
    if (event.network)
        writeNetwork(*event.network, object);
    if (event.data)
        object["data"] = dataJson(event.data->dataset());
    if (event.plan)
        object["training"] = planJson(*event.plan);
    if (event.probe)
        object["probe"] = {{"input", listJson(event.probe->input)}, {"state", listJson(event.probe->state)}};
}

/// The whole network, and those other parts that differ from `before`.
Event changesBetween(const Setup& before, const Setup& after)
{
    Event event{.network = after.network};
    if (after.data != before.data)
        event.data = after.data;
    if (after.plan != before.plan)
        event.plan = after.plan;
    if (after.probe != before.probe)
        event.probe = after.probe;
    return event;
}

/// The start with the edits up to a step, and no training.
State editedStart(const Run& run, Step step)
{
    State state{.setup = *run.start};
    for (const auto& event : run.events) {
        if (event->step <= step)
            event->applyTo(state);
    }
    return state;
}

Stop readStop(const Field& field)
{
    Field::Names names;
    for (const Stop stop : {Stop::None, Stop::Converged, Stop::Cycle, Stop::Limit, Stop::Diverged})
        names.push_back(stopId(stop));
    return field.choice<Stop>(names);
}

State readSaved(const Field& field, const Run& run)
{
    field.allowKeys({"step", "epoch", "stage", "stage_epoch", "position", "changed", "stopped", "layers",
                     "links", "data", "training", "probe", "memory"});
    const Step step = field["step"].whole(1, lastStep);
    State state = editedStart(run, step);
    readChanges(field, state.network()).applyTo(state);
    const Index lastStage = std::max<Index>(std::ssize(state.setup.plan) - 1, 0);
    const Step epoch = field["epoch"].whole(0, step);
    state.progress = {.step = step,
                      .epoch = epoch,
                      .stage = static_cast<int>(field["stage"].whole(0, lastStage)),
                      .stageEpoch = field["stage_epoch"].whole(0, epoch),
                      .position = field["position"].whole(0, step),
                      .changed = field.flag("changed"),
                      .stop = readStop(field["stopped"])};
    // A learner checks the shape of whatever it finds here.
    if (const auto memory = field.find("memory")) {
        for (const auto& [name, rows] : memory->members())
            state.memory[name] = rows.rows();
    }
    return state;
}

Json savedJson(const Run& run, const State& state)
{
    const Progress& progress = state.progress;
    Json json{{"step", progress.step},           {"epoch", progress.epoch},
              {"stage", progress.stage},         {"stage_epoch", progress.stageEpoch},
              {"position", progress.position},   {"changed", progress.changed},
              {"stopped", stopId(progress.stop)}};
    writeChanges(changesBetween(editedStart(run, progress.step).setup, state.setup), json);
    for (const auto& [name, rows] : state.memory)
        json["memory"][name] = rowsJson(rows);
    return json;
}
} // namespace

Probe readProbe(const Field& field)
{
    field.allowKeys({"input", "state"});
    const auto part = [&](const char* key) { return field.find(key) ? field[key].numbers() : Vector(); };
    return {.input = part("input"), .state = part("state")};
}

void readCourse(const Field& object, Run& run)
{
    const auto events = object.find("events");
    Index cells = 0;
    for (Index i = 0; events && i < events->size(); ++i) {
        const Field field = events->item(i);
        field.allowKeys({"step", "layers", "links", "data", "training", "probe"});
        Event event = readChanges(field, run.start->network);
        if (!run.events.empty() && event.step <= run.events.back()->step)
            throw field["step"].mustBe(Message::tr("later than step %1").arg(run.events.back()->step));
        cells += event.data ? event.data->x().size() + event.data->codes().size() : 0;
        if (cells > mostCellsInEvents)
            throw field.fault(
                Message::tr("the events hold more than %1 values of data").arg(mostCellsInEvents));
        run.events.push_back(std::make_shared<const Event>(std::move(event)));
    }
    if (const auto saved = object.find("saved"))
        run.saved = std::make_shared<const State>(readSaved(*saved, run));
}

void writeRun(const Run& run, const State& state, Json& object)
{
    Event start = changesBetween({}, *run.start);
    if (start.data->size() == 0 && start.data->x().cols() == 0)
        start.data = nullptr;
    writeChanges(start, object);
    for (const auto& event : run.events) {
        Json json{{"step", event->step}};
        writeChanges(*event, json);
        object["events"].push_back(std::move(json));
    }
    if (state.progress.step > 0)
        object["saved"] = savedJson(run, state);
}

} // namespace nc
