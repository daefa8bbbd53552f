// Drawing a network neuron by neuron.

#include "tests/core/experiments.h"
#include "tests/runner.h"
#include "tests/ui/canvas_driver.h"
#include "tests/ui/written_text.h"
#include "ui/diagram/attachments.h"
#include "ui/figures/general/arithmetic.h"
#include "ui/files/experiment_file.h"
#include "ui/plot/geometry.h"

#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace nc;
using namespace nc::testing;

class TestDrawing : public QObject {
    Q_OBJECT

    static constexpr NeuronId x1{0, 0};
    static constexpr NeuronId x2{0, 1};
    static constexpr NeuronId x3{0, 2};
    static constexpr NeuronId a{1, 0};
    static constexpr NeuronId b{2, 0};
    static constexpr NeuronId c{3, 0};
    static constexpr NeuronId out{4, 0};

    static void typeOn(CanvasDriver& user, const QString& text)
    {
        for (const QChar key : text)
            QTest::keyClicks(QApplication::focusWidget(), key);
        user.scene();
    }

    static WeightId wireBetween(CanvasDriver& user, NeuronId from, NeuronId to)
    {
        for (const WeightId wire : user.network().wiresInto(to)) {
            if (NeuronId{user.network().links[wire.link].from, wire.source} == from)
                return wire;
        }
        throw std::runtime_error("no such wire");
    }

    /// Three inputs, four neurons, a skip wire and a feedback wire.
    static void drawIrregular(CanvasDriver& user)
    {
        user.trigger("New");
        for (const QPoint at : {QPoint(150, 110), {154, 260}, {147, 410}, {380, 100}, {400, 390}})
            user.doubleClick(at);
        const auto draw = [&](NeuronId from, std::variant<NeuronId, QPoint> to, const QString& weight) {
            user.wireTo(from,
                        to.index() == 0 ? user.canvas().placeOfNeuron(std::get<0>(to)) : std::get<1>(to));
            typeOn(user, weight);
        };
        draw(x1, a, "0.5");
        draw(x2, a, "-1");
        draw(x3, b, "0,8");
        draw(a, QPoint(600, 250), ".3");
        draw(b, c, "-0.7");
        draw(c, QPoint(820, 255), "1.5");
        draw(x2, out, "0.1");
        draw(out, a, "-0.4");
        user.press(Qt::Key_Tab);
        user.type("0.25");
        for (const auto& [neuron, name] :
             {std::pair(a, "N_1"), {b, "h2"}, {c, "h_3"}, {out, "y"}, {x3, "u"}}) {
            user.doubleClick(user.canvas().placeOfNeuron(neuron));
            user.type(name);
        }
    }

    static void compareNothingOverlaps(CanvasDriver& user)
    {
        const DiagramLayout& layout = user.canvas().diagram();
        std::vector<std::pair<QRectF, const DiagramLayout::Wire*>> rooms;
        for (const DiagramLayout::Node& node : layout.nodes) {
            rooms.emplace_back(centredAt(node.centre, node.rect().size() * 0.7), nullptr);
            rooms.emplace_back(readingRoom(layout, user.network(), node), nullptr);
            if (node.id.layer == 0 || node.id == out)
                rooms.emplace_back(nameRoom(layout, user.network(), node), nullptr);
        }
        for (const DiagramLayout::Wire& wire : layout.wires) {
            QVERIFY(wire.isLabelled);
            rooms.emplace_back(wire.label.adjusted(2, 2, -2, -2), &wire);
        }
        for (const auto& [room, owner] : rooms) {
            for (const auto& other : rooms)
                QVERIFY(&other.first == &room || !room.intersects(other.first));
            for (const DiagramLayout::Wire& wire : layout.wires)
                QVERIFY(&wire == owner || room.isNull() || clippedStretches(wire.line, room).empty());
        }
    }

private slots:
    void anIrregularNetworkIsDrawnWithTheMouse()
    {
        CanvasDriver user;
        drawIrregular(user);
        // Everything is where it was put, or lined up with its neighbours.
        QCOMPARE(user.canvas().placeOfNeuron(x1), QPoint(150, 110));
        QCOMPARE(user.canvas().placeOfNeuron(x3), QPoint(150, 410));
        QVERIFY((user.canvas().placeOfNeuron(out) - QPoint(820, 260)).manhattanLength() <= 1);
        QCOMPARE(user.network().outputLayers(), std::vector{4});
        const WeightId feedback = wireBetween(user, out, a);
        QVERIFY(user.network().links[feedback.link].delayed &&
                user.canvas().diagram().wireOf(feedback)->hasArrow);
        compareNothingOverlaps(user);

        user.press(Qt::Key_H);
        user.clickNeuron(x2);
        user.type("2");
        user.press(Qt::Key_Right);
        const auto f = [](double s) { return 1 / (1 + std::exp(-s)); };
        const auto y = [&](double before) {
            return f(1.5 * f(0.3 * f(-2 - 0.4 * before + 0.25) - 0.7 * f(0)) + 0.2);
        };
        QVERIFY(std::abs(user.scene().next()->y(out) - y(y(0))) < 1e-14);
        QVERIFY(Arithmetic::latexOf(user.scene())
                    .remove('{')
                    .remove('}')
                    .contains(R"(s_h2 = \mathbfw_h2\cdot u + b_h2)"));
    }

    void aDrawingIsSavedWhole()
    {
        CanvasDriver user;
        drawIrregular(user);
        const WeightId wire = wireBetween(user, x1, a);
        const auto shown = [&] { return *user.canvas().diagram().wireOf(wire); };
        const auto along = [&](double share) { return user.canvas().placeOfPoint(shown().at(share)); };
        Driver::drag(user.canvas(), user.canvas().placeOf(wire), along(0.75));
        QVERIFY((user.canvas().placeOf(wire) - along(0.75)).manhattanLength() <= 3);
        const QPoint through = along(0.35) - QPoint(0, 40);
        Driver::drag(user.canvas(), along(0.35), through);
        QVERIFY(user.canvas().diagram().wireAt(shown().at(0.35) + QPointF(0, 40)) == nullptr &&
                std::abs(along(0.35).y() - through.y()) < 10);

        user.hover({700, 450});
        user.press(Qt::Key_X);
        user.type("a $skip$ wire");
        user.hover({500, 480});
        user.press(Qt::Key_W);
        Driver::drag(user.canvas(), {580, 480}, {560, 400});
        const auto annotations = user.scene().view.diagram.annotations;
        QCOMPARE(annotations.at(1).tip.value_or(Point()).y - annotations[1].at.y, -80);
        QVERIFY(TextRecorder(user.canvas()).all().contains("skip"));
        user.trigger("Textbook, with symbols");
        const Experiment drawn = user.session().document().experiment();
        const Experiment reopened = readExperiment(writeExperiment(drawn, user.scene().state()));
        QVERIFY(reopened.view == drawn.view && reopened.run.start->network == user.network());
    }

    void aNeuronIsMovedOutOfItsLayerAndNeverOntoAnother()
    {
        CanvasDriver user("xor-by-hand");
        const QPoint first = user.canvas().placeOfNeuron({1, 0});
        const QPoint second = user.canvas().placeOfNeuron({1, 1});
        const QPoint output = user.canvas().placeOfNeuron({2, 0});
        Driver::drag(user.canvas(), first, first + QPoint(50, 0));
        QVERIFY((user.canvas().placeOfNeuron({1, 0}) - first - QPoint(50, 0)).manhattanLength() <= 2);
        QVERIFY((user.canvas().placeOfNeuron({1, 1}) - second).manhattanLength() <= 1);
        Driver::drag(user.canvas(), first + QPoint(50, 0), first + QPoint(5, -20));
        QCOMPARE(user.canvas().placeOfNeuron({1, 0}).x(), user.canvas().placeOfNeuron({1, 1}).x());
        Driver::drag(user.canvas(), second, output);
        const DiagramLayout& layout = user.canvas().diagram();
        QVERIFY(length(layout.nodeOf({1, 1})->centre - layout.nodeOf({2, 0})->centre) > 57);
    }

    void renamingAndMovingLeaveTheRunAlone()
    {
        CanvasDriver user("backpropagation");
        user.session().player().seek(400);
        const Matrix later = user.network().links[0].weights;
        user.session().player().seek(200);
        const std::size_t moments = user.scene().snapshot->history.size();
        const std::vector<Step> stops = user.session().player().stops();
        Driver::drag(user.canvas(), user.canvas().placeOfNeuron({1, 0}),
                     user.canvas().placeOfNeuron({1, 0}) + QPoint(0, -12));
        user.doubleClick(user.canvas().placeOfNeuron({1, 1}));
        user.type("A");
        user.clickCanvas(user.edgeOf(1));
        user.press(Qt::Key_F2);
        user.type("z");
        QCOMPARE(user.network().layers[1].name + user.network().layers[1].nameOf(1), "zA");
        QCOMPARE(user.scene().snapshot->step(), 200);
        QVERIFY(user.scene().snapshot->history.size() == moments && user.session().player().stops() == stops);
        user.session().player().seek(400);
        QVERIFY(identical(user.network().links[0].weights, later));
        user.doubleClick(user.canvas().placeOfNeuron({1, 0}));
        user.type("x_1");
        QVERIFY(user.status().contains("Another neuron"));
    }

    void aNewNeuronIsLikeTheLastAndNeuronsGroup()
    {
        CanvasDriver user;
        user.trigger("New");
        QCOMPARE(user.status(), user.canvas().footnote());
        user.doubleClick({150, 200});
        user.wireTo(x1, QPoint(400, 120));
        user.clickGrip(1, Grip::Kind::Activation);
        user.click("Gaussian");
        user.hover({403, 330});
        user.press(Qt::Key_N);
        QCOMPARE(user.canvas().placeOfNeuron(b), QPoint(400, 330));
        QCOMPARE(user.network().layers[2].activation->kind->id, "gaussian");
        user.wire(x1, b);
        Driver::drag(user.canvas(), {300, 20}, {560, 420});
        user.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(user.network().layers.back().size, 2);
        QCOMPARE(user.canvas().placeOfNeuron({1, 1}), QPoint(400, 330));
        user.press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.network().layers.at(2).name, "N2");
        QCOMPARE(user.canvas().placeOfNeuron(b), QPoint(400, 330));
    }

    void aBiasIsAStubASharedUnitOrAThreshold()
    {
        CanvasDriver user;
        drawIrregular(user);
        user.trigger("Bias from a shared +1");
        const auto unit = [&](int layer) {
            return user.canvas().diagram().columns[layer].bias.value_or(QPointF(notANumber, 0));
        };
        QCOMPARE(unit(1), unit(4));
        Driver::drag(user.canvas(), user.canvas().placeOfPoint(unit(1)), user.canvas().placeOfNeuron(b));
        const double distance = length(unit(3) - user.canvas().diagram().nodeOf(b)->centre);
        QVERIFY(distance > 60 && distance < 80);

        user.trigger("Threshold inside the neuron");
        user.clickNeuron(c);
        user.clickNeuron(c);
        user.type("1.5");
        QCOMPARE(user.network().weight({c}), -1.5);
        QVERIFY(TextRecorder(user.canvas()).all().remove(' ').contains("θ=1.5"));
    }

    void oneWireIsFrozen()
    {
        CanvasDriver user("perceptron");
        const WeightId wire{{1, 0}, 0, 1};
        user.typeWeight(wire, "0.6");
        user.press(Qt::Key_F);
        user.session().player().seek(30);
        QCOMPARE(user.network().weight(wire), 0.6);
        QVERIFY(user.network().links[0].weights(0, 0) !=
                user.session().document().opened().run.start->network.links[0].weights(0, 0));
    }

    void aTypedFunctionIsPlottedAndTrainedThrough()
    {
        CanvasDriver user("backpropagation");
        user.clickGrip(1, Grip::Kind::Activation);
        user.click("Your own…");
        auto& field = user.find<QLineEdit>("f(s)");
        QTest::keyClicks(&field, "s/(1 + abs(k*s)))");
        QTest::keyClick(&field, Qt::Key_Return);
        QVERIFY(user.find<QLabel>("remark").text().contains("character 17"));
        QCOMPARE(field.selectionStart(), 16);
        QTest::keyClick(&field, Qt::Key_Backspace);
        QCOMPARE(field.window()->findChild<FigureView*>()->figure().plots.size(), 2U);
        QTest::keyClick(&field, Qt::Key_Return);
        user.clickNeuron({1, 0});
        user.set("k", "2");
        QCOMPARE(user.network().layers[1].activation->value(1), 1.0 / 3);
        const double loss = user.scene().evaluation().training.loss;
        QVERIFY(user.playToTheEnd());
        QVERIFY(user.scene().evaluation().training.loss < loss / 10);
    }

    void shortcutsWorkWithOnlyRussianLetters()
    {
        CanvasDriver user("xor-by-hand");
        const auto press = [&](QChar letter, quint32 key, Qt::KeyboardModifiers modifiers = {}) {
            QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), modifiers, key + 8, 0, 0, letter);
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        user.canvas().setFocus();
        press(u'д', 38); // L
        QCOMPARE(user.network().layerCount(), 4);
        press(u'я', 44, Qt::ControlModifier); // Z
        QCOMPARE(user.network().layerCount(), 3);
        user.doubleClick(user.canvas().placeOfNeuron({2, 0}));
        press(u'д', 38);
        user.press(Qt::Key_Return);
        QCOMPARE(user.network().layers.at(2).name, "д");
        press(u'а', 33, Qt::AltModifier); // F
        QVERIFY(QApplication::activePopupWidget());
        QApplication::activePopupWidget()->close();
    }

    void theBarLeavesRimsAndWeightsFree()
    {
        CanvasDriver user;
        drawIrregular(user);
        const NetworkCanvas& canvas = user.canvas();
        for (const NeuronId neuron : {a, b, c, out}) {
            user.clickNeuron(neuron);
            const QRectF bar =
                QRectF(canvas.placeOfGrip(Grip::Kind::Fewer), canvas.placeOfGrip(Grip::Kind::Menu))
                    .adjusted(-12, -12, 12, 12);
            QVERIFY(bar.width() > 90 && !bar.contains(canvas.placeOf({neuron})));
        }
    }

    void aShortcutTakesWhatIsBeingTyped()
    {
        CanvasDriver user;
        drawIrregular(user);
        const WeightId wire = wireBetween(user, x1, a);
        user.clickCanvas(user.canvas().placeOf(wire));
        typeOn(user, "1/3");
        const QTemporaryDir folder;
        Driver::answerFileDialog(folder.filePath("drawn.nchalk"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.window.activateWindow();
        user.clickCanvas(user.canvas().placeOf({a}));
        typeOn(user, "9");
        user.press(Qt::Key_S, Qt::ControlModifier);
        const Network saved = openExperiment(folder.filePath("drawn.nchalk")).run.start->network;
        QCOMPARE(saved.weight(wire), 1.0 / 3);
        QCOMPARE(saved.weight({a}), 9);
    }
};

NC_TEST(TestDrawing)
#include "test_drawing.moc"
