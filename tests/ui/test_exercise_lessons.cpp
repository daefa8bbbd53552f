#include "tests/core/experiments.h"
#include "ui/files/lessons.h"

using namespace nc;
using namespace nc::testing;

/// What the lessons made from textbook exercises, and those on failure, say will happen.
class TestExerciseLessons : public QObject {
    Q_OBJECT

    static Setup lesson(const std::string& id) { return *openLesson(id).run.start; }

private slots:
    void weightsAreAsPrinted_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<int>("neuron");
        QTest::addColumn<QList<double>>("weights");
        QTest::newRow("perceptron-no-bias") << 3 << 0 << QList<double>{3, 0.2};
        QTest::newRow("perceptron-from-zero") << 6 << 0 << QList<double>{-2, -3};
        QTest::newRow("perceptron-xor") << 8 << 0 << QList<double>{0, 0};
        QTest::newRow("lms-by-hand") << 3 << 0 << QList<double>{0.016, 1.104, -0.016};
        QTest::newRow("two-outputs") << 1 << 0 << QList<double>{0.3589, 0.4087};
        QTest::newRow("instar-cue") << 6 << 0 << QList<double>{0.784, -0.784, -0.784};
        QTest::newRow("instar-diverges") << 1 << 0 << QList<double>{-1.08, 1.04};
        QTest::newRow("wta-one-step") << 1 << 1 << QList<double>{0.4516, 0.8438};
        QTest::newRow("wta-by-distance") << 4 << 0 << QList<double>{0.032, 0.096, 0.68, 0.984};
        QTest::newRow("dead-neuron") << 126 << 2 << QList<double>{0, -1};
    }

    void weightsAreAsPrinted()
    {
        QFETCH(int, step);
        QFETCH(int, neuron);
        QFETCH(QList<double>, weights);
        const State state = stateAt(lesson(QTest::currentDataTag()), step);
        QVERIFY(gapBetween(state.network().links.back().weights.row(neuron),
                           Vector::Map(weights.data(), weights.size())) < 1e-4);
    }

    void runsEndAsTold()
    {
        QCOMPARE(finished(lesson("perceptron-from-zero")).progress.stop, Stop::Converged);
        QCOMPARE(finished(lesson("perceptron-xor")).progress.stop, Stop::Cycle);
        QCOMPARE(finished(lesson("instar-diverges")).progress.stop, Stop::Diverged);
        QVERIFY(stateAt(lesson("instar-diverges"), 7).network().links[0].weights.norm() > 1e9);
    }

    void classesAreFoundWithoutATeacher()
    {
        const State state = finished(lesson("no-teacher"));
        const std::vector<int> winners = evaluate(state).winners;
        const auto isRight = [&](Index row) { return state.data().dataset().inputs(row, 0) > 0; };
        for (Index row = 1; row < state.data().size(); ++row)
            QCOMPARE(winners[row] == winners[0], isRight(row) == isRight(0));
    }

    void challengesAreMetOnlyByTheirMends()
    {
        Setup nand = lesson("nand");
        QCOMPARE(evaluate(State{nand}).training.accuracy, 0.0);
        nand.network.links[0].weights *= -1;
        nand.network.layers[1].bias *= -1;
        QCOMPARE(evaluate(State{nand}).training.accuracy, 1.0);

        const auto meets = [](const std::string& id, const Setup& setup) {
            return evaluate(finished(setup)).training.loss <= *openLesson(id).notes.challenge->loss;
        };
        Setup fit = lesson("output-activation");
        QVERIFY(!meets("output-activation", fit));
        fit.network.layers.back().activation = Activation("linear");
        QVERIFY(meets("output-activation", fit));

        Setup dead = lesson("dead-neuron");
        QVERIFY(!meets("dead-neuron", dead));
        dead.plan[0].settings.set("conscience", 1);
        QVERIFY(meets("dead-neuron", dead));
    }

    void everyLessonIsInThreeLanguagesAndReachesItsStops()
    {
        for (const Lesson& entry : lessons()) {
            const Experiment experiment = openLesson(entry.id);
            const Notes& notes = experiment.notes;
            std::vector texts{notes.title,    notes.chapter, notes.text,
                              notes.question, notes.answer,  notes.exercise};
            for (const LessonScene& stop : notes.scenes)
                texts.push_back(stop.text);
            for (const Localised& text : texts) {
                for (const char* code : {"en", "ru", "bg"})
                    QVERIFY2(text.texts.contains(code) && !text.texts.at(code).empty(), entry.id.c_str());
            }
            if (!notes.scenes.empty()) {
                Trainer trainer(experiment.run);
                trainer.advanceTo(notes.scenes.back().step, Trainer::Stops::Obey);
                QVERIFY2(trainer.state().progress.step == notes.scenes.back().step, entry.id.c_str());
            }
        }
    }
};

NC_TEST(TestExerciseLessons)
#include "test_exercise_lessons.moc"
