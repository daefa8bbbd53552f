// Gradient descent with momentum: Δw(t) = −η·g + μ·Δw(t − 1).
#include "core/learning/folding.h"
#include "core/rules/gradient/optimiser.h"

namespace nc::optimisers {

namespace {
class Descent : public Optimiser {
public:
    Descent(State& state, const FreeWeights& weights) : Optimiser(state, weights)
    {
        for (const FreeWeights::Piece& piece : weights)
            m_pieces.emplace_back(piece, m_momentum > 0 ? remember("velocity", piece) : Block());
    }

    void step(Tape& tape) override
    {
        const auto withMomentum = [this](double& w, double g, double& change) {
            change = withoutSubnormals(-rate * g + m_momentum * change);
            w += change;
        };
        for (const auto& [piece, lastChange] : m_pieces) {
            if (m_momentum > 0)
                tape.forEach(withMomentum, piece.w, piece.g, lastChange);
            else
                tape.descend(piece.w, &rate, piece.g); // w −= η·g
        }
    }

private:
    const double m_momentum = settings["momentum"];
    std::vector<std::pair<FreeWeights::Piece, Block>> m_pieces;
};

Message descentNumbers(const UpdateNumbers& update)
{
    using namespace explain;
    const double momentum = update.state.stage().settings["momentum"];
    const Vector last = update.before("velocity");
    if (momentum == 0)
        return update.gradient.empty() ? Message() : formula("−%1·%2").arg(update.rate).arg(update.gradient);
    return formula("%1 + %2·%3").arg(tuple(update.change - momentum * last)).arg(momentum).arg(tuple(last));
}
} // namespace

OptimiserKind descent()
{
    return {.id = "descent",
            .title = Message::tr("Plain descent"),
            .make = make<Descent>,
            .formula =
                [](const Message& gradient, const Settings& settings) {
                    return explain::formula(settings["momentum"] > 0 ? R"(−η %1 + μ Δ\b{w}(t − 1))" : "−η %1")
                        .arg(gradient);
                },
            .numbers = descentNumbers,
            // Standardised inputs have a length of about √n, and the limit of LMS is 2/n.
            .highestRate =
                [](const Settings& settings, Index weights) {
                    return (1 - settings["momentum"]) / static_cast<double>(weights);
                }};
}

} // namespace nc::optimisers
