#pragma once

#include "core/data/data_change.h"
#include "core/learning/state.h"
#include "core/network/network_change.h"

namespace nc {

/// An edit made part-way through a run. It takes effect as soon as its step is reached.
struct Event {
    Step step = 0;
    std::optional<NetworkChange> network;
    std::optional<DataChange> data;
    std::optional<Plan> plan;
    std::optional<Probe> probe;

    /// What differs between two setups whose networks have one shape.
    static Event between(const Setup& before, const Setup& after);
    /// Makes this the two edits as one.
    void append(Event next);
    void applyTo(State& state) const;
};

/// All that decides a run. Copies share their parts, and two runs agree wherever their pointers do.
struct Run {
    Run() : Run(Setup()) {}
    explicit Run(Setup setup) : start(std::make_shared<const Setup>(std::move(setup))) {}

    /// The setup at `now`, for an edit to start from. It knows if its weights have been trained.
    Setup setupAt(const State& now) const;
    /// The run in which the setup at `now` is `wanted` instead. An edit that keeps the shape becomes an
    /// event, in place of any later ones; any other starts a new run from `wanted`.
    Run edited(const State& now, Setup wanted) const;
    /// A run from the untrained weights, with the data, settings and activations that `now` has.
    Run restarted(const State& now) const;

    /// The first step at which another run differs from this one; the largest Step if it never does.
    Step partingFrom(const Run& other) const;
    /// About how much memory it takes that it does not share with another.
    Index bytesBeyond(const Run& other) const;

    /// The first step after `step` that has an edit or the saved state; the largest Step if there is none.
    Step landmarkAfter(Step step) const;
    bool hasLandmarkAt(Step step) const { return landmarkAfter(step - 1) == step; }
    /// Applies what the run holds for the step that training has just brought `state` to, if anything.
    void arrive(State& state) const;

    bool differsOnlyInNames(const Run& other) const
    {
        return (unrenamed ? *unrenamed : *this) == (other.unrenamed ? *other.unrenamed : other);
    }
    bool operator==(const Run&) const = default;

    std::shared_ptr<const Setup> start;
    std::vector<std::shared_ptr<const Event>> events; ///< In order, at most one a step, none at step 0.
    /// The state stored in a file. It overrules a replay, which another processor may round differently.
    std::shared_ptr<const State> saved;
    /// If it differs from an earlier run only in names, that run.
    std::shared_ptr<const Run> unrenamed;
};

} // namespace nc
