#pragma once

#include "core/rules/gradient/free_weights.h"

#include <memory>
#include <set>

namespace nc {

/// Turns the gradient into a change of the weights. It holds nothing of its own: what must last from one
/// update to the next is in the state's memory, so that rewinding and saving keep it.
class Optimiser {
public:
    Optimiser(State& state, const FreeWeights& weights)
        : state(state), settings(state.stage().settings), weights(weights)
    {
    }
    virtual ~Optimiser() = default;

    /// One update, from each piece's gradient g.
    virtual void step(Tape& tape) = 0;

    /// Drops what other optimisers remember of the weights. It would be stale if they came back.
    void forgetOthers();

    double rate = 0; ///< η

protected:
    /// A number for each weight of a piece, which starts at 0.
    Block remember(const std::string& name, const FreeWeights::Piece& piece);

    State& state;
    const Settings& settings;
    const FreeWeights& weights;

private:
    std::set<std::string, std::less<>> m_own;
};

/// Leaves all but the tiniest values as they are. Without it, the running means of a neuron that has gone
/// silent would fade into subnormal numbers, on which many processors are a hundred times slower.
inline double withoutSubnormals(double value)
{
    return (value + 1e-280) - 1e-280;
}

/// What an optimiser remembers of one weight under this name; 0 if nothing.
double rememberedOf(const State& state, const std::string& name, WeightId weight);

/// One update of a few weights, for the arithmetic on screen.
struct UpdateNumbers {
    const State& state; ///< After it.
    double rate = 0;
    Vector change;
    Message gradient; ///< As a product of numbers, where one sample's make it; else empty.
    /// What was remembered of these weights under a name.
    std::function<Vector(const std::string&)> before;
    std::function<Vector(const std::string&)> after;
};

/// An entry of the catalogue of optimisers.
struct OptimiserKind {
    std::string id;
    Message title;
    std::unique_ptr<Optimiser> (*make)(State&, const FreeWeights&) = nullptr;
    /// Markup for Δw, given that for the gradient.
    Message (*formula)(const Message& gradient, const Settings&) = nullptr;
    /// The same with numbers in it. It may be null or empty.
    Message (*numbers)(const UpdateNumbers&) = nullptr;
    /// What the formula's own symbols mean, if it has any.
    Message (*definitions)(const Message& gradient) = nullptr;
    /// The rate near which one linear neuron with so many weights begins to overflow.
    double (*highestRate)(const Settings&, Index weights) = [](const Settings&, Index) { return infinity; };
};

const std::vector<OptimiserKind>& optimiserKinds();
/// The one that a gradient stage's settings choose.
const OptimiserKind& optimiserOf(const Settings& settings);

namespace optimisers {
template <class ConcreteOptimiser>
std::unique_ptr<Optimiser> make(State& state, const FreeWeights& weights)
{
    return std::make_unique<ConcreteOptimiser>(state, weights);
}

OptimiserKind descent();
OptimiserKind adam();
} // namespace optimisers

} // namespace nc
