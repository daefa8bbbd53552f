#include "core/learning/repeats.h"
#include "core/training/start.h"
#include "tests/core/experiments.h"

using namespace nc;
using namespace nc::testing;

namespace {
enum class Extra { None, Distance, Delays };

/// Two input layers, masks, a cross link, and an inner layer that is also an output.
Setup tangledSetup(const Activation& f, const Activation& output, Extra extra, Index rows, Random& random)
{
    Setup setup{.plan = {Stage("gradient")}};
    Network& network = setup.network;
    const int x = network.addInputs("x", 2);
    const int u = network.addInputs("u", 1);
    const int first = network.addLayer("first", 3, f);
    const bool byDistance = extra == Extra::Distance;
    const int second = network.addLayer("second", 2 + random.below(2), f, !byDistance);
    const int inner = network.addLayer("inner", 2, output);
    const int last = network.addLayer("last", 2, output);
    network.layers[second].net = byDistance ? Layer::Net::Distance : Layer::Net::Dot;
    network.layers[inner].output = network.layers[last].output = true;
    for (const auto& [from, to] : {std::pair{x, first},
                                   {u, first},
                                   {first, second},
                                   {x, second},
                                   {second, inner},
                                   {inner, last},
                                   {first, last}})
        network.connect(from, to);
    if (extra == Extra::Delays) {
        for (const auto& [from, to] : {std::pair{first, first}, {last, second}, {x, inner}})
            network.connect(from, to, true);
    }
    for (Link& link : network.links) {
        link.weights = randomMatrix(link.weights.rows(), link.weights.cols(), random, -0.5, 0.5);
        if (random.below(2) == 0)
            link.setPresent(random.below(link.weights.rows()), random.below(link.weights.cols()), false);
    }
    for (Layer& layer : network.layers)
        layer.bias = randomMatrix(1, layer.bias.size(), random, -0.5, 0.5);
    setup.data =
        share({.inputs = randomMatrix(rows, 3, random), .targets = randomMatrix(rows, 4, random, 0, 1)});
    setup.plan[0].settings.set("rate", 1.0);
    setup.plan[0].settings.set("batch", 0.0);
    return setup;
}

/// One full-batch step at rate 1 is minus the gradient of the loss. Gives the worst relative error.
double gradientError(const Setup& setup)
{
    const State after = stateAt(setup, setup.data->size());
    if (after.progress.epoch != 1)
        return infinity;
    State probe{.setup = setup};
    double worst = 0;
    for (NeuronId n; n.layer < setup.network.layerCount(); ++n.layer) {
        for (n.index = 0; n.index < setup.network.layers[n.layer].size; ++n.index) {
            std::vector<WeightId> ids = setup.network.wiresInto(n);
            if (setup.network.layers[n.layer].hasBias())
                ids.push_back({n});
            for (const WeightId id : ids) {
                constexpr double h = 1e-6;
                const double w = setup.network.weight(id);
                const auto lossAt = [&](double value) {
                    probe.setup.network.weight(id) = value;
                    return evaluate(probe).training.loss;
                };
                const double slope = (lossAt(w + h) - lossAt(w - h)) / (2 * h);
                probe.setup.network.weight(id) = w;
                const double error = std::abs(w - after.network().weight(id) - slope) / (1 + std::abs(slope));
                worst = error <= worst ? worst : std::isnan(error) ? infinity : error;
            }
        }
    }
    for (const Link& link : after.network().links) {
        if (!link.isFull() && (!link.present && link.weights.array() != 0).any())
            return infinity;
    }
    return worst;
}

Setup linearNeuron(const std::vector<Override>& overrides)
{
    return setupOf("{'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': 'linear', "
                   "'bias': [0.3]}], 'links': [{'from': 'x', 'to': 'y', 'weights': [[0.5, -0.7]]}],"
                   "'data': {'inputs': [[1, 2], [-1, 0.5], [0.3, -2], [2, 1], [0, 1]], "
                   "'targets': [1, 0, -1, 2, 0.5]}, 'training': {'rule': 'gradient', 'rate': 0.1}}",
                   overrides);
}

/// The mean of (y − d)·(x, 1) over some rows, for w = (w₁, w₂, b).
Vector linearGradient(const Samples& data, const Vector& w, Index first, Index last)
{
    Vector sum = Vector::Zero(3);
    for (Index row = first; row < last; ++row) {
        const Vector x{{data.x()(row, 0), data.x()(row, 1), 1.0}};
        sum += (w.dot(x) - data.d()(row, 0)) * x;
    }
    return sum / static_cast<double>(last - first);
}
} // namespace

class GradientTest : public QObject {
    Q_OBJECT

private slots:
    /// A kind of link that the program does not have: three weights, shared by every neuron.
    void aNewKindOfLinkNeedsOnlyItsOwnFormulas()
    {
        static const LinkKind sliding{
            .id = "sliding",
            .hasWires = false,
            .shape = [](const Layer&, const Layer&) { return std::pair<Index, Index>(1, 3); },
            .forward =
                [](Tape& tape, WeightBlock w, ConstBlock x, SumBlock s) {
                    for (Index k = 0; k < 3; ++k)
                        tape.call([=] { s.matrix() += w(0, k) * x.matrix().middleCols(k, s.columns); });
                },
            .backward =
                [](Tape& tape, WeightBlock w, const Flow& flow, Block error) {
                    for (Index k = 0; k < 3; ++k)
                        tape.call([=] {
                            error.matrix().middleCols(k, flow.s.columns) += w(0, k) * flow.delta.matrix();
                        });
                },
            .gradient =
                [](Tape& tape, WeightBlock, const Flow& flow, double share, Block g) {
                    for (Index k = 0; k < 3; ++k)
                        tape.call([=] {
                            g(0, k) +=
                                share * flow.delta.matrix()
                                            .cwiseProduct(flow.x.matrix().middleCols(k, flow.s.columns))
                                            .sum();
                        });
                }};
        Random random(3);
        Setup setup{.plan = {Stage("gradient")}};
        Network& network = setup.network;
        network.addInputs("x", 2);
        network.connect(0, network.addLayer("hidden", 5, Activation("tanh")));
        network.connect(1, network.addLayer("out", 3, Activation("logistic")));
        network.links[0].weights = randomMatrix(5, 2, random);
        network.layers[1].bias = randomMatrix(1, 5, random);
        network.layers[2].bias = randomMatrix(1, 3, random);
        network.links[1].kind = &sliding;
        network.links[1].weights = randomMatrix(1, 3, random);
        setup.data =
            share({.inputs = randomMatrix(6, 2, random), .targets = randomMatrix(6, 3, random, 0, 1)});
        setup.plan[0].settings.set("rate", 1.0);
        setup.plan[0].settings.set("batch", 0.0);

        const Network after = stateAt(setup, 6).network();
        for (const int k : {0, 1}) {
            for (Index i = 0; i < network.links[k].weights.size(); ++i) {
                const auto lossAt = [&](double shift) {
                    State probe{.setup = setup};
                    probe.setup.network.links[k].weights(i) += shift;
                    return evaluate(probe).training.loss;
                };
                const double slope = (lossAt(1e-6) - lossAt(-1e-6)) / 2e-6;
                QVERIFY(std::abs(slope) > 1e-6);
                QVERIFY(std::abs(network.links[k].weights(i) - after.links[k].weights(i) - slope) < 1e-8);
            }
        }
    }

    void matchesCentralDifferences_data()
    {
        QTest::addColumn<QString>("id");
        for (const ActivationKind& kind : activationKinds()) {
            if (kind.chain)
                QTest::newRow(kind.id.c_str()) << QString::fromStdString(kind.id);
        }
    }

    void matchesCentralDifferences()
    {
        QFETCH(const QString, id);
        Activation f(id.toStdString());
        for (const Parameter& parameter : f.kind->parameters)
            f.settings.set(parameter.id, 0.7);
        Activation logistic("logistic");
        logistic.settings.set("a", 1.5);
        Random random(f.kind - activationKinds().data());
        for (const Extra extra : {Extra::None, Extra::Distance, Extra::Delays}) {
            // Few rows and many go by different loops.
            const Index rows = extra == Extra::Delays ? 3 : 2 + 3 * random.below(2);
            QCOMPARE_LT(gradientError(tangledSetup(f, f, extra, rows, random)), 1e-7);
            Setup setup =
                tangledSetup(f, random.below(2) == 0 ? logistic : Activation("softmax"), extra, rows, random);
            setup.plan[0].settings.set("loss", "cross_entropy");
            QCOMPARE_LT(gradientError(setup), 1e-7);
        }
    }

    void aLargeBatchGoesThroughInPieces()
    {
        Random random(5);
        const Activation f("tanh");
        QCOMPARE_LT(gradientError(tangledSetup(f, f, Extra::Distance, 259, random)), 1e-7);
    }

    void batchesMomentumAndPenalties()
    {
        const Setup setup =
            linearNeuron({{"batch", "2"}, {"momentum", "0.6"}, {"l1", "0.02"}, {"l2", "0.1"}});
        Vector w = allWeights(setup.network);
        Vector change = Vector::Zero(3);
        for (int epoch = 0; epoch < 3; ++epoch) {
            for (Index first = 0; first < 5; first += 2) {
                const Index last = std::min<Index>(first + 2, 5);
                NC_NEAR(allWeights(stateAt(setup, 5 * epoch + last - 1).network()), w, 1e-14);
                Vector g = linearGradient(*setup.data, w, first, last);
                g.head(2) += 0.1 * w.head(2) + 0.02 * w.head(2).cwiseSign();
                change = -0.1 * g + 0.6 * change;
                w += change;
                NC_NEAR(allWeights(stateAt(setup, 5 * epoch + last).network()), w, 1e-14);
            }
        }
    }

    // Kingma and Ba's algorithm, with their constants.
    void adam()
    {
        const Setup setup = linearNeuron({{"optimiser", "adam"}});
        Vector w = allWeights(setup.network);
        Vector m = Vector::Zero(3);
        Vector v = Vector::Zero(3);
        for (int t = 1; t <= 12; ++t) {
            const Vector g = linearGradient(*setup.data, w, (t - 1) % 5, (t - 1) % 5 + 1);
            for (Index j = 0; j < 3; ++j) {
                m(j) = 0.9 * m(j) + 0.1 * g(j);
                v(j) = 0.999 * v(j) + 0.001 * g(j) * g(j);
                w(j) -=
                    0.1 * m(j) / (1 - std::pow(0.9, t)) / (std::sqrt(v(j) / (1 - std::pow(0.999, t))) + 1e-8);
            }
            NC_NEAR(allWeights(stateAt(setup, t).network()), w, 1e-12);
        }
    }

    void divergenceStopsAtTheLastFiniteWeights()
    {
        const Setup setup = linearNeuron({{"rate", "50"}});
        Vector w = allWeights(setup.network);
        Step step = 0;
        for (Vector next = w; next.allFinite(); ++step) {
            w = next;
            next -= 50 * linearGradient(*setup.data, w, step % 5, step % 5 + 1);
        }
        const State end = finished(setup);
        QCOMPARE(end.progress.stop, Stop::Diverged);
        QCOMPARE(end.progress.step, step - 1);
        NC_NEAR(allWeights(end.network()), w, 1e-9 * w.cwiseAbs().maxCoeff());
        Timeline timeline{Run(setup)};
        timeline.seek(1'000'000);
        QVERIFY(sameState(timeline.state(), end));
    }

    void aStepFunctionIsRefusedByName()
    {
        Setup setup = linearNeuron({});
        setup.network.layers[1].activation = Activation("threshold");
        const Trainer trainer{Run(setup)};
        QVERIFY(trainer.problem());
        QVERIFY(trainer.problem()->message.plain().find("threshold") != std::string::npos);
    }
};

NC_TEST(GradientTest)
#include "test_gradient.moc"
