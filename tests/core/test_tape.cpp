#include "core/learning/repeats.h"
#include "core/rules/gradient/landscape.h"
#include "tests/core/experiments.h"

using namespace nc;
using namespace nc::testing;

namespace {
/// A cut wire, a cross link, a distance layer and a falling rate. Each row comes `batch` times running,
/// so that a batch has the gradient of one sample.
Setup repeatingSetup(Index batch, const char* output, const char* loss, double momentum)
{
    Random random(1);
    Setup setup{.plan = {Stage("gradient")}};
    Network& network = setup.network;
    const int x = network.addInputs("x", 3);
    const int hidden = network.addLayer("hidden", 5, Activation("tanh"));
    const int radial = network.addLayer("radial", 2, Activation("gaussian"), false);
    const int y = network.addLayer("y", 2, Activation(output));
    network.layers[radial].net = Layer::Net::Distance;
    for (const auto& [from, to] : {std::pair{x, hidden}, {hidden, radial}, {radial, y}, {hidden, y}})
        network.connect(from, to);
    for (Link& link : network.links)
        link.weights = randomMatrix(link.weights.rows(), link.weights.cols(), random, -0.5, 0.5);
    for (Layer& layer : network.layers)
        layer.bias = randomMatrix(1, layer.bias.size(), random);
    network.links[0].setPresent(1, 2, false);

    const Matrix inputs = randomMatrix(4, 3, random).replicate(1, batch);
    const Matrix targets = randomMatrix(4, 2, random, 0, 1).replicate(1, batch);
    setup.data = share({.inputs = Matrix::Map(inputs.data(), 4 * batch, 3),
                        .targets = Matrix::Map(targets.data(), 4 * batch, 2)});
    Settings& settings = setup.plan[0].settings;
    settings.set("batch", static_cast<double>(batch));
    settings.set("order", "sequential");
    settings.set("rate", 0.2);
    settings.set("rate_decay", 0.8);
    settings.set("loss", loss);
    settings.set("momentum", momentum);
    return setup;
}
} // namespace

class TapeTest : public QObject {
    Q_OBJECT

private slots:
    // A batch of 40 is too large to be recorded.
    void agreesWithLargerBatches()
    {
        for (const auto& [output, loss] : {std::pair{"tanh", "squared"}, {"softmax", "cross_entropy"}}) {
            for (const double momentum : {0.0, 0.5}) {
                const auto learnt = [&, output = output, loss = loss](Index batch) {
                    return stateAt(repeatingSetup(batch, output, loss, momentum), 12 * batch);
                };
                const State direct = learnt(40);
                QCOMPARE(direct.progress.epoch, 3);
                for (const Index batch : {1, 2, 5})
                    NC_NEAR(allWeights(learnt(batch).network()), allWeights(direct.network()), 1e-13);
            }
        }
    }

    void aWholeBatchIsTheSameInAnyOrder()
    {
        const auto learnt = [](const char* order) {
            Setup setup = repeatingSetup(70, "tanh", "squared", 0);
            setup.network.links[setup.network.connect(0, 2)].weights.setConstant(0.2); // Inputs to distances.
            setup.plan[0].settings.set("batch", 0.0);
            setup.plan[0].settings.set("order", order);
            return allWeights(stateAt(setup, Step{3} * 280).network());
        };
        NC_NEAR(learnt("sequential"), learnt("shuffled"), 1e-13);
    }

    void isTheSameWhenWrittenAfreshAtEveryStep()
    {
        // Of twenty rows, batches of 8 leave a shorter one, which goes another way.
        for (const double batch : {1.0, 8.0}) {
            Setup setup = repeatingSetup(5, "tanh", "squared", 0);
            setup.plan[0].settings.set("batch", batch);
            const Run run(setup);
            State state = stateAt(run, 0);
            for (Step step = 1; step <= 50; ++step) {
                Trainer trainer(run, state);
                trainer.advanceTo(step);
                state = trainer.state();
            }
            QCOMPARE(state.progress.step, 50);
            QVERIFY(sameState(state, stateAt(run, 50)));
        }
    }
};

NC_TEST(TapeTest)
#include "test_tape.moc"
