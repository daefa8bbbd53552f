#include "core/data/generators.h"
#include "core/file/json.h"
#include "core/learning/rule.h"
#include "tests/core/experiments.h"

#include <QFile>

using namespace nc;
using namespace nc::testing;

namespace {
const char* const typedAnd =
    "{'format': 1, 'title': 'AND',\n"
    "'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': 'threshold', 'bias': "
    "[0]}],\n"
    "'links': [{'from': 'x', 'to': 'y', 'weights': [[0, 0]]}],\n"
    "'data': {'inputs': [[0, 0], [0, 1], [1, 0], [1, 1]], 'targets': [[0], [0], [0], [1]]},\n"
    "'training': {'rule': 'perceptron', 'rate': 1}}";

std::string andWith(const QString& from, const QString& to)
{
    return testing::quoted(QString(typedAnd).replace(from, to).toStdString());
}

std::string everyKey()
{
    QFile file(FIXTURES "/everything.nchalk");
    file.open(QIODevice::ReadOnly);
    return file.readAll().toStdString();
}

void collectPointers(const Json& value, const Json::json_pointer& at, std::vector<Json::json_pointer>& all)
{
    all.push_back(at);
    if (value.is_structured()) {
        for (const auto& item : value.items())
            collectPointers(item.value(), at / item.key(), all);
    }
}
} // namespace

class FileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKey()
    {
        const Experiment experiment = readExperiment(everyKey());
        QCOMPARE(experiment.notes.title.in("ru"), "Все ключи");
        QCOMPARE(experiment.notes.scenes.at(0).text.in("bg"), "Вижте тук.");
        QCOMPARE(experiment.notes.challenge->weights.value(), 30);
        QCOMPARE(experiment.notes.hidden.at(1), "curve");
        QCOMPARE(experiment.view.texts.at("export.plane.title"), "My own title");
        QCOMPARE(experiment.notes.exercise.in("bg"), "Save it again.");
        QCOMPARE(experiment.view.positions.at("map"), (Point{10, -2.5}));
        const Setup& start = *experiment.run.start;
        QVERIFY(!start.network.layers[1].hasBias() && start.network.layers[2].frozenBias);
        QCOMPARE(start.network.layers[1].lattice, (Lattice{Lattice::Shape::Hexagonal, 2}));
        QCOMPARE(start.network.layers[2].activation->settings["a"], 2.0);
        QVERIFY(!start.network.links[0].has(0, 2) && start.network.links[0].has(1, 2));
        QVERIFY(start.network.links[2].once && start.network.isFinite());
        const Dataset& data = start.data->dataset();
        QCOMPARE(data.labels, (std::vector{0, 1, 1, 0, 0}));
        QCOMPARE(data.features,
                 (std::vector<Feature>{
                     {Feature::Kind::Column, 1}, {Feature::Kind::Product, 0, 1}, {Feature::Kind::Sine, 0}}));
        QCOMPARE(start.data->testRows().size(), 1U);
        QCOMPARE(experiment.run.events.size(), 3U);
        QCOMPARE(experiment.run.saved->setup.probe.input(0), 3.0);
    }

    void savingKeepsEveryKey()
    {
        const Experiment first = readExperiment(everyKey());
        const std::string text = writeExperiment(first, *first.run.saved);
        const Experiment second = readExperiment(text);
        QVERIFY(first.notes == second.notes && first.view == second.view);
        for (const Step step : {0, 2, 11, 25})
            QVERIFY(sameState(stateAt(first.run, step), stateAt(second.run, step)));
        const auto namesOf = [](const Experiment& experiment) {
            const Dataset& d = experiment.run.start->data->dataset();
            return std::tie(d.source, d.inputNames, d.targetNames, d.classNames, d.labels, d.imageColumns);
        };
        QVERIFY(namesOf(first) == namesOf(second));
        QVERIFY(text.find("\n      [0.1, 0.30000000000000004]\n") != std::string::npos);
    }

    void storedWeightsOverruleAReplay()
    {
        Timeline timeline(readExperiment(everyKey()).run);
        const Matrix stored{{1, 2, 3, 4}};
        for (const Step step : {11, 10, 11}) {
            timeline.seek(step);
            QCOMPARE(timeline.state().network().links[1].weights == stored, step == 11);
        }
    }

    void opensWithAByteOrderMarkAndCrLf()
    {
        QCOMPARE(readExperiment("\xef\xbb\xbf" + andWith("\n", "\r\n")).notes.title.in("en"), "AND");
    }

    void plainNotesAreTheText()
    {
        QCOMPARE(readExperiment(andWith("'title'", "'notes'")).notes.text.in("en"), "AND");
        QCOMPARE(readExperiment(andWith("'title': 'AND'", "'notes': {'bg': 'И'}")).notes.text.in("bg"), "И");
    }

    void unfinishedWorkReopens()
    {
        Setup setup = setupOf(typedAnd);
        setup.network.resize(0, 1);
        for (const Setup& unfinished : {setup, Setup()}) {
            const State state{.setup = unfinished};
            QVERIFY(sameState(openingState(readExperiment(writeExperiment({Run(unfinished)}, state)).run),
                              state));
        }
    }

    void classesAreCodedToSuitTheOutput()
    {
        const auto targetsFor = [](const std::string& layer) {
            return setupOf("{'layers': [{'name': 'x', 'size': 1}, {'name': 'y', " + layer +
                           "}], 'links': [{'from': 'x', 'to': 'y'}], 'training': {'rule': 'gradient'},"
                           "'data': {'inputs': [1, 2], 'classes': ['a', 'b'], 'labels': ['b', 'a']}}")
                .data->d();
        };
        NC_NEAR(targetsFor("'size': 1, 'activation': 'tanh'").transpose(), (Matrix{{1, -1}}), 0);
        NC_NEAR(targetsFor("'size': 1, 'activation': 'logistic'").transpose(), (Matrix{{1, 0}}), 0);
        NC_NEAR(targetsFor("'size': 2, 'activation': 'tanh'"), (Matrix{{-1, 1}, {1, -1}}), 0);
    }

    void builtInDataIsScaledForTheRuleUnlessTheFileSays()
    {
        const auto scaleOf = [](const std::string& more) {
            const auto source = [](const DataRequest& request) {
                return FetchedData{findById(generators(), *request.builtIn)->make(*request.count, 0.1, 1),
                                   Origin::BuiltIn};
            };
            const std::string text =
                "{'layers': [{'name': 'x', 'size': 2}, {'name': 'y', 'size': 1, 'activation': 'linear'}],"
                "'links': [{'from': 'x', 'to': 'y'}], 'training': {'rule': 'instar'},"
                "'data': {'builtin': 'blobs', 'count': 6" +
                more + "}}";
            return readExperiment(testing::quoted(text), source).run.start->data->dataset().scale;
        };
        QCOMPARE(scaleOf(""), Scale::Unit);
        QCOMPARE(scaleOf(", 'scale': 'none'"), Scale::None);
    }

    void overridesComeBeforeTheDrawing()
    {
        const std::string text = andWith(", 'weights': [[0, 0]]", "");
        QVERIFY(setupOf(text, {{"seed", "2"}}).network != setupOf(text).network);
        QVERIFY(setupOf(text, {{"y.at_zero", "low"}})
                    .network.layers[1]
                    .activation->settings.is("at_zero", "low"));
        const auto adjusted = [](const char* key) {
            return openingState(readExperiment(everyKey(), {}, {.overrides = {{key, "0.7"}}}).run);
        };
        QCOMPARE(adjusted("2.rate").setup.plan[1].settings["rate"], 0.7);
        QCOMPARE(adjusted("kohonen.rate").setup.plan[0].settings["rate"], 0.7);
        QCOMPARE(adjusted("a").progress.step, 11);
        QCOMPARE(refusalOf([&] { adjusted("rate"); }),
                 "rate=0.7: there are several such settings: say which of 1.rate, 2.rate");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto add = [](const QString& from, const QString& to, const QString& message) {
            QTest::newRow(qPrintable(message)) << from << to << QString(message).replace('\'', '"');
        };
        add("[[0, 0]]}", "[[0, 0, 0]]}", "links[0].weights has 3 columns, but layer 'x' has 2 neurons");
        add("[[0, 0]]}", "[[0, 0], [0, 0]]}", "links[0].weights has 2 rows, but layer 'y' has 1 neuron");
        add("[[0, 0]]}", "[[0, '1']]}", "links[0].weights[0][1] is '1', but must be a number");
        add("'bias': [0]", "'bias': [0, 1]", "layers[1].bias has 2 values, but layer 'y' has 1 neuron");
        add("'bias'", "'net': 'distance', 'bias'", "a distance has no bias");
        add("'bias'", "'bais'", "layers[1].bais is an unknown key: the keys here are name, size");
        add("'size': 2", "'size': 2, 'size': 2", "layers[0].size is given twice");
        add("'size': 2", "'size': 1e12", "but must be a whole number from 1 to 10000");
        add(", 'size': 2", "", "layers[0].size is missing");
        add("'name': 'y'", "'name': 'x'",
            "layers[1].name is 'x', but must be a name that no other layer has");
        add("'threshold'", "'treshold'", "layers[1].activation is 'treshold', but must be one of threshold");
        add("'to': 'y'", "'to': 'z'", "links[0].to is 'z', but must be one of x, y");
        add("'links': [", "'links': [{'from': 'y', 'to': 'y'}, ", "closes a loop: give it a delay of 1");
        add("[1, 0], [1, 1]]", "[1], [1, 1]]", "data.inputs[2] is a list of 1 item, but must be a list of 2");
        add("[[0, 0], [0, 1], [1, 0], [1, 1]]", "[1, 2, 3, 4]",
            "data.inputs has 1 column, but the network takes 2");
        add("[[0], [0], [0], [1]]", "[[0]]", "data.targets is a list of 1 item, but must be a list of 4");
        add("'targets'", "'features': ['x3'], 'targets'", "data.features[0] is 'x3', but must be like");
        add("[[0], [0], [0], [1]]", "false, 'target_names': ['d']", "data.target_names is a list of 1 item");
        add("'rate': 1", "'rate': -1", "training.rate is -1, but must be a number from 0");
        add("'rate': 1", "'rate': 1e999", "line 5: the number 1e999 is too large");
        add("'rate': 1", "'order': 1", "training.order is 1, but must be one of sequential, shuffled");
        add("'rate': 1", "'layers': ['h']", "training.layers has 'h'");
        add("'rate': 1}}", "'rate': 1", "the file ends too soon, at line 5");
        add("'AND',", "'И' 7,", "line 1, column 28: this is not valid JSON");
        add("'format': 1", "'format': 3, 'novelty': 1", "comes from a newer NeuroChalk");
        add("'AND'", QString(100'000, '['), "nested more than 32 deep");
        add("'title': 'AND'", "'events': [{'step': 2}, {'step': 2}]",
            "events[1].step is 2, but must be later");
        add("'title': 'AND'", "'probe': {'input': [1]}", "probe.input has 1 column");
        add(typedAnd, "[1]", "the file holds a list of 1 item, but must hold an object");
        add(typedAnd, "", "the file ends too soon, at line 1");
        add(typedAnd,
            "{'layers': [{'name': 'y', 'size': 10000, 'activation': 'sign'}],"
            "'links': [{'from': 'y', 'to': 'y', 'delay': 1}]}",
            "links[0]: the network would need 100010000 weights, and the limit is 5000000");
    }

    void refusals()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, message);
        const QString refusal = refusalOf([&] { readExperiment(andWith(from, to)); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }

    void whatWouldExhaustTheMemoryIsRefused()
    {
        Setup setup{.data = share({.inputs = Matrix::Ones(2501, 1)})};
        setup.network.addInputs("x", 1);
        setup.network.connect(0, setup.network.addLayer("y", 10'000, Activation("linear")));
        QVERIFY(findDataProblem(setup).value().message.plain().find("at most 2500 rows") !=
                std::string::npos);
        for (const char* name : {"a", "b", "c", "d"})
            setup.network.addInputs(name, 10'000);
        QVERIFY(findProblem(setup.network).value().message.plain().find("50001 neurons") !=
                std::string::npos);
    }

    // Each value in turn is replaced by another. The file is refused, or else it runs and saves.
    void aDamagedFileIsRefusedOrRuns()
    {
        const Json whole = Json::parse(everyKey());
        std::vector<Json::json_pointer> pointers;
        collectPointers(whole, Json::json_pointer(), pointers);
        const Json strays =
            Json::parse(testing::quoted("[null, false, 0, 1, -1, 7, 1e308, '', 'y', [], [[]], [[1]], {}]"));
        Random random(1);
        int opened = 0;
        for (std::size_t i = 0; i < 3 * pointers.size(); ++i) {
            Json damaged = whole;
            damaged[pointers[i / 3]] = strays[random.below(std::ssize(strays))];
            Experiment experiment;
            if (!refusalOf([&] { experiment = readExperiment(damaged.dump()); }).isEmpty())
                continue;
            ++opened;
            Timeline timeline(experiment.run);
            timeline.seek(22);
            const State state = *timeline.snapshot().state;
            QVERIFY(state.network().isFinite());
            QVERIFY(sameState(openingState(readExperiment(writeExperiment(experiment, state)).run), state));
        }
        QCOMPARE_GT(opened, 100);
    }
};

NC_TEST(FileTest)
#include "test_file.moc"
