#include "core/training/run.h"

#include "core/learning/repeats.h"
#include "core/learning/rule.h"
#include "core/training/start.h"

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

void copyFrozenWeights(const Network& from, Network& to)
{
    for (int k = 0; k < to.linkCount(); ++k) {
        if (to.links[k].frozen)
            to.links[k] = from.links[k];
    }
    for (const WeightId weight : to.singlyFrozen())
        to.weight(weight) = from.weight(weight);
}

/// The layer of another network that has this one's name, or else its place; −1 if there is none.
int counterpartOf(const Network& network, int layer, const Network& other)
{
    const int namesake = other.layerNamed(network.layers[layer].name);
    return namesake < 0 && other.layerCount() == network.layerCount() ? layer : namesake;
}

/// As far as both networks have them.
void copyFreeWeights(const Network& from, Network& to)
{
    for (int k = 0; k < to.linkCount(); ++k) {
        Link& link = to.links[k];
        const auto isAlike = [&](const Link& other) {
            return other.from == counterpartOf(to, link.from, from) &&
                   other.to == counterpartOf(to, link.to, from) && other.delayed == link.delayed;
        };
        const auto old = k < from.linkCount() && isAlike(from.links[k])
                             ? from.links.begin() + k
                             : std::ranges::find_if(from.links, isAlike);
        if (link.frozen || old == from.links.end())
            continue;
        for (Index i = 0; i < std::min(link.weights.rows(), old->weights.rows()); ++i) {
            for (Index j = 0; j < std::min(link.weights.cols(), old->weights.cols()); ++j) {
                if (link.has(i, j) && old->has(i, j) && !link.frozenWires.contains({i, j}))
                    link.weights(i, j) = old->weights(i, j);
            }
        }
    }
    for (int i = 0; i < to.layerCount(); ++i) {
        if (const int old = counterpartOf(to, i, from); old >= 0 && to.layers[i].learnsBias()) {
            const Index size = std::min(to.layers[i].bias.size(), from.layers[old].bias.size());
            for (Index j = 0; j < size; ++j) {
                if (!to.layers[i].frozenBiases.contains(j))
                    to.layers[i].bias(j) = from.layers[old].bias(j);
            }
        }
    }
}
} // namespace

Event Event::between(const Setup& before, const Setup& after)
{
    Event event;
    if (after.network != before.network)
        event.network = NetworkChange::between(before.network, after.network);
    if (after.data != before.data)
        event.data = DataChange::between(before.data->dataset(), after.data->dataset());
    if (after.plan != before.plan)
        event.plan = after.plan;
    if (after.probe != before.probe)
        event.probe = after.probe;
    return event;
}

void Event::append(Event next)
{
    if (next.network)
        network = network ? network->followedBy(*std::move(next.network)) : std::move(next.network);
    if (next.data)
        data = data ? data->followedBy(*next.data) : std::move(next.data);
    if (next.plan)
        plan = std::move(next.plan);
    if (next.probe)
        probe = std::move(next.probe);
}

void Event::applyTo(State& state) const
{
    if (network)
        network->applyTo(state.setup.network);
    if (data)
        state.setup.data = share(data->appliedTo(state.data().dataset()));
    if (plan)
        state.setup.plan = *plan;
    if (probe)
        state.setup.probe = *probe;
    // What was learnt about converging or repeating before the edit no longer holds.
    state.progress.stop = Stop::None;
    state.progress.changed = state.progress.position > 0;
    forgetRepeats(state.memory);
}

Setup Run::setupAt(const State& now) const
{
    Setup setup = now.setup;
    bool hasLearnt = false;
    for (int stage = 0; stage <= now.progress.stage; ++stage)
        hasLearnt = hasLearnt || setup.stage(stage).rule->learns;
    if (now.progress.step > 0 && hasLearnt && !setup.isTrained())
        setup.untrained = std::make_shared<const Network>(start->network);
    return setup;
}

Run Run::edited(const State& now, Setup wanted) const
{
    const Step step = now.progress.step;
    if (step == 0 || !runCanContinue(now.setup, wanted)) {
        if (!wanted.isTrained() && wanted.data != now.setup.data)
            wanted.data = remeasured(wanted.data);
        return Run(std::move(wanted));
    }

    Run result = *this;
    result.unrenamed = nullptr;
    std::erase_if(result.events, [step](const auto& event) { return event->step > step; });
    const Event change = Event::between(now.setup, wanted);
    if (saved && saved->progress.step == step) {
        State state = *saved;
        change.applyTo(state);
        result.saved = std::make_shared<const State>(std::move(state));
    } else if (saved && saved->progress.step > step) {
        result.saved = nullptr;
    }
    Event event{.step = step};
    if (!result.events.empty() && result.events.back()->step == step) {
        event = *result.events.back();
        result.events.pop_back();
    }
    event.append(change);
    result.events.push_back(std::make_shared<const Event>(std::move(event)));
    return result;
}

Step Run::partingFrom(const Run& other) const
{
    if (start != other.start && *start != *other.start)
        return 0;
    Step step = std::numeric_limits<Step>::max();
    const auto [mine, theirs] = std::ranges::mismatch(events, other.events);
    if (mine != events.end())
        step = (*mine)->step;
    return theirs == other.events.end() ? step : std::min(step, (*theirs)->step);
}

Index Run::bytesBeyond(const Run& other) const
{
    Index bytes = std::ssize(events) * Index{sizeof(events[0])};
    if (start != other.start)
        bytes += bytesOf(start->network) + (start->data == other.start->data ? 0 : start->data->bytes());
    if (start->untrained && start->untrained != other.start->untrained)
        bytes += bytesOf(*start->untrained);
    if (saved && saved != other.saved)
        bytes += bytesOf(saved->network()) + (saved->setup.data == start->data ? 0 : saved->data().bytes());
    for (auto own = std::ranges::mismatch(events, other.events).in1; own != events.end(); ++own) {
        const Event& event = **own;
        bytes += (event.network ? event.network->bytes() : 0) + (event.data ? event.data->bytes() : 0);
    }
    return bytes;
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
    Setup setup = setupAt(now);
    // Wires that the user cut or added stay so; those that training pruned or grew do not.
    Network& network = setup.network = start->network;
    for (const auto& event : events) {
        if (event->step <= now.progress.step && event->network && event->network->frame.hasShapeOf(network))
            event->network->applyTo(network);
    }
    if (now.network().hasShapeOf(network))
        copyFrozenWeights(now.network(), network);
    // With nothing to learn, the weights are all that there is, however they came about.
    if (start->isTrained() && setup.learns())
        forgetWeights(setup);
    copyFreeWeights(start->isTrained() && setup.learns() ? *start->untrained : start->network, network);
    if (setup.learns())
        noteFreshWeights(setup);
    drawMissingWeights(setup);
    return Run(std::move(setup));
}

} // namespace nc
