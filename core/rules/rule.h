#pragma once

#include "core/network/signals.h"
#include "core/training/start.h"

namespace nc {

class Learner;
struct Evaluation;
struct Snapshot;

/// An entry of the catalogue of learning rules.
struct Rule {
    /// What a neuron's weights mean, which decides how they are best drawn.
    enum class Geometry {
        Boundary,  ///< The normal of a line that divides the inputs.
        Direction, ///< A direction that turns toward the inputs.
        Prototype, ///< A typical input, among rivals.
        Dynamics,  ///< Couplings of a network that runs in time.
    };
    /// The loss of one sample, given its row of the signals.
    using Loss = std::function<double(const Signals&, Index row, Index sample)>;
    /// A loss that leaves its sample out of the mean.
    static constexpr double notCounted = -infinity;

    std::string id;
    Message title;
    std::string formula;
    std::vector<Parameter> parameters;
    Geometry geometry = Geometry::Boundary;
    std::string usualActivation = "linear"; ///< For a network that is adapted to it.
    bool learns = true;
    bool takesTargets = false;
    bool needsZeroTarget = false; ///< "No" must be coded as 0, never −1.
    bool readsSeries = false;     ///< With delays, the rows are ticks in turn.
    bool countsErrors = false;    ///< Its progress is told in misclassified samples rather than loss.

    /// Says what it cannot train. The network is sound, and the data fits its inputs.
    std::optional<Problem> (*check)(const Setup&, const Stage&) = nullptr;
    std::unique_ptr<Learner> (*learner)(State&) = nullptr;
    Start (*start)(const Setup&, const Stage&, const Layer&) = [](const Setup&, const Stage&, const Layer&) {
        return Start::Zero;
    };
    /// How a table must be scaled, and the settings that suit one.
    Scale (*scale)(const Network&) = [](const Network&) { return Scale::Standardise; };
    std::vector<std::pair<std::string, std::string>> tableSettings;

    Message lossTitle;
    Loss (*loss)(const State&, const Wiring&) = nullptr;
    /// Words for Stop::Converged and Stop::Cycle, if its learner ever reports them.
    Message (*verdict)(const State&, const Evaluation&) = [](const State&, const Evaluation&) {
        return Message();
    };
    std::vector<Message> (*remarks)(const Snapshot&) = nullptr;
    /// Numbers worth keeping at each moment of the run.
    Vector (*readings)(const State&) = nullptr;
};

const std::vector<Rule>& rules();

/// ½Σ(y − d)² over the outputs; not counted where no targets fit.
Rule::Loss outputLoss(const State& state, const Wiring& wiring);

} // namespace nc
