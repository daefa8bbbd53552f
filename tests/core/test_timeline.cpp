// What must hold for every rule of the catalogue.
#include "core/data/editing.h"
#include "core/learning/rule.h"
#include "tests/core/experiments.h"

using namespace nc;
using namespace nc::testing;

namespace {
/// A small network that suits a rule, before its data is fitted.
Setup networkFor(const std::string& rule)
{
    Setup setup{.plan = {Stage(rule)}};
    Network& network = setup.network;
    if (setup.plan[0].rule->geometry == Rule::Geometry::Dynamics) {
        network.connect(0, network.addLayer("y", 3, Activation(rule == "run" ? "sine" : "sign")), true);
        network.layers[0].update = Layer::Update::Random;
        return setup;
    }
    int last = network.addInputs("x", 3);
    if (rule == "gradient")
        network.connect(0, last = network.addLayer("h", 2, Activation("tanh")));
    const bool competes = setup.plan[0].rule->geometry == Rule::Geometry::Prototype;
    const Activation f(competes ? "competitive" : rule == "perceptron" ? "threshold" : "linear");
    network.connect(last, network.addLayer("y", competes ? 3 : 1, f, !competes));
    return setup;
}

Dataset twoClasses(const Matrix& inputs)
{
    Dataset dataset{.inputs = inputs, .classNames = {"a", "b"}};
    for (Index row = 0; row < inputs.rows(); ++row)
        dataset.labels.push_back(row % 2 == 0 ? 1 : 0);
    return dataset;
}

Setup exampleFor(const QString& rule, const QString& settings, Dataset dataset, Origin origin)
{
    Setup setup = networkFor(rule.toStdString());
    fitToData(setup, std::move(dataset), origin);
    for (const QString& pair : settings.split(' ', Qt::SkipEmptyParts))
        setup.plan[0].settings.set(pair.section('=', 0, 0).toStdString(), pair.section('=', 1).toStdString());
    drawMissingWeights(setup);
    return setup;
}

/// Seven shuffled rows, with a weight, the data and a setting each edited on the way.
Run editedRun(const QString& rule, const QString& settings)
{
    Random random(2);
    const QString shuffled = rule == "run" ? "" : " order=shuffled rate=0.05 rate_decay=0.99";
    Run run(exampleFor(rule, settings + shuffled, twoClasses(randomMatrix(7, 3, random)), Origin::BuiltIn));
    const auto edit = [&](Step step, const auto& change) {
        const State now = stateAt(run, step);
        Setup wanted = now.setup;
        change(wanted);
        run = run.edited(now, wanted);
    };
    edit(5, [](Setup& setup) { setup.network.links[0].weights(0, 1) += 0.25; });
    edit(13, [](Setup& setup) { setup.data = share(withoutRow(*setup.data, 2)); });
    edit(22, [](Setup& setup) { setup.probe.state = Vector::Constant(setup.network.outputSize(), 0.5); });
    edit(33, [](Setup& setup) { setup.plan[0].settings.set("seed", 9.0); });
    return run;
}
} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void theStartKeepsItsDetailAfterALongRun()
    {
        Timeline timeline{
            Run(setupOf("{'format': 1, 'layers': [{'name': 'x', 'size': 1}, "
                        "{'name': 'y', 'size': 1, 'activation': 'tanh'}], "
                        "'links': [{'from': 'x', 'to': 'y'}], 'training': {'rule': 'gradient'}, "
                        "'data': {'inputs': [[1], [2]], 'targets': [[0.3], [-0.2]]}}"))};
        timeline.seek(20'000);
        timeline.seek(7);
        QCOMPARE(timeline.snapshot().history.size(), 8U);
    }

    void initTestCase_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("settings");
        const auto add = [](const QString& rule, const QString& settings) {
            QTest::newRow(qPrintable((rule + ' ' + settings).trimmed())) << rule << settings;
        };
        for (const Rule& rule : rules())
            add(QString::fromStdString(rule.id), {});
        add("gradient", "batch=3 momentum=0.8");
        add("gradient", "batch=5 optimiser=adam l2=0.01");
        add("gradient", "momentum=0.5 grow=2 prune=0.05 patience=2");
        add("wta", "conscience=on renormalise=on");
        add("kohonen", "neighbourhood=gaussian radius_decay=0.9");
        add("instar", "teacher=off");
        add("hebb", "teacher=off decay=0.2");
    }

    void seekingEqualsRunning()
    {
        QFETCH_GLOBAL(const QString, rule);
        QFETCH_GLOBAL(const QString, settings);
        const Run run = editedRun(rule, settings);
        QCOMPARE(run.events.size(), 4U);
        // Far enough for the checkpoints to be thinned.
        constexpr Step far = 600;
        std::vector<State> states;
        Trainer stepper(run);
        for (Step step = 0; step <= far; ++step) {
            stepper.advanceTo(step);
            states.push_back(stepper.state());
        }
        QCOMPARE(states[far].progress.step, far);
        QVERIFY(sameState(stateAt(run, far), states[far]));

        Timeline timeline(run);
        timeline.seek(far);
        QCOMPARE_LT(std::ssize(timeline.snapshot().history), far);
        Random random(7);
        for (Step visit = 0; visit < 70; ++visit) {
            const Step step = visit < 40 ? 39 - visit : random.below(far);
            timeline.seek(step);
            QVERIFY2(sameState(timeline.state(), states[step]), qPrintable(QString::number(step)));
        }
    }

    void anEditAndItsUndoingKeepThePast()
    {
        QFETCH_GLOBAL(const QString, rule);
        QFETCH_GLOBAL(const QString, settings);
        const Run run = editedRun(rule, settings);
        Timeline timeline(run);
        timeline.seek(60);
        timeline.seek(18);
        Setup wanted = timeline.state().setup;
        wanted.network.links[0].weights(0, 2) -= 0.5;
        const Run edited = run.edited(timeline.state(), wanted);
        for (const Run& next : {edited, run}) {
            timeline.setRun(next);
            for (const Step step : {18, 50, 17}) {
                timeline.seek(step);
                QVERIFY(sameState(timeline.state(), stateAt(next, step)));
            }
        }
        QVERIFY(!sameState(stateAt(edited, 18), stateAt(run, 18)));
    }

    // As in a drag, which replays nothing.
    void editsAtOneStepEqualTheirReplays()
    {
        QFETCH_GLOBAL(const QString, rule);
        QFETCH_GLOBAL(const QString, settings);
        for (const Step step : {13, 18}) { // The run has an edit at the first already.
            const Run run = editedRun(rule, settings);
            Timeline timeline(run);
            timeline.seek(step);
            Run latest = run;
            for (int move = 0; move < 4; ++move) {
                Setup wanted = timeline.state().setup;
                if (move == 1)
                    wanted.data = share(withoutRow(*wanted.data, 0));
                else
                    wanted.network.links[0].weights(0, 2) -= 0.5;
                latest = move < 3 ? latest.edited(timeline.state(), wanted) : run;
                timeline.setRun(latest);
                timeline.seek(step);
                QVERIFY(sameState(timeline.state(), stateAt(latest, step)));
            }
            timeline.seek(40);
            QVERIFY(sameState(timeline.state(), stateAt(run, 40)));
        }
    }

    void aTracedStepEqualsAnUntracedOne()
    {
        QFETCH_GLOBAL(const QString, rule);
        QFETCH_GLOBAL(const QString, settings);
        Trainer trainer{Run(*editedRun(rule, settings).start)};
        // Up to the first growing or pruning, which is no part of a step.
        for (Step step = 1; step < 14; ++step) {
            const int layer = trainer.state().network().layerCount() - 1;
            const auto trace =
                trainer.traceNext(step % 2 == 0 ? std::optional(NeuronId{layer, 0}) : std::nullopt);
            trainer.advanceTo(step);
            QVERIFY(trace && trace->focus && !trace->lines.empty());
            QVERIFY(trace->after == trainer.state().network());
            for (const Trace::Line& line : trace->lines) {
                const QString text = QString::fromStdString(line.formula.markup());
                QVERIFY2(!text.contains(QRegularExpression("%[1-9]")), qPrintable(text));
                QCOMPARE(text.count('{'), text.count('}'));
            }
        }
    }

    void continuingASavedRunEqualsNeverStopping()
    {
        QFETCH_GLOBAL(const QString, rule);
        QFETCH_GLOBAL(const QString, settings);
        const Run run = editedRun(rule, settings);
        const State end = stateAt(run, 90);
        for (const Step step : {0, 1, 5, 7, 11, 13, 23, 47}) {
            const std::string text = writeExperiment({run}, stateAt(run, step));
            const Experiment reopened = readExperiment(text);
            const State opening = openingState(reopened.run);
            QCOMPARE(writeExperiment(reopened, opening), text);
            Trainer trainer(reopened.run, opening);
            QVERIFY(sameState(trainer.state(), stateAt(run, step)));
            trainer.advanceTo(90);
            QVERIFY(sameState(trainer.state(), end));
            QVERIFY(sameState(stateAt(reopened.run, 90), end));
        }
    }

    void awkwardData()
    {
        QFETCH_GLOBAL(const QString, rule);
        QFETCH_GLOBAL(const QString, settings);
        Dataset oneClass{.inputs = Matrix{{1, 2, 3}, {2, 1, 0}}, .classNames = {"a"}, .labels = {0, 0}};
        for (const Dataset& dataset :
             {twoClasses(Matrix{{0.5, -1, 1}}), oneClass,
              twoClasses(Matrix{{1, 0.1, 0}, {0, 0.1, 1}, {-1, 0.1, 1}}),
              twoClasses(Matrix{{0, 0, 0}, {1, 0, 1}}), twoClasses(Matrix::Zero(2, 3))}) {
            for (const Origin origin : {Origin::Table, Origin::BuiltIn}) {
                Timeline timeline{Run(exampleFor(rule, settings, dataset, origin))};
                timeline.seek(8);
                const Snapshot snapshot = timeline.snapshot();
                QCOMPARE(snapshot.step(), 8);
                QVERIFY(snapshot.next && snapshot.network().isFinite());
                QVERIFY(snapshot.isEvaluated() && snapshot.evaluation->outputs.allFinite());
            }
        }
    }

    void noRows()
    {
        QFETCH_GLOBAL(const QString, rule);
        QFETCH_GLOBAL(const QString, settings);
        const Run run(exampleFor(rule, settings, twoClasses(Matrix(0, 3)), Origin::Table));
        Timeline timeline(run);
        timeline.seek(5);
        const Snapshot snapshot = timeline.snapshot();
        QVERIFY(snapshot.network().isFinite() && !snapshot.isEvaluated());
        QCOMPARE(snapshot.step(), snapshot.rule().learns ? 0 : 5);
        QCOMPARE(snapshot.problem.has_value(), snapshot.rule().learns);
        QVERIFY(sameState(openingState(readExperiment(writeExperiment({run}, *snapshot.state)).run),
                          *snapshot.state));
    }
};

NC_TEST(TimelineTest)
#include "test_timeline.moc"
