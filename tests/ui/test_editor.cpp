// Building networks on the canvas with the mouse and the keyboard.
#include "core/base/random.h"
#include "core/experiment/templates.h"
#include "core/file/format.h"
#include "tests/runner.h"
#include "tests/ui/canvas_driver.h"
#include "ui/text/translate.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTableView>

using namespace nc;

class EditorTest : public QObject {
    Q_OBJECT

    static std::string savedText(CanvasDriver& driver)
    {
        return writeExperiment(driver.session().document().experiment(), driver.scene().state());
    }

    static void editAtRandom(CanvasDriver& driver, Random& random)
    {
        const auto anyNeuron = [&] {
            const auto layer = static_cast<int>(random.below(driver.network().layerCount()));
            return NeuronId{layer, random.below(driver.network().layers[layer].size)};
        };
        const auto key = [&](Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) {
            driver.canvas().setFocus();
            driver.press(pressed, modifiers);
        };
        const auto keyAndType = [&](Qt::Key pressed, const QString& text) {
            key(pressed);
            if (qobject_cast<QLineEdit*>(QApplication::focusWidget()))
                driver.type(text);
        };
        if (driver.network().layers.empty())
            return key(Qt::Key_L);
        const NeuronId neuron = anyNeuron();
        driver.canvas().editor().select(random.below(2) == 0 ? Selection{.layers = {neuron.layer}}
                                                             : Selection{.neurons = {neuron}});
        if (random.below(4) == 0)
            key(Qt::Key_Down, Qt::ShiftModifier);
        const std::array plain{Qt::Key_L,      Qt::Key_N,      Qt::Key_I,     Qt::Key_Plus, Qt::Key_Minus,
                               Qt::Key_Delete, Qt::Key_Delete, Qt::Key_F,     Qt::Key_O,    Qt::Key_B,
                               Qt::Key_D,      Qt::Key_G,      Qt::Key_Right, Qt::Key_H};
        switch (random.below(12)) {
        case 0:
        case 1:
            return driver.wire(neuron, anyNeuron());
        case 2:
            return keyAndType(Qt::Key_F2, QString("n%1").arg(random.below(4)));
        case 3:
            return keyAndType(Qt::Key_Return, QString::number(random.uniform(-2, 2)));
        case 4:
            return keyAndType(random.below(2) == 0 ? Qt::Key_S : Qt::Key_R,
                              QString::number(1 + random.below(12)));
        case 5:
            key(Qt::Key_C, Qt::ControlModifier);
            return key(Qt::Key_V, Qt::ControlModifier);
        case 7:
            driver.canvas().editor().select({.layers = {neuron.layer}});
            return key(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        case 6:
            return key(Qt::Key_Up, Qt::AltModifier);
        default:
            return key(plain[random.below(std::ssize(plain))]);
        }
    }

private slots:
    void xorIsBuiltFromAnEmptyCanvasAndLearnt_data()
    {
        QTest::addColumn<bool>("isDataFirst");
        QTest::newRow("network first") << false;
        QTest::newRow("data first") << true;
    }

    void xorIsBuiltFromAnEmptyCanvasAndLearnt()
    {
        QFETCH(bool, isDataFirst);
        CanvasDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(driver.network().layerCount(), 0);
        if (isDataFirst)
            driver.click("XOR");
        driver.clickGrip(Grip::Kind::NextLayer);
        driver.clickGrip(Grip::Kind::NextLayer);
        driver.click("+ Layer");
        if (!isDataFirst)
            driver.click("XOR");
        QCOMPARE(driver.canvas().footnote(), "layered; 9 weights");
        QVERIFY(driver.playToTheEnd());
        const Matrix outputs = driver.scene().evaluation().outputs;
        QVERIFY((outputs - Matrix({{0}, {1}, {1}, {0}})).cwiseAbs().maxCoeff() < 0.1);
    }

    void aNetworkWithNoDataIsRunByDraggingItsInput()
    {
        CanvasDriver driver;
        driver.press(Qt::Key_N, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_L, Qt::Key_H})
            driver.press(key);
        driver.drag({0, 0}, {1, -2});
        const Vector x = driver.scene().state().setup.probe.input;
        QVERIFY(x.size() == 2 && (x - Vector{{1, -2}}).norm() < 0.1);
        const double s =
            driver.network().links.at(0).weights.row(0).dot(x) + driver.network().layers[1].bias(0);
        QVERIFY(std::abs(driver.scene().next()->y({1, 0}) - 1 / (1 + std::exp(-s))) < 1e-12);
    }

    void theWheelZoomsAboutThePointerAndZeroFits()
    {
        CanvasDriver driver("xor-by-hand");
        const QRect fitted = driver.canvas().frameOf(1);
        const QPoint about = driver.canvas().placeOfNeuron({1, 0});
        driver.scroll(about, 3);
        QVERIFY(driver.canvas().frameOf(1).height() > 1.5 * fitted.height());
        QVERIFY((driver.canvas().placeOfNeuron({1, 0}) - about).manhattanLength() <= 2);
        driver.canvas().setFocus();
        driver.press(Qt::Key_0);
        QCOMPARE(driver.canvas().frameOf(1), fitted);
    }

    void wiresAreDrawnTypedScrolledAndCut()
    {
        CanvasDriver driver("xor-by-hand");
        driver.wire({0, 1}, {2, 0});
        QCOMPARE(driver.canvas().editor().network().links.back().wireCount(), 1);
        const WeightId cross{{2, 0}, 2, 1};
        driver.typeWeight(cross, "0,7");
        driver.scroll(driver.canvas().placeOf(cross), 1);
        driver.scroll(driver.canvas().placeOf(cross), 2);
        QCOMPARE(driver.network().weight(cross), 1.0);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.network().weight(cross), 0.7);
        driver.cut(cross);
        QCOMPARE(driver.network().linkCount(), 2);

        driver.wire({2, 0}, {1, 1});
        QVERIFY(driver.network().links.back().delayed);
        QVERIFY(driver.canvas().diagram().wireOf({{1, 1}, 2, 0})->hasArrow);
        driver.wire({1, 0}, {0, 0});
        QVERIFY(driver.status().contains("input layer"));
    }

    void aLayersGripsResizeConnectAndChooseItsActivation()
    {
        CanvasDriver driver("xor-by-hand");
        const Network before = driver.network();
        driver.clickGrip(1, Grip::Kind::More);
        const QPoint more = driver.canvas().placeOfGrip(Grip::Kind::More);
        driver.clickCanvas(more);
        driver.clickCanvas(more);
        QCOMPARE(driver.network().layers[1].size, 5);
        for (int i = 0; i < 3; ++i)
            driver.clickGrip(1, Grip::Kind::Fewer);
        QVERIFY(driver.network() == before);

        driver.hover(driver.canvas().placeOfNeuron({0, 0}));
        Driver::drag(driver.canvas(), driver.canvas().placeOfGrip(Grip::Kind::Port),
                     driver.canvas().placeOfNeuron({2, 0}));
        QCOMPARE(driver.network().links.back().wireCount(), 2);
        driver.clickGrip(1, Grip::Kind::Activation);
        driver.click("Gaussian");
        QCOMPARE(driver.network().layers[1].activation->kind->id, "gaussian");
    }

    void layersAreSelectedMovedAlignedAndCopied()
    {
        CanvasDriver driver("xor-by-hand");
        const auto positions = [&] { return driver.scene().view.positions; };
        const std::size_t edits = driver.session().document().history().depth();
        Driver::drag(driver.canvas(), driver.edgeOf(2), driver.edgeOf(2) + QPoint(20, -40));
        QCOMPARE(driver.session().document().history().depth(), edits + 1);
        QVERIFY(positions().at("y").y < positions().at("h").y - 5);

        const QRect both = driver.canvas().frameOf(1) | driver.canvas().frameOf(2);
        driver.clickCanvas(driver.canvas().rect().bottomRight());
        Driver::drag(driver.canvas(), both.bottomRight() + QPoint(30, 2), both.topLeft());
        QCOMPARE(driver.canvas().editor().selection().layers, std::vector({1, 2}));
        driver.press(Qt::Key_H, Qt::ShiftModifier);
        QCOMPARE(positions().at("y").y, positions().at("h").y);

        driver.press(Qt::Key_C, Qt::ControlModifier);
        driver.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(driver.network().layers[4].name, "y2");
        QVERIFY(identical(driver.network().links.back().weights, Matrix({{1, -1}})));
        QCOMPARE(driver.network().outputLayers(), std::vector({2}));
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.network().layerCount(), 3);
        driver.click("Arrange");
        QVERIFY(positions().empty());

        QApplication::clipboard()->setText("a shopping list");
        driver.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(driver.status().contains("holds no layers"));
    }

    void theKeyboardAloneWiresALoop()
    {
        CanvasDriver driver("logic-gates");
        driver.canvas().setFocus();
        for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Down, Qt::Key_C, Qt::Key_C})
            driver.press(key);
        driver.press(Qt::Key_Up, Qt::ShiftModifier); // The bias,
        driver.press(Qt::Key_Up, Qt::ShiftModifier); // and before it the new wire.
        driver.press(Qt::Key_Return);
        driver.type("2");
        driver.press(Qt::Key_F);
        const Link& loop = driver.network().links.at(1);
        QVERIFY(loop.delayed && loop.frozen);
        QCOMPARE(loop.weights(0, 0), 2);
    }

    void whatNamesALayerFollowsIt()
    {
        CanvasDriver driver("xor-by-hand");
        driver.session().edit("", [](Draft& draft) {
            draft.setup.plan = {Stage("hebb"), Stage("perceptron")};
            draft.setup.plan[0].layers = {"h"};
            draft.setup.plan[1].layers = {"y"};
            draft.setup.probe.input = Vector{{3, 4}};
            draft.view.positions["h"] = {200, 0};
        });
        driver.clickCanvas(driver.edgeOf(1));
        driver.press(Qt::Key_F2);
        driver.type("y");
        QVERIFY(driver.status().contains("Another layer"));
        driver.press(Qt::Key_F2);
        driver.type("$<b>");
        QCOMPARE(driver.scene().state().setup.plan[0].layers.front(), "$<b>");
        QCOMPARE(driver.scene().view.positions.at("$<b>").x, 200);
        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.scene().state().setup.plan.size(), 1);
        QVERIFY(driver.scene().view.positions.empty());
        driver.clickNeuron({0, 0});
        driver.press(Qt::Key_Delete);
        QVERIFY(identical(driver.scene().state().setup.probe.input, Vector::Constant(1, 4)));
    }

    void theTableTakesABlockFromASpreadsheet()
    {
        CanvasDriver driver("xor-by-hand");
        driver.clickCanvas(driver.edgeOf(1));
        driver.press(Qt::Key_T);
        auto& table = driver.find<QTableView>("Weights");
        QVERIFY(QTest::qWaitForWindowActive(table.window()));
        const auto paste = [&](const QString& text) {
            QApplication::clipboard()->setText(text);
            QTest::keyClick(&table, Qt::Key_V, Qt::ControlModifier);
        };
        paste("0,5\t-2\t7\r\n\t1e3\t8\r\n");
        const Network pasted = driver.network();
        QVERIFY(identical(pasted.links[0].weights, Matrix({{0.5, -2}, {0, 1000}})));
        QVERIFY(!pasted.links[0].has(1, 0));
        QVERIFY(identical(pasted.layers[1].bias, Matrix({{7, 8}})));
        paste("1\t2\n3\tfour\n");
        QVERIFY(driver.status().contains("four"));
        paste("1\n2\n3\n");
        QVERIFY(driver.status().contains("do not fit"));
        QVERIFY(driver.network() == pasted);
        table.selectAll();
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "0.5\t-2\t7\n\t1000\t8\n");
    }

    void aLargeNetworkFolds()
    {
        Network network;
        network.addInputs("x", 784);
        network.connect(0, network.addLayer("h", 128, Activation("tanh")));
        network.connect(1, network.addLayer("y", 10, Activation("softmax")));
        const DiagramLayout layout(network, {});
        QCOMPARE(layout.bundles.size(), 2);
        QVERIFY(layout.nodes.size() < 20);
        for (const DiagramLayout::Bundle& bundle : layout.bundles) {
            QVERIFY(bundle.picture.left() > layout.columns[bundle.link].bounds.right());
            QVERIFY(bundle.picture.right() < layout.columns[bundle.link + 1].bounds.left());
        }
    }

    void randomEditsUndoRedoAndReopen_data()
    {
        QTest::addColumn<int>("seed");
        int seed = 0;
        for (const char* id : {"cross_links", "feedback", "hamming", "hexagonal"})
            QTest::newRow(id) << ++seed;
    }

    void randomEditsUndoRedoAndReopen()
    {
        QFETCH(int, seed);
        CanvasDriver driver;
        driver.trigger(plain(findById(networkTemplates(), QTest::currentDataTag())->title));
        const auto depth = [&] { return driver.session().document().history().depth(); };
        const auto experiment = [&] { return driver.session().document().experiment(); };
        Random random(static_cast<std::uint64_t>(seed));
        std::vector<Experiment> past{experiment()};
        for (int i = 0; i < 45; ++i) {
            const std::size_t before = depth();
            editAtRandom(driver, random);
            if (depth() == before) {
                QVERIFY(experiment() == past.back());
                continue;
            }
            QCOMPARE(depth(), before + 1);
            past.push_back(experiment());
            const std::string text = savedText(driver);
            const Experiment reopened = readExperiment(text);
            QVERIFY(openingState(reopened.run).network() == driver.network());
            QVERIFY(reopened.view == past.back().view);
            QCOMPARE(writeExperiment(reopened, openingState(reopened.run)), text);
        }
        QVERIFY(past.size() > 15);
        for (auto earlier = past.rbegin() + 1; earlier != past.rend(); ++earlier) {
            driver.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(experiment() == *earlier);
        }
        for (auto later = past.begin() + 1; later != past.end(); ++later) {
            driver.press(Qt::Key_Y, Qt::ControlModifier);
            QVERIFY(experiment() == *later);
        }
    }
};

NC_TEST(EditorTest)
#include "test_editor.moc"
