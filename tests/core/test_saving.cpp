// Whatever the program can hold, it can save and reopen.
#include "core/data/editing.h"
#include "core/data/limits.h"
#include "core/data/rows.h"
#include "core/file/field.h"
#include "core/file/json.h"
#include "core/learning/evaluation.h"
#include "core/training/start.h"
#include "core/training/timeline.h"
#include "tests/core/experiments.h"
#include "tests/runner.h"

#include <QFile>

#include <set>

using namespace nc;
using namespace nc::testing;

class SavingTest : public QObject {
    Q_OBJECT

    static std::string fixture(const QString& name)
    {
        QFile file(FIXTURES "/format1/" + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

    static Run runOn(Index rows, Index hidden = 12)
    {
        Random random(1);
        Setup setup{.data = share({.inputs = randomMatrix(rows, 2, random),
                                   .targets = randomMatrix(rows, 1, random),
                                   .testFraction = 0.2,
                                   .scale = Scale::Standardise,
                                   .standardisesTargets = true}),
                    .plan = {Stage("gradient")}};
        setup.plan[0].settings.set("rate", 0.01);
        setup.network.addInputs("x", 2);
        setup.network.connect(0, setup.network.addLayer("h", hidden, Activation("tanh")));
        setup.network.connect(1, setup.network.addLayer("y", 1, Activation("linear")));
        drawMissingWeights(setup);
        return Run(setup);
    }

    static void editAtRandom(Setup& setup, Random& random)
    {
        const Samples& data = *setup.data;
        std::vector<int> rows = allRows(data.size());
        Dataset moved = data.dataset();
        moved.inputs(random.below(data.size()), 0) = random.uniform();
        Link& link = setup.network.links[random.below(2)];
        const Index i = random.below(link.weights.rows());
        const Index j = random.below(link.weights.cols());
        const std::vector<std::function<void()>> edits{
            [&] { setup.data = share(withRow(data, randomMatrix(1, 2, random), 0, Vector::Ones(1))); },
            [&] { setup.data = share(withoutRow(data, random.below(data.size()))); },
            [&] { setup.data = share(moved); },
            [&] {
                random.shuffle(std::span(rows).subspan(random.below(data.size())));
                rows.push_back(rows[0]);
                setup.data = share(withRows(data.dataset(), rows));
            },
            [&] { link.setPresent(i, j, !link.has(i, j)); },
            [&] { link.weights(i, j) = link.has(i, j) ? random.uniform() : 0; },
            [&] { link.weights *= 0.5; },
            [&] { setup.plan[0].settings.set("momentum", random.uniform(0, 0.5)); }};
        edits[random.below(std::ssize(edits))]();
    }

private slots:
    // The fixtures were saved, and their results printed, by version 0.1.0.
    void filesOfFormatOneGiveWhatTheyGave()
    {
        for (const QString name : {"slope", "edited"}) {
            const Experiment old = readExperiment(fixture(name + ".nchalk"));
            const Json results = Json::parse(fixture(name + ".json"));
            for (const Run& run : {old.run, readExperiment(writeExperiment(old, *old.run.saved)).run}) {
                for (const auto& [step, expected] : results.items()) {
                    const State state = stateAt(run, std::stoi(step));
                    const Evaluation now = evaluate(state);
                    NC_NEAR(state.data().inOwnUnits(now.outputs), Field(expected["outputs"]).rows(), 1e-8);
                    QCOMPARE_LT(std::abs(now.training.loss / expected["loss"].get<double>() - 1), 1e-9);
                    if (expected.contains("test_loss")) {
                        QCOMPARE_LT(std::abs(now.test.loss - expected["test_loss"].get<double>()), 1e-9);
                        QCOMPARE(now.test.accuracy, expected["test_accuracy"].get<double>());
                    }
                }
            }
        }
        QCOMPARE(readExperiment(fixture("edited.nchalk")).view.drawing, (std::vector{0, 0.5}));
    }

    void aRowOfNoColumnsFromFormatOneOpens()
    {
        QCOMPARE(refusalOf([] {
                     setupOf("{'format': 1, 'unfinished': true, 'layers': [], 'data': {'inputs': [[]]}}");
                 }),
                 "");
    }

    // A second trainer is handed each edit whole, and so knows nothing of changes or of files.
    void randomEditsReplayAndReopenAsTheyWereMade()
    {
        for (int seed = 0; seed < 8; ++seed) {
            Random random(seed);
            Run run = runOn(40);
            State direct = stateAt(run, 1);
            for (int edit = 0; edit < 25; ++edit) {
                Trainer plain(Run(direct.setup), direct);
                plain.advanceTo(direct.progress.step + random.below(3));
                direct = plain.state();
                Setup wanted = run.setupAt(direct);
                editAtRandom(wanted, random);
                run = run.edited(direct, wanted);
                direct.setup = wanted;
                direct.setup.untrained = nullptr;

                const State replayed = stateAt(run, direct.progress.step);
                QVERIFY(replayed.network() == direct.network());
                NC_NEAR(replayed.data().x(), direct.data().x(), 0);
                QCOMPARE(replayed.data().testRows(), direct.data().testRows());
                direct.progress = replayed.progress;
                const Run read = readExperiment(writeExperiment({run}, replayed)).run;
                QVERIFY(sameState(openingState(read), replayed));
                QCOMPARE(openingState(read).data().testRows(), direct.data().testRows());
                if (edit % 4 == 3) // From here on the edits build on what was read.
                    run = read;
            }
        }
    }

    void editsCostWhatTheyChange()
    {
        Run run = runOn(3000, 200);
        const Run unedited = run;
        const std::size_t size = writeExperiment({run}, stateAt(run, 1)).size();
        for (Step step = 1; step <= 15; ++step) {
            const State now = stateAt(run, step);
            Setup setup = run.setupAt(now);
            if (step % 5 == 0)
                setup.network.links[0].weights(0, 0) = 1;
            else
                setup.data = share(withRow(*setup.data, Vector::Ones(2), 0, Vector::Ones(1)));
            run = run.edited(now, setup);
        }
        QCOMPARE_LT(writeExperiment({run}, stateAt(run, 15)).size(), size + 30'000);
        QCOMPARE_LT(run.bytesBeyond(unedited), 12'000);
    }

    void checkpointsKeepFewCopiesOfEditedData()
    {
        Random random(1);
        Setup start = setupOf(
            "{'layers': [{'name': 'x', 'size': 1000}, {'name': 'y', 'size': 1, 'activation': 'linear'}],"
            "'links': [{'from': 'x', 'to': 'y'}], 'training': {'rule': 'oja', 'rate': 0}}");
        start.data = share({.inputs = randomMatrix(1000, 1000, random)});
        Timeline timeline{Run(start)};
        for (Step edit = 1; edit <= 20; ++edit) {
            timeline.seek(256 * edit);
            Setup setup = timeline.run().setupAt(timeline.state());
            setup.data = share(withoutRow(*setup.data, 0));
            timeline.setRun(timeline.run().edited(timeline.state(), setup));
        }
        std::set<const Samples*> copies;
        for (const auto& moment : timeline.snapshot().past)
            copies.insert(moment->state ? &moment->state->data() : nullptr);
        QCOMPARE_LT(copies.size(), 16U); // Of 8 MB each.
        timeline.seek(600);
        QCOMPARE(timeline.state().data().size(), 998);
    }

    void aChangeThatDoesNotFitItsDataIsRefused()
    {
        const auto refusalFor = [](const std::string& data) {
            return refusalOf([&] {
                setupOf(
                    "{'layers': [{'name': 'y', 'size': 1, 'activation': 'sign'}], 'data': {'inputs': [1, 2]},"
                    "'events': [{'step': 1, 'data': " +
                    data + "}]}");
            });
        };
        QCOMPARE(refusalFor("{'inputs': [5], 'rows': [[2, 2], 1]}"), "");
        QVERIFY(refusalFor("{'inputs': [5], 'rows': [[2, 3], 1]}").contains("keeps rows"));
        QVERIFY(refusalFor("{'inputs': [[5, 6]], 'rows': [[1, 2], 1]}").contains("keeps rows"));
        QVERIFY(refusalFor("{'inputs': [5], 'rows': [2]}").contains("rows[0]"));
    }

    void aLargeDrawingReopens()
    {
        Experiment experiment;
        experiment.view.drawing.assign(tableLimits::columns, 0.5);
        QVERIFY(readExperiment(writeExperiment(experiment, {})).view == experiment.view);
    }

    void theLongestTableReopensAndTakesNoMoreRows()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("Under sanitizers a table of this size takes many minutes.");
#endif
        const Setup setup{.data = share({.inputs = Matrix::Ones(tableLimits::rows, 3),
                                         .targets = Matrix::Constant(tableLimits::rows, 2, 2)})};
        QCOMPARE(readExperiment(writeExperiment({Run(setup)}, {.setup = setup})).run.start->data->size(),
                 tableLimits::rows);
        QVERIFY(refusalOf([&] {
                    share(withRow(*setup.data, Vector::Ones(3), 0, Vector::Ones(2)));
                }).contains("too many"));
    }
};

NC_TEST(SavingTest)
#include "test_saving.moc"
