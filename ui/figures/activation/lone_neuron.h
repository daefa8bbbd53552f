#pragma once

#include "core/experiment/draft.h"
#include "ui/session/scene.h"

namespace nc {

/// A neuron of a small network that does not learn, whose every neuron is fed by the same few inputs alone.
/// Its input is the one set by hand.
struct LoneNeuron {
    static constexpr Index mostInputs = 4;
    static constexpr Index mostNeurons = 6;

    /// Whether the scene's network is such a one.
    static bool suits(const Scene& scene);
    /// All of its neurons, layer by layer.
    static std::vector<LoneNeuron> allOf(const Scene& scene);

    /// The neuron in focus, unless another is named. The scene must suit.
    explicit LoneNeuron(const Scene& scene, std::optional<NeuronId> neuron = std::nullopt);

    /// The outputs for other inputs, a row each.
    Eigen::VectorXd outputsAt(const Matrix& inputs) const;
    /// The present input with its first component replaced by each of these in turn.
    Matrix alongFirstInput(const Eigen::VectorXd& values) const;
    WeightId wire(Index input) const { return {id, link, input}; }

    void setInput(Draft& draft, Index input, double value) const;
    /// Moves the input by the shortest way that gives this sum, if there is one.
    void setSum(Draft& draft, double sum) const;

    std::shared_ptr<const State> state;
    NeuronId id;
    int link;
    Activation f;
    bool isRadial;
    Vector x;
    Vector w;
    std::optional<double> b;
    double s = 0;
    double y = 0;
};

/// "x" or "x_2", as markup without dollar signs.
QString indexedSymbol(const QString& letter, Index index, Index count);

} // namespace nc
