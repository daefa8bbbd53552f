// Adam: Δw = −η·m̂/(√v̂ + ε), where m and v are running means of g and g². They start from 0, so after t
// updates they are corrected to m̂ = m/(1 − β₁ᵗ) and v̂ = v/(1 − β₂ᵗ).
#include "core/learning/explain.h"
#include "core/rules/gradient/optimiser.h"

namespace nc::optimisers {

namespace {
constexpr double beta1 = 0.9;
constexpr double beta2 = 0.999;
constexpr double epsilon = 1e-8;

double runningMean(double mean, double beta, double latest)
{
    return withoutSubnormals(beta * mean + (1 - beta) * latest);
}

class Adam : public Optimiser {
public:
    Adam(State& state, const FreeWeights& weights) : Optimiser(state, weights)
    {
        for (const FreeWeights::Piece& piece : weights) {
            const bool differ = updateCountsDiffer(piece);
            m_means.push_back({piece, remember("mean", piece), remember("square", piece),
                               differ ? remember("mean_fill", piece) : Block(),
                               differ ? remember("square_fill", piece) : Block()});
        }
    }

    void step(Tape& tape) override
    {
        tape.call([this] { update(); });
    }

private:
    void update()
    {
        const auto change = [rate = rate](double& w, double g, double& m, double& v, double mCorrection,
                                          double vCorrection) {
            m = runningMean(m, beta1, g);
            v = runningMean(v, beta2, g * g);
            const double mHat = m * mCorrection;
            const double vHat = v * vCorrection;
            w -= rate * mHat / (std::sqrt(vHat) + epsilon);
        };
        const double t = m_updates += 1;
        const double mCorrection = 1 / (1 - std::pow(beta1, t));
        const double vCorrection = 1 / (1 - std::pow(beta2, t));
        const auto withCommonT = [=](double& w, double g, double& m, double& v) {
            change(w, g, m, v, mCorrection, vCorrection);
        };
        // Weights that joined late have a t of their own. 1 − βᵗ is then kept as the running mean of 1.
        const auto withOwnT = [=](double& w, double g, double& m, double& v, double& mFill, double& vFill) {
            mFill = runningMean(mFill, beta1, 1);
            vFill = runningMean(vFill, beta2, 1);
            change(w, g, m, v, 1 / mFill, 1 / vFill);
        };
        for (const auto& [piece, m, v, mFill, vFill] : m_means) {
            if (mFill.data)
                forEachElement(withOwnT, piece.w, piece.g, m, v, mFill, vFill);
            else
                forEachElement(withCommonT, piece.w, piece.g, m, v);
        }
    }

    struct Means {
        FreeWeights::Piece piece;
        Block m;
        Block v;
        Block mFill; ///< 1 − βᵗ for each weight's own t, only where those differ.
        Block vFill;
    };

    /// Whether some of a piece's weights joined late, by growing or by being unfrozen. When they first do,
    /// this notes the t of the others.
    bool updateCountsDiffer(const FreeWeights::Piece& piece)
    {
        const Matrix* old = state.remembered("mean/" + piece.name);
        if (state.remembered("mean_fill/" + piece.name))
            return true;
        if (m_updates == 0 || (old && old->size() == piece.w.size()))
            return false;
        for (const auto& [name, beta] : {std::pair("mean_fill/", beta1), std::pair("square_fill/", beta2)})
            state.remember(name + piece.name, old ? old->rows() : 0, old ? old->cols() : 0,
                           1 - std::pow(beta, m_updates));
        return true;
    }

    double& m_updates = state.remember("updates", 1, 1)(0); ///< t
    std::vector<Means> m_means;
};

Message adamNumbers(const UpdateNumbers& update)
{
    using namespace explain;
    const double t = (*update.state.remembered("updates"))(0);
    const auto corrected = [&](const std::string& name, double beta) -> Vector {
        const Vector ownFill = update.after(name + "_fill");
        return update.after(name).array() /
               (ownFill.array() > 0).select(ownFill.array(), 1 - std::pow(beta, t));
    };
    return formula("−%1·%2/%3")
        .arg(update.rate)
        .arg(tuple(corrected("mean", beta1)))
        .arg(tuple(corrected("square", beta2).array().sqrt() + epsilon));
}

Message adamDefinitions(const Message& gradient)
{
    return explain::formula(R"(\t{Adam:}  \hat{\b{m}}, \hat{\b{v}}  %1  \b{g}, \b{g}^2,   \b{g} = %2)")
        .arg(explain::words(Message::tr("are running means of")))
        .arg(gradient);
}
} // namespace

OptimiserKind adam()
{
    return {.id = "adam",
            .title = Message::tr("Adam"),
            .make = make<Adam>,
            .formula =
                [](const Message&, const Settings&) {
                    return explain::formula(R"(−η \hat{\b{m}}/(\sqrt{\hat{\b{v}}} + ε))");
                },
            .numbers = adamNumbers,
            .definitions = adamDefinitions};
}

} // namespace nc::optimisers
