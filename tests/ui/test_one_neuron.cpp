// The lessons on one neuron, worked as their texts say, and the operating point of any experiment.
#include "core/network/forward.h"
#include "tests/runner.h"
#include "tests/ui/driver.h"
#include "ui/figures/catalogue.h"
#include "ui/files/lessons.h"
#include "ui/plot/geometry.h"

#include <QFileInfo>

using namespace nc;

namespace {
double outputOnScreen(Driver& user, Index neuron = 0)
{
    return user.scene().next()->y({1, neuron});
}

/// The outputs for the inputs 00, 01, 10 and 11.
std::vector<double> gateOutputs(Driver& user)
{
    const Network& network = user.scene().network();
    const Matrix y = respond(network, Wiring(network), Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}}).y[1];
    return {y(1), y(2), y(3), y(4)};
}

QStringList labelsIn(const Plot& plot)
{
    QStringList texts;
    for (const Mark& mark : plot.marks) {
        if (const auto* label = std::get_if<Label>(&mark))
            texts << label->text;
    }
    return texts;
}

QPolygonF accentedIn(const Plot& plot)
{
    for (const Mark& mark : plot.marks) {
        if (const auto* points = std::get_if<Points>(&mark);
            points && points->marker.colour == Colour::Accent)
            return points->at;
    }
    return {};
}

/// Clicks the block diagram's slider that carries this label, at a value between −3 and 3.
void slideTo(Driver& user, const QString& text, double value)
{
    const Plot plot = user.find<FigureView>("main").figure().plots.at(0);
    for (const Mark& mark : plot.marks) {
        if (const auto* label = std::get_if<Label>(&mark); label && label->text == text)
            return user.clickAt(label->at + QPointF(value / 3 * 13, -5.5));
    }
    throw std::runtime_error("no such slider: " + text.toStdString());
}
} // namespace

class OneNeuron : public QObject {
    Q_OBJECT

private slots:
    void everyLessonShowsTheFiguresThatItNames()
    {
        using enum FigureKind::Place;
        for (const Lesson& lesson : lessons()) {
            if (!QFileInfo(lesson.path).fileName().startsWith('1'))
                continue;
            const Scene scene = sceneAt(openLesson(lesson.id));
            for (const auto place : {Main, Detail, Curve})
                QCOMPARE(figureFor(place, scene)->id, scene.view.figures.at(placeId(place)));
        }
    }

    void figuresKeepFiniteAxesWhateverTheNeuron()
    {
        FigureView view;
        view.resize(300, 200);
        for (const char* lesson : {"steepness", "model-neuron", "radial-neuron"}) {
            for (const ActivationKind& function : activationKinds()) {
                for (const double weight : {0.0, -1e300}) {
                    Experiment experiment = openLesson(lesson);
                    Setup setup = *experiment.run.start;
                    setup.network.layers[1].activation = Activation(function.id);
                    setup.network.links[0].weights.setConstant(weight);
                    experiment.run = Run(setup);
                    const Scene scene = sceneAt(experiment);
                    for (const FigureKind& kind : figureKinds()) {
                        if (!kind.suits(scene))
                            continue;
                        const Figure figure = kind.build(scene);
                        view.setFigure(figure);
                        view.grab();
                        QVERIFY2(figure.plots.empty() || isFinite(view.toWidget({})),
                                 (function.id + " in " + kind.id).c_str());
                    }
                }
            }
        }
    }

    void slidersDriveTheModelNeuron()
    {
        Driver user("model-neuron");
        QCOMPARE(outputOnScreen(user), 1 / (1 + std::exp(-1.2)));
        slideTo(user, "$x_2 = 0.8$", 2);
        QCOMPARE(outputOnScreen(user), 0.5);
        slideTo(user, "$w_1 = 1.5$", -1);
        slideTo(user, "$b = 0.5$", 1);
        QCOMPARE(outputOnScreen(user), 1 / (1 + std::exp(2)));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.scene().network().layers[1].bias(0), 0.5);
    }

    void aThresholdIsMinusTheBias()
    {
        Driver user("bias");
        QCOMPARE(gateOutputs(user), (std::vector<double>{0, 0, 0, 1}));
        slideTo(user, "$T = 1.5$", 0.5);
        QCOMPARE(gateOutputs(user), (std::vector<double>{0, 1, 1, 1}));
        user.click("With a threshold");
        QVERIFY(labelsIn(user.find<FigureView>("main").figure().plots[0]).contains("$b = −0.5$"));
    }

    void steepnessRunsFromFlatToAStep()
    {
        Driver user("steepness");
        user.set("a", "0");
        QCOMPARE(outputOnScreen(user), 0.5);
        user.set("a", "10");
        QVERIFY(outputOnScreen(user) > 0.9999);
    }

    void theSlopePeaksInMidRange()
    {
        Driver user("sigmoid-slope");
        user.drag({1, 0.73}, {0, 0.5});
        QCOMPARE(accentedIn(user.find<FigureView>("detail").figure().plots[0]),
                 QPolygonF({QPointF(0.5, 0.25)}));
        user.drag({0, 0.5}, {5, 1});
        QCOMPARE(user.scene().next()->s({1, 0}), 5.0);
        QVERIFY(accentedIn(user.find<FigureView>("main").figure().plots[1]).at(0).y() < 0.01);
    }

    void onlyTheSigmoidCarriesEveryStretch()
    {
        Driver user("noise-saturation");
        const auto fates = [&](int plot) {
            return labelsIn(user.find<FigureView>("main").figure().plots.at(plot));
        };
        QCOMPARE(fates(1), (QStringList{"peak 0.4", "clipped", "clipped"}));
        QCOMPARE(fates(2), (QStringList{"peak 0.29", "peak 0.75", "peak 0.91"}));
        QCOMPARE(accentedIn(user.find<FigureView>("curve").figure().plots[0]),
                 QPolygonF({QPointF(0.3, 0), QPointF(0.3, 10.0 / 16)}));
        user.click("Weights 3");
        QCOMPARE(fates(1), (QStringList{"peak 0.12", "peak 0.9", "clipped"}));
        user.click("Weights 1");
        QCOMPARE(fates(1), (QStringList{"lost in noise", "peak 0.3", "peak 1"}));
    }

    void reluHasNoSlopeBelowZero()
    {
        Driver user("rectifiers");
        QVERIFY(user.find<FigureView>("main").figure().reading.endsWith("f′(s) = 0.3679"));
        user.choose("activation", "Semilinear (ReLU)");
        QVERIFY(user.find<FigureView>("main").figure().reading.endsWith("f′(s) = 0"));
    }

    void theModulusComputesXor()
    {
        Driver user("modulus");
        QCOMPARE(gateOutputs(user), (std::vector<double>{0, 1, 1, 0}));
        user.drag({1, -1}, {2, 0.5});
        QVERIFY(user.scene().network().weightsInto({1, 0}) == (Vector{{2, 0.5}}));
    }

    void theRadialNeuronHasACentreAndAWidth()
    {
        Driver user("radial-neuron");
        user.drag({1.5, 0.5}, {2, 0.5});
        QCOMPARE(outputOnScreen(user), std::exp(-0.5)); // The input is now on the ring.
        user.drag({0.5, 0.5}, {-1, -1.5});
        user.drag({-1, 0.5}, {-1, 1.5});
        QCOMPARE(outputOnScreen(user), std::exp(-2));
    }

    void raisingOneSumLowersTheOtherShares()
    {
        Driver user("softmax-layer");
        const double second = outputOnScreen(user, 1);
        const double third = outputOnScreen(user, 2);
        user.drag({1, -0.5}, {1, 3});
        QCOMPARE(user.scene().next()->s({1, 0}), 3.0);
        QVERIFY(outputOnScreen(user, 1) < second && outputOnScreen(user, 2) < third);
        user.choose("activation", "Competitive");
        QCOMPARE(outputOnScreen(user, 0), 1.0);
    }

    void theOperatingPointWaitsForTheSum()
    {
        Scene scene = sceneAt(openLesson("perceptron"));
        const FigureKind& kind = *figureFor(FigureKind::Place::Detail, scene);
        QCOMPARE(kind.id, "operating_point");
        QCOMPARE(accentedIn(kind.build(scene).plots[0]), QPolygonF({QPointF(-1.25, 0)}));
        scene.phase = 0;
        QVERIFY(accentedIn(kind.build(scene).plots[0]).isEmpty());
    }

    void theOperatingPointFollowsTheSelection()
    {
        Scene scene = sceneAt(openLesson("backpropagation"), 7);
        scene.selected = NeuronId{1, 1};
        const Network& network = scene.network();
        const double s = network.weightsInto({1, 1}).dot(scene.data().x().row(scene.next()->sample)) +
                         network.layers[1].bias(1);
        const Figure figure = findById(figureKinds(), "operating_point")->build(scene);
        QCOMPARE(accentedIn(figure.plots[0]).at(0).x(), s);
    }
};

NC_TEST(OneNeuron)
#include "test_one_neuron.moc"
