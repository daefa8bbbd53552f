// Kohonen's map: Δw = η·h·(x − w), where h falls with the lattice distance from the winner.
#include "core/rules/kohonen/kohonen.h"

#include "core/learning/prototypes.h"
#include "core/rules/catalogue.h"
#include "core/rules/kohonen/maps.h"

#include <unordered_map>
#include <utility>

namespace nc {

Neighbourhood::Neighbourhood(const State& state)
{
    const Settings& settings = state.stage().settings;
    radius = settings["radius"] *
             std::pow(settings["radius_decay"], static_cast<double>(state.progress.stageEpoch));
    gaussian = settings.is("neighbourhood", "gaussian");
}

double Neighbourhood::operator()(double r) const
{
    if (!gaussian || r == 0)
        return r <= radius ? 1 : 0;
    return std::exp(-r * r / (2 * radius * radius));
}

namespace learning {

namespace {
class Kohonen : public LocalLearner {
public:
    using LocalLearner::LocalLearner;

private:
    void learn(int layer, double rate, Trace* trace) override
    {
        const Lattice lattice = network.layers[layer].lattice.value_or(Lattice());
        const NeuronId winner{layer, winnerOf(layer)};
        const Operands before = trace ? operands(*trace->focus) : Operands();
        const Vector& strengths = strengthsAround(winner, lattice);
        for (NeuronId n{layer, 0}; n.index < strengths.size(); ++n.index) {
            if (const double h = strengths(n.index); h > 0)
                forEachWeight(n, [&](double& w, double x) { w += rate * h * (x - w); });
        }
        if (trace)
            describe(*trace, winner, lattice.distance(trace->focus->index, winner.index), rate, before);
    }

    /// h for every neuron. It costs more than the update itself, so it is kept for as long as the radius is.
    const Vector& strengthsAround(NeuronId winner, const Lattice& lattice)
    {
        const Index size = network.layers[winner.layer].size;
        if (std::ssize(m_strengths) * size > 4'000'000)
            m_strengths.clear();
        Vector& strengths = m_strengths[winner.layer * limits::neuronsInLayer + winner.index];
        if (strengths.size() == 0)
            strengths =
                Vector::NullaryExpr(size, [&](Index i) { return m_h(lattice.distance(i, winner.index)); });
        return strengths;
    }

    Index neuronToExplain(int layer) const override { return winnerOf(layer); }

    Index winnerOf(int layer) const { return bestMatch(network.layers[layer], signal.s[layer].row(1)); }

    Verdict endEpoch() override
    {
        const double before = std::exchange(m_h, Neighbourhood(state)).radius;
        if (m_h.radius != before)
            m_strengths.clear();
        return {};
    }

    void describe(Trace& trace, NeuronId winner, double r, double rate, const Operands& before)
    {
        using namespace explain;
        explainWinner(trace, network, winner);
        trace.lines.push_back({Trace::Phase::Compare, Message::tr("Neighbours"),
                               formula("r%1 = %2,   %3 %4,   h = %5")
                                   .arg(subscript(network, *trace.focus))
                                   .arg(r)
                                   .arg(words(Message::tr("radius")))
                                   .arg(m_h.radius)
                                   .arg(m_h(r))});
        weightChange(
            trace, network, R"(η h (\b{x} − \b{w}))",
            formula("%1·%2·(%3 − %4)").arg(rate).arg(m_h(r)).arg(inputTuple(before.x)).arg(tuple(before.w)),
            before.w, operands(*trace.focus).w);
    }

    Neighbourhood m_h{state};
    std::unordered_map<Index, Vector> m_strengths; ///< By winner.
};

std::vector<Message> mapOrder(const Observation& seen)
{
    const Network& network = seen.network();
    const Matrix& x = seen.data().x();
    if (seen.state->progress.stop != Stop::Limit || network.linkCount() != 1 ||
        network.links[0].weights.cols() != x.cols() || x.rows() * network.weightCount() > 20'000'000) {
        return {};
    }
    const Link& link = network.links[0];
    const double error =
        topographicError(network.layers[link.to].lattice.value_or(Lattice()), link.weights, x);
    return {Message::tr("Order: for %1% of the samples, the two nearest neurons touch on the lattice.")
                .arg(std::floor(1000 * (1 - error) + 1e-9) / 10)};
}
} // namespace

Rule kohonen()
{
    const std::vector<Parameter> own{
        {.id = "radius",
         .title = Message::tr("Radius"),
         .help = Message::tr("How far along the lattice the winner's neighbours learn with it."),
         .initial = 1,
         .minimum = 0,
         .sliderHigh = 10},
        {.id = "neighbourhood",
         .title = Message::tr("Neighbours"),
         .help = Message::tr("Whether all within the radius learn alike, or less and less with distance."),
         .kind = Parameter::Kind::Choice,
         .options = {{"bubble", Message::tr("Bubble")}, {"gaussian", Message::tr("Gaussian")}}},
        {.id = "radius_decay",
         .title = Message::tr("Radius decay"),
         .help = Message::tr("The radius is multiplied by this after each epoch."),
         .initial = 1,
         .minimum = 0,
         .maximum = 1,
         .aboveMinimum = true,
         .advanced = true}};
    const auto check = [](const Setup& setup, const Stage& stage) -> std::optional<Problem> {
        return Requirements(setup, stage)
            .inputs()
            .noDelays()
            .eachLayer([](const Layer& layer) { return layer.activation->isCompetitive(); },
                       Message::tr("This rule needs a competitive layer, but layer \"%1\" has: %2."));
    };
    return {.id = "kohonen",
            .title = Message::tr("Kohonen map"),
            .formula = R"(Δ\b{w} = η h (\b{x} − \b{w}))",
            .parameters = parametersWith(own),
            .geometry = Rule::Geometry::Prototype,
            .usualActivation = "competitive",
            .capabilities = {Capability::Neighbourhood},
            .check = check,
            .learner = make<Kohonen>,
            .start =
                [](const Setup&, const Stage&, const Layer& layer) {
                    return layer.net == Layer::Net::Dot ? Start::Unit : Start::NearMean;
                },
            .scale = scaleForMatching,
            .tableSettings = {{"order", "shuffled"}},
            .lossTitle = Message::tr("Mean squared distance"),
            .loss = quantisationLoss,
            .remarks = mapOrder};
}

} // namespace learning
} // namespace nc
