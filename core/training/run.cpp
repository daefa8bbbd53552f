#include "core/training/run.h"

#include "core/rules/repeats.h"

namespace nc {

namespace {
bool runCanContinue(const Setup& before, const Setup& after)
{
    const auto sameWork = [](const Stage& a, const Stage& b) {
        return a.rule == b.rule && a.layers == b.layers;
    };
    const auto stagesOf = [](const Setup& setup) {
        return setup.plan.empty() ? Plan{setup.stage(0)} : setup.plan;
    };
    return before.network.hasShapeOf(after.network) &&
           std::ranges::equal(stagesOf(before), stagesOf(after), sameWork) &&
           before.data->x().cols() == after.data->x().cols();
}
} // namespace

void Event::applyTo(State& state) const
{
    if (network)
        state.setup.network = *network;
    if (data)
        state.setup.data = data;
    if (plan)
        state.setup.plan = *plan;
    if (probe)
        state.setup.probe = *probe;
    // What was learnt about converging or repeating before the edit no longer holds.
    state.progress.stop = Stop::None;
    state.progress.changed = state.progress.position > 0;
    forgetRepeats(state.memory);
}

Run Run::edited(const State& now, Setup wanted) const
{
    const Step step = now.progress.step;
    if (step == 0 || !runCanContinue(now.setup, wanted))
        return Run(std::move(wanted));

    Run result = *this;
    std::erase_if(result.events, [step](const auto& event) { return event->step > step; });
    Event event{.step = step};
    if (!result.events.empty() && result.events.back()->step == step) {
        event = *result.events.back();
        result.events.pop_back();
    }
    if (wanted.network != now.setup.network)
        event.network = std::move(wanted.network);
    if (wanted.data != now.setup.data)
        event.data = wanted.data;
    if (wanted.plan != now.setup.plan)
        event.plan = std::move(wanted.plan);
    if (wanted.probe != now.setup.probe)
        event.probe = std::move(wanted.probe);

    if (saved && saved->progress.step == step) {
        State state = *saved;
        event.applyTo(state);
        result.saved = std::make_shared<const State>(std::move(state));
    } else if (saved && saved->progress.step > step) {
        result.saved = nullptr;
    }
    result.events.push_back(std::make_shared<const Event>(std::move(event)));
    return result;
}

Step Run::landmarkAfter(Step step) const
{
    const auto event = std::ranges::upper_bound(events, step, {}, &Event::step);
    const Step next = event == events.end() ? std::numeric_limits<Step>::max() : (*event)->step;
    return saved && saved->progress.step > step ? std::min(next, saved->progress.step) : next;
}

void Run::arrive(State& state) const
{
    const Step now = state.progress.step;
    const auto event = std::ranges::lower_bound(events, now, {}, &Event::step);
    if (saved && saved->progress.step == now)
        state = *saved;
    else if (event != events.end() && (*event)->step == now)
        (*event)->applyTo(state);
}

Run Run::restarted(const State& now) const
{
    Setup setup = now.setup;
    // Wires that the user cut or added stay so; those that training pruned or grew do not.
    const Network* edited = &start->network;
    for (const auto& event : events) {
        if (event->step <= now.progress.step && event->network && event->network->hasShapeOf(start->network))
            edited = &*event->network;
    }
    Network& network = setup.network = *edited;
    for (int k = 0; k < network.linkCount(); ++k) {
        Link& link = network.links[k];
        const Link& first = start->network.links[k];
        for (Index i = 0; !link.frozen && i < link.weights.rows(); ++i) {
            for (Index j = 0; j < link.weights.cols(); ++j) {
                if (link.has(i, j) && first.has(i, j))
                    link.weights(i, j) = first.weights(i, j);
            }
        }
    }
    for (int i = 0; i < network.layerCount(); ++i) {
        if (network.layers[i].learnsBias())
            network.layers[i].bias = start->network.layers[i].bias;
    }
    return Run(std::move(setup));
}

} // namespace nc
