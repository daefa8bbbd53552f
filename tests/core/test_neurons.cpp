// Single neurons and wires: their names, their layers, and freezing them.

#include "core/learning/evaluation.h"
#include "core/network/editing.h"
#include "core/network/grouping.h"
#include "core/network/neuron_names.h"
#include "core/training/renaming.h"
#include "core/training/start.h"
#include "core/training/timeline.h"
#include "tests/core/experiments.h"
#include "tests/runner.h"

using namespace nc;
using namespace nc::testing;

class TestNeurons : public QObject {
    Q_OBJECT

    static nc::Setup layered(const std::string& training =
                                 "{'rule': 'gradient', 'rate': 0.3, 'momentum': 0.7, 'start': 'uniform'}")
    {
        return setupOf("{'format': 2, 'layers': [{'name': 'x', 'size': 2}, {'name': 'h', 'size': 3, "
                       "'activation': 'tanh'}, "
                       "{'name': 'y', 'size': 2, 'activation': 'logistic'}], 'links': [{'from': 'x', 'to': "
                       "'h'}, {'from': 'h', 'to': 'y'}, "
                       "{'from': 'x', 'to': 'y'}, {'from': 'h', 'to': 'h', 'delay': 1}], 'data': {'inputs': "
                       "[[0, 0.5], [0, 1], [1, 0], [1, 1]], "
                       "'targets': [[0, 1], [1, 0], [1, 0], [0, 1]]}, 'training': " +
                       training + "}");
    }

private slots:
    void aFrozenWireStaysWhileItsNeighboursLearn_data()
    {
        QTest::addColumn<QString>("activation");
        QTest::addColumn<QString>("training");
        for (const auto& [activation, training] :
             {std::pair("threshold", "'perceptron'"),
              {"linear", "'hebb'"},
              {"linear", "'oja'"},
              {"competitive", "'wta'"},
              {"tanh", "'gradient', 'momentum': 0.5, 'prune': 0.5, 'patience': 1"},
              {"tanh", "'gradient', 'optimiser': 'adam', 'batch': 2"}})
            QTest::newRow(training) << activation << training;
    }

    void aFrozenWireStaysWhileItsNeighboursLearn()
    {
        QFETCH(QString, activation);
        QFETCH(QString, training);
        nc::Setup setup = setupOf("{'format': 2, 'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': "
                                  "2, 'bias': [0.25, -0.3], 'frozen_bias': [1], 'activation': '" +
                                  activation.toStdString() +
                                  "'}], 'links': [{'from': 'x', 'to': 'y', 'weights': [[0.3, 0.9], [-0.8, "
                                  "0.7]], 'frozen': [[1, 1]]}], "
                                  "'data': {'inputs': [[0.6, 0.8], [-1, 0.2], [1, 0.1]], 'targets': [[0, 1], "
                                  "[1, 0], [0, 1]]}, 'training': {'rate': 0.05, 'rule': " +
                                  training.toStdString() + "}}");
        const State state = stateAt(setup, 30);
        QCOMPARE(state.network().links[0].weights(0, 0), 0.3);
        QCOMPARE(state.network().layers[1].bias(0), 0.25);
        QVERIFY(state.network().links[0].weights(0, 1) != 0.9);
        QVERIFY(sameState(openingState(readExperiment(writeExperiment({Run(setup)}, state)).run), state));
        drawNewWeights(setup);
        QCOMPARE(setup.network.links[0].weights(0, 0), 0.3);
    }

    void aFrozenWireActsAsAFrozenLinkOfItsOwn()
    {
        nc::Setup single = layered();
        setFrozen(single.network, {{1, 1}, 0, 0}, true);
        nc::Setup split = layered();
        Link own = split.network.links[0];
        own.frozen = true;
        for (Index i = 0; i < 6; ++i)
            (i == 2 ? split.network.links[0] : own).setPresent(i / 2, i % 2, false);
        split.network.links.push_back(own);
        NC_NEAR(stateAt(single, 200).network().links[1].weights,
                stateAt(split, 200).network().links[1].weights, 1e-10);
    }

    void namesAndFrostStayWithTheirNeurons()
    {
        Network network = layered().network;
        network.layers[1].setNameOf(2, "C");
        setFrozen(network, {{2, 0}, 1, 2}, true);
        keepNeurons(network, 1, {0, 2});
        QCOMPARE(neuronName(network, {1, 1}), "C");
        QCOMPARE(network.singlyFrozen(), (std::vector<WeightId>{{{2, 0}, 1, 1}}));
        resizeLayer(network, 1, 1);
        QVERIFY(network.singlyFrozen().empty() && network.layers[1].neurons.empty());
        QVERIFY(isNameTaken(network, "x_2") && !isNameTaken(network, "x3"));
    }

    void regroupedNeuronsComputeAndLearnAlike()
    {
        nc::Setup whole = layered();
        setFrozen(whole.network, {{2, 1}, 1, 2}, true);
        nc::Setup apart = whole;
        ungroupLayers(apart.network, {0, 1, 2});
        QCOMPARE(apart.network.layerCount(), 7);
        QCOMPARE(neuronName(apart.network, {3, 0}), "h2");
        NC_NEAR(evaluate(stateAt(apart, 100)).outputs, evaluate(stateAt(whole, 100)).outputs, 1e-12);

        QVERIFY(refusalOf([&] { groupNeurons(apart.network, {{2, 0}, {5, 0}}); }).contains("one activation"));
        groupNeurons(apart.network, {{5, 0}, {6, 0}});
        groupNeurons(apart.network, {{4, 0}, {2, 0}, {3, 0}});
        groupNeurons(apart.network, {{0, 0}, {1, 0}});
        whole.network.layers[2].output = true;
        QVERIFY(apart.network.layers == whole.network.layers &&
                std::ranges::is_permutation(apart.network.links, whole.network.links));
    }

    void neuronsInAChainAreNoLayer()
    {
        Network network;
        for (const char* name : {"a", "b", "c", "y"})
            network.addLayer(name, 1, Activation("tanh"));
        for (int i = 0; i < 3; ++i)
            join(network, {i}, {i + 1});
        QVERIFY(refusalOf([&] { groupNeurons(network, {{0, 0}, {2, 0}}); }).contains("feeds another"));
        QCOMPARE(network.layerCount(), 4);
    }

    void aRenamedRunGoesOnAsItWould()
    {
        Run run(
            layered("{'rule': 'gradient', 'layers': ['h', 'y'], 'optimiser': 'adam', 'start': 'uniform'}"));
        nc::Setup edited = run.setupAt(stateAt(run, 5));
        edited.network.links[0].weights(0, 0) = 2;
        run = run.edited(stateAt(run, 5), edited);
        Network named = run.start->network;
        named.layers[1].name = "bias/0";
        named.layers[1].setNameOf(0, "N_1");
        const Renaming renaming(run.start->network, named);
        Timeline timeline(run);
        timeline.seek(10);
        timeline.setRun(renaming.appliedTo(run));
        QCOMPARE(timeline.state().progress.step, 10);
        for (const Step step : {30, 3}) {
            timeline.seek(step);
            QVERIFY(sameState(timeline.state(), stateAt(renaming.appliedTo(run), step)));
            NC_NEAR(timeline.state().network().links[1].weights,
                    stateAt(run, step).network().links[1].weights, 0);
        }
        timeline.seek(10);
        timeline.setRun(run);
        timeline.seek(40);
        QVERIFY(sameState(timeline.state(), stateAt(run, 40)));
    }

    void badNamesAndWiresInAFileAreRefused()
    {
        const auto refusal = [](const std::string& layer, const std::string& link,
                                const std::string& diagram = "{}") {
            return refusalOf([&] {
                setupOf("{'format': 2, 'layers': [{'name': 'x', 'size': 2" + layer +
                        "}, {'name': 'y', 'size': 1, 'activation': 'linear'}], "
                        "'links': [{'from': 'x', 'to': 'y'" +
                        link + "}], 'view': {'diagram': " + diagram + "}}");
            });
        };
        QVERIFY(refusal(", 'neurons': ['A', '']", ", 'frozen': [[1, 2]]").isEmpty());
        QVERIFY(refusal(", 'neurons': ['A']", "").contains("1 name, but"));
        QVERIFY(refusal(", 'neurons': ['A', 'A']", "").contains("no other neuron"));
        QVERIFY(refusal("", ", 'frozen': [[2, 1]]").contains("frozen[0][0]"));
        QVERIFY(refusal("", "", "{'wires': [{'to': ['y', 1], 'bend': 9}]}").contains("bend"));
        QVERIFY(refusal("", "", "{'style': 'haykin'}").contains("textbook"));
    }
};

NC_TEST(TestNeurons)
#include "test_neurons.moc"
