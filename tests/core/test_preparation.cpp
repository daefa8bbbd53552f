// Weights keep the scaling, the classes and the split that they were trained under.
#include "core/base/numbers.h"
#include "core/data/editing.h"
#include "core/data/rows.h"
#include "core/experiment/fit.h"
#include "core/experiment/switch_rule.h"
#include "core/experiment/table_options.h"
#include "core/experiment/traits.h"
#include "core/file/json.h"
#include "core/learning/probe.h"
#include "core/learning/rule.h"
#include "core/network/editing.h"
#include "core/training/prediction.h"
#include "core/training/start.h"
#include "tests/core/experiments.h"
#include "tests/runner.h"

using namespace nc;
using namespace nc::testing;

class PreparationTest : public QObject {
    Q_OBJECT

    static Setup backpropagationOn(const std::string& table, const std::vector<Override>& overrides = {})
    {
        Setup setup =
            setupOf("{'layers': [{'name': 'x', 'size': 2}, {'name': 'h', 'size': 6, 'activation': 'tanh'},"
                    "{'name': 'y', 'size': 1, 'activation': 'logistic'}],"
                    "'links': [{'from': 'x', 'to': 'h'}, {'from': 'h', 'to': 'y'}],"
                    "'training': {'rule': 'gradient', 'order': 'shuffled', 'epochs': 300}}",
                    overrides);
        fitToData(setup, readTable(table).dataset, Origin::Table);
        drawMissingWeights(setup);
        return setup;
    }

    static Prediction answers(const State& state, const std::string& table)
    {
        return predict(state, readTable(table, optionsForPrediction(state.setup)).dataset);
    }

    /// Two targets, of about 0.0005 and of about 4000.
    static std::string measurements()
    {
        Random random(1);
        std::string table = "a,b,gap (target),mass (target)\n";
        for (int row = 0; row < 30; ++row) {
            const double a = random.uniform(-1, 1);
            const double b = random.uniform(20, 40);
            table += exactNumber(a) + ',' + exactNumber(b) + ',' + exactNumber(5e-4 + 1e-4 * a) + ',' +
                     exactNumber(1000 + 100 * b - 300 * a) + '\n';
        }
        return table;
    }

    static SharedSamples reopened(const SharedSamples& data)
    {
        const Setup setup{.data = data};
        return readExperiment(writeExperiment({Run(setup)}, {.setup = setup})).run.start->data;
    }

    const std::string trees =
        "girth,height,class\n1,13,ash\n2,10,ash\n1.5,11,ash\n5,18,elm\n4,17,elm\n4.5,19,elm\n"
        "8,22,oak\n9,24,oak\n8.5,25,oak\n";

private slots:
    void anotherTableIsScaledAsTheTrainingRowsWere()
    {
        const State state = finished(backpropagationOn(trees));
        const Matrix own = evaluate(state).outputs;
        // By their own means, these three would look like trees of different kinds.
        const Prediction oaks =
            answers(state, "Height,note,girth,class\n22,a,8,oak\n24,,9,oak\n25,c,8.5,oak\n");
        NC_NEAR(oaks.outputs, own.bottomRows(3), 1e-12);
        QCOMPARE(oaks.labels, (std::vector{2, 2, 2}));
        QCOMPARE(oaks.score.accuracy, 1.0);
        QVERIFY(oaks.remarks.at(0).plain().find("training rows") != std::string::npos);

        Setup going = Run(state.setup).setupAt(state);
        continueOnData(going, readTable("girth,height,class\n8,22,oak\n9,24,oak\n").dataset);
        NC_NEAR(evaluate({.setup = going}).outputs, own.middleRows(6, 2), 1e-12);
        QCOMPARE(evaluate({.setup = going}).training.accuracy, 1.0);
    }

    void columnsGoByPlaceWhereThereAreNoNames()
    {
        const State state = finished(backpropagationOn(trees));
        // The last column looks like a class, but the network needs it as an input.
        const Prediction bare = answers(state, "1,13\n2,10\n1,13\n2,10\n");
        QCOMPARE(bare.labels, (std::vector{0, 0, 0, 0}));
        QCOMPARE(bare.scored, 0);
        QCOMPARE(answers(state, "1,13,ash\n9,24,elm\n").score.accuracy, 0.5);
        QVERIFY(refusalOf([&] { answers(state, "girth,age\n1,13\n"); }).contains("“height”"));
        QVERIFY(
            refusalOf([&] { answers(state, "1.5,13.5,2.5\n2.5,1.5,7.5\n"); }).contains("3 input columns"));
    }

    void missingAndUnknownAnswers()
    {
        const Prediction result =
            answers(finished(backpropagationOn(trees)), "girth,height,class\n1,12,ash\n5,18.5,?\n9,23,yew\n");
        QCOMPARE(result.labels, (std::vector{0, 1, 2}));
        QCOMPARE(result.scored, 2);
        QCOMPARE(result.score.accuracy, 0.5);
        QVERIFY(result.remarks.at(0).plain().find("yew") != std::string::npos);
    }

    void targetsOfAnySizeAreLearntAndToldInTheirOwnUnits()
    {
        const State state = finished(backpropagationOn(measurements()));
        QCOMPARE(state.stage().settings["rate"], 0.1);
        QCOMPARE(state.network().layers[2].activation->value(-4.384), -4.384);
        const Matrix& d = state.data().dataset().targets;
        const Matrix y = answers(state, measurements()).outputs;
        double r2 = 0;
        for (Index j = 0; j < 2; ++j) {
            const double own =
                1 - (y - d).col(j).squaredNorm() / (d.col(j).array() - d.col(j).mean()).square().sum();
            QCOMPARE_GT(own, 0.99);
            r2 += own / 2;
        }
        const Score score = evaluate(state).training;
        QCOMPARE_LT(std::abs(score.r2 - r2), 1e-9);
        QCOMPARE_LT(std::abs(score.rmse / std::sqrt((y - d).squaredNorm() / 60) - 1), 1e-6);
    }

    void anEditKeepsTheScalingOfTrainedWeightsOnly()
    {
        const Run run(backpropagationOn(trees));
        const auto firstInputAfterAdding = [&](Step step) {
            const State now = stateAt(run, step);
            Setup setup = run.setupAt(now);
            setup.data = share(withRow(*setup.data, Vector{{50, 90}}, 2));
            return stateAt(run.edited(now, setup), step).data().x()(0, 0);
        };
        QCOMPARE(firstInputAfterAdding(5), run.start->data->x()(0, 0));
        QCOMPARE_GT(firstInputAfterAdding(0), run.start->data->x()(0, 0) + 0.5);
    }

    void aRowKeepsItsPartThroughEveryEdit()
    {
        Random random(2);
        SharedSamples data = share({.inputs = Eigen::VectorXd::LinSpaced(40, 0, 39), .testFraction = 0.25});
        std::map<double, bool> parts;
        for (int edit = 0; edit < 60; ++edit) {
            for (Index row = 0; row < data->size(); ++row) {
                const bool isTest = std::ranges::binary_search(data->testRows(), row);
                QCOMPARE(parts.try_emplace(data->x()(row, 0), isTest).first->second, isTest);
            }
            std::vector<int> rows = allRows(data->size());
            random.shuffle(rows);
            data = reopened(share(edit % 3 == 0   ? withRows(data->dataset(), rows)
                                  : edit % 3 == 1 ? withoutRow(*data, rows[0])
                                                  : withRow(*data, Vector::Constant(1, 100 + edit), 0)));
        }
        QCOMPARE_GE(data->testRows().size(), 9U);
    }

    void aTestShareCannotBeTypedIntoATrainedFile()
    {
        const Run run(backpropagationOn(trees));
        Json file = Json::parse(writeExperiment({run}, stateAt(run, 20)));
        file["data"]["test"] = 0.3;
        QVERIFY(refusalOf([&] { readExperiment(file.dump()); }).contains("trained on all the rows"));
    }

    void classesKeepTheirCodesWithoutTheirRows()
    {
        const Samples both({.inputs = Matrix{{1}, {2}}, .targets = Matrix{{-1}, {1}}});
        for (const std::vector<int>& rows : {std::vector{1}, {}})
            NC_NEAR(reopened(share(withRows(both.dataset(), rows)))->codes(), both.codes(), 0);
    }

    void patternsKeepEveryPixelAndBecomeBipolar()
    {
        Setup setup =
            setupOf("{'layers': [{'name': 'y', 'size': 2, 'activation': 'sign', 'bias': false}],"
                    "'links': [{'from': 'y', 'to': 'y', 'delay': 1}], 'training': {'rule': 'hopfield'}}");
        fitToData(setup, readTable("1,1,0,0\n1,0,1,1\n", optionsForTraining(setup)).dataset, Origin::Table);
        drawMissingWeights(setup);
        NC_NEAR(finished(setup).network().links[0].weights,
                (Matrix{{0, 0, 0, 0}, {0, 0, -2, -2}, {0, -2, 0, 2}, {0, -2, 2, 0}}), 0);
        QCOMPARE(readTable("1,1,0,H\n1,0,1,T\n", optionsForTraining(setup)).dataset.classNames.size(), 2U);
    }

    void restartAfterAResizeForgetsWhatWasLearnt()
    {
        const Run first(backpropagationOn(trees));
        const State trained = stateAt(first, 500);
        Setup wider = first.setupAt(trained);
        resizeLayer(wider.network, 1, 7);
        drawMissingWeights(wider);
        const Run edited = first.edited(trained, wider);
        const Run second = readExperiment(writeExperiment({edited}, openingState(edited))).run;
        NC_NEAR(second.start->network.links[0].weights.topRows(6), trained.network().links[0].weights, 0);

        const Setup again = *second.restarted(stateAt(second, 30)).start;
        QVERIFY(second.start->isTrained() && !again.isTrained() && again.network.isFinite());
        QCOMPARE(again.network.layers[1].size, 7);
        NC_NEAR(again.network.links[0].weights.topRows(6), first.start->network.links[0].weights, 0);
        NC_NEAR(again.network.layers[2].bias, first.start->network.layers[2].bias, 0);
    }

    void frozenLearningSurvivesARestartAndIsKnown()
    {
        const Run run(backpropagationOn(trees));
        const State trained = stateAt(run, 500);
        Setup frozen = run.setupAt(trained);
        frozen.network.links[0].frozen = true;
        const Run edited = run.edited(trained, frozen);
        const Setup again = *edited.restarted(stateAt(edited, 600)).start;
        NC_NEAR(again.network.links[0].weights, trained.network().links[0].weights, 0);
        QVERIFY(again.isTrained());
    }

    // By its correction for age, Adam's first step is the rate itself.
    void aGrownNeuronLeavesAdamsOtherStepsAlone()
    {
        const Setup setup = backpropagationOn(
            measurements(),
            {{"optimiser", "adam"}, {"batch", "0"}, {"grow", "1"}, {"patience", "5"}, {"rate", "0.02"}});
        Trainer trainer{Run(setup)};
        while (trainer.state().network().layers[1].size == 6 && trainer.state().progress.epoch < 3000)
            trainer.advanceTo(trainer.state().progress.step + 30);
        const State grown = trainer.state();
        QCOMPARE(grown.network().layers[1].size, 7);
        trainer.advanceTo(grown.progress.step + 30);
        const double rate = 0.02 * std::pow(grown.stage().settings["rate_decay"], grown.progress.epoch);
        const Matrix steps =
            (trainer.state().network().links[0].weights - grown.network().links[0].weights).cwiseAbs() / rate;
        NC_NEAR(steps.bottomRows(1), Matrix::Ones(1, 2), 1e-3);
        QCOMPARE_LT(steps.topRows(6).maxCoeff(), 0.9);
    }

    void numericTargetsOutliveARuleThatHasNoUseForThem()
    {
        Setup setup = backpropagationOn(measurements());
        const Matrix targets = setup.data->dataset().targets;
        setup.plan = {Stage("oja")};
        fitToData(setup, setup.data->dataset(), Origin::Table);
        NC_NEAR(setup.data->dataset().targets, targets, 0);
    }

    void anotherRuleKeepsTheUsersChoicesAndNamesTheRest()
    {
        const Setup before =
            setupOf("{'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': "
                    "'threshold', 'bias': false}],"
                    "'links': [{'from': 'x', 'to': 'y'}], 'training': {'rule': 'perceptron', 'rate': 0.25},"
                    "'data': {'inputs': [[1, 2], [3, 4]], 'targets': [0, 1], 'features': ['x1', 'x1*x2']}}");
        Setup after = before;
        switchRule(after, 0, "gradient");
        QCOMPARE(after.plan[0].settings["rate"], 0.25);
        QVERIFY(!after.network.layers[1].hasBias());
        QCOMPARE(after.data->dataset().features, before.data->dataset().features);
        QCOMPARE(sideEffects(before, after).plain(), "Changed: Logistic sigmoid.");

        Setup usual = before;
        usual.plan[0].settings.set("rate", 1.0);
        after = usual;
        switchRule(after, 0, "gradient");
        QVERIFY(sideEffects(usual, after).plain().find("η = 0.1") != std::string::npos);
    }

    void inputsAreTypedInTheDatasOwnUnits()
    {
        Setup setup = backpropagationOn(trees);
        Dataset dataset = setup.data->dataset();
        for (const Scale scale : {Scale::Standardise, Scale::Unit}) {
            dataset.scale = scale;
            dataset.features = {{Feature::Kind::Sine, 0}, {Feature::Kind::Product, 0, 1}};
            setup.data = share(dataset);
            setProbeRow(setup, Vector{{5, 18}});
            NC_NEAR(setup.probe.input, setup.data->x().row(3), 1e-15);
            NC_NEAR(probeRow(setup), (Vector{{5, 18}}), 0);
        }
    }
};

NC_TEST(PreparationTest)
#include "test_preparation.moc"
