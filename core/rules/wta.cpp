// Winner takes all: only the best-matching neuron learns, by Δw = η(x − w).
#include "core/learning/prototypes.h"
#include "core/rules/catalogue.h"

namespace nc::learning {

namespace {
class WinnerTakesAll : public LocalLearner {
public:
    explicit WinnerTakesAll(State& state) : LocalLearner(state), m_tallies(network.layers.size())
    {
        for (const int layer : trained) {
            const Layer& l = network.layers[layer];
            m_tallies[layer] = {
                &state.remember("wins/" + l.name, 1, l.size),
                &state.remember("share/" + l.name, 1, l.size, 1.0 / static_cast<double>(l.size))};
        }
    }

private:
    struct Tally {
        Matrix* wins = nullptr;
        Matrix* share = nullptr; ///< A running mean of each neuron's wins.
    };

    void learn(int layer, double rate, Trace* trace) override
    {
        const NeuronId winner{layer, winnerOf(layer)};
        const Operands before = trace ? operands(winner) : Operands();

        forEachWeight(winner, [rate](double& w, double x) { w += rate * (x - w); });

        if (trace)
            describe(*trace, winner, rate, before);
        if (m_renormalises)
            renormalise(winner);
        const Tally& tally = m_tallies[layer];
        (*tally.wins)(winner.index) += 1;
        if (m_hasConscience) {
            *tally.share *= 1 - m_shareRate;
            (*tally.share)(winner.index) += m_shareRate;
            // Unchanged weights do not mean convergence while the conscience is building up.
            state.progress.changed = true;
        }
    }

    Index neuronToExplain(int layer) const override { return winnerOf(layer); }

    /// DeSieno's conscience adds C(p − 1/S) to the squared distance of a neuron that wins a
    /// share p of the time; for unit vectors the squared distance is 2 − 2s.
    Index winnerOf(int layer) const
    {
        const Layer& l = network.layers[layer];
        const auto s = signal.s[layer].row(1);
        if (!m_hasConscience)
            return bestMatch(l, s);
        const Vector squared = l.net == Layer::Net::Distance ? Vector(s.cwiseAbs2()) : Vector(-2 * s);
        Index winner = 0;
        (squared + m_strength * *m_tallies[layer].share).minCoeff(&winner);
        return winner;
    }

    void renormalise(NeuronId neuron)
    {
        double squared = 0;
        forEachWeight(neuron, [&](double w, double) { squared += w * w; });
        if (squared > 0)
            forEachWeight(neuron, [length = std::sqrt(squared)](double& w, double) { w /= length; });
    }

    Verdict endEpoch() override { return settledVerdict(); }

    void describe(Trace& trace, NeuronId winner, double rate, const Operands& before)
    {
        using namespace explain;
        const Index best = bestMatch(network.layers[winner.layer], signal.s[winner.layer].row(1));
        explainWinner(trace, network, {winner.layer, best});
        if (best != winner.index) {
            const Matrix& share = *m_tallies[winner.layer].share;
            trace.lines.push_back(
                {Trace::Phase::Compare, Message::tr("Conscience"),
                 words(Message::tr("It has won %1% of late, so it yields to neuron %2 (%3%).")
                           .arg(std::lround(100 * share(best)))
                           .arg(winner.index + 1)
                           .arg(std::lround(100 * share(winner.index))))});
        }
        trace.focus = winner;
        weightChange(trace, network, R"(η(\b{x} − \b{w}))",
                     formula("%1·(%2 − %3)").arg(rate).arg(inputTuple(before.x)).arg(tuple(before.w)),
                     before.w, operands(winner).w);
        if (Message& text = trace.lines.back().formula; m_renormalises)
            text = formula("%1,  %2").arg(text).arg(words(Message::tr("then back to length 1")));
    }

    const bool m_renormalises = settings["renormalise"] != 0;
    const bool m_hasConscience = settings["conscience"] != 0;
    const double m_strength = settings["conscience_strength"];
    const double m_shareRate = settings["conscience_rate"];
    std::vector<Tally> m_tallies;
};

std::vector<Parameter> wtaParameters()
{
    return parametersWith({
        {.id = "conscience",
         .title = Message::tr("Conscience"),
         .help = Message::tr("A neuron that wins too often is handicapped, so that dead neurons get a turn."),
         .kind = Parameter::Kind::Flag},
        {.id = "start",
         .title = Message::tr("Start"),
         .help = Message::tr("Where new weights are drawn: in random directions, or on well-spread samples."),
         .kind = Parameter::Kind::Choice,
         .options = {{"random", Message::tr("Random")}, {"samples", Message::tr("At samples")}},
         .advanced = true},
        {.id = "renormalise",
         .title = Message::tr("Renormalise"),
         .help = Message::tr("Scale the winner's weights back to length 1 after each change."),
         .kind = Parameter::Kind::Flag,
         .advanced = true},
        {.id = "conscience_strength",
         .title = Message::tr("Handicap $C$"),
         .help = Message::tr("How much a neuron's share of the wins adds to its squared distance."),
         .initial = 10,
         .minimum = 0,
         .advanced = true},
        {.id = "conscience_rate",
         .title = Message::tr("Memory $B$"),
         .help = Message::tr("How fast the conscience's count of each neuron's share follows the wins."),
         .initial = 0.02,
         .minimum = 0,
         .maximum = 1,
         .aboveMinimum = true,
         .advanced = true},
    });
}

std::vector<Message> deadNeurons(const Observation& seen)
{
    const int layer = competitiveLayer(seen.network());
    // Before a whole epoch, a neuron may simply not have met its samples; and there may be too few to go
    // round.
    if (layer < 0 || seen.state->progress.stageEpoch == 0 ||
        seen.data().size() < seen.network().layers[layer].size)
        return {};
    std::vector<bool> wins(seen.network().layers[layer].size);
    for (const int winner : seen.evaluation->winners)
        wins[winner] = true;
    std::vector<Message> dead;
    for (std::size_t i = 0; i < wins.size() && dead.size() <= 10; ++i) {
        if (!wins[i])
            dead.push_back(dead.size() < 10 ? Message::verbatim("%1").arg(i + 1) : Message::verbatim("…"));
    }
    if (dead.empty())
        return {};
    std::vector<Message> result{(dead.size() == 1 ? Message::tr("Neuron %1 is dead: it wins no sample.")
                                                  : Message::tr("Neurons %1 are dead: they win no sample."))
                                    .arg(joined(dead, ", "))};
    if (seen.state->stage().settings["conscience"] == 0)
        result.push_back(Message::tr("Turn on the conscience, or drag the weights toward the data."));
    return result;
}
} // namespace

Rule wta()
{
    const auto check = [](const Setup& setup, const Stage& stage) -> std::optional<Problem> {
        const auto competes = [](const Layer& layer) {
            return layer.activation->isCompetitive() || layer.net == Layer::Net::Distance;
        };
        return Requirements(setup, stage)
            .inputs()
            .noDelays()
            .eachLayer(competes,
                       Message::tr("This rule needs a competitive layer, but layer \"%1\" has: %2."));
    };
    return {.id = "wta",
            .title = Message::tr("Winner takes all"),
            .formula = R"(Δ\b{w} = η(\b{x} − \b{w}))",
            .parameters = wtaParameters(),
            .geometry = Rule::Geometry::Prototype,
            .usualActivation = "competitive",
            .check = check,
            .learner = make<WinnerTakesAll>,
            .start =
                [](const Setup&, const Stage& stage, const Layer&) {
                    return stage.settings.is("start", "samples") ? Start::AtSamples : Start::Unit;
                },
            .scale = scaleForMatching,
            // Tables are often sorted by class and lie in one narrow cone, where random starts die.
            .tableSettings = {{"start", "samples"}, {"order", "shuffled"}, {"rate_decay", "0.8"}},
            .lossTitle = Message::tr("Mean squared distance"),
            .loss = quantisationLoss,
            .verdict =
                [](const State&, const Evaluation&) {
                    return Message::tr("Settled: each pass now ends where the last one did.");
                },
            .remarks = deadNeurons,
            .wins = [](const State& state,
                       int layer) { return state.remembered("wins/" + state.network().layers[layer].name); }};
}

} // namespace nc::learning
