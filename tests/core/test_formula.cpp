// Activation functions that are typed.

#include "core/activations/facts.h"
#include "core/activations/typed.h"
#include "core/formula/parsing.h"
#include "tests/core/experiments.h"
#include "tests/runner.h"

using namespace nc;
using namespace nc::testing;

class TestFormula : public QObject {
    Q_OBJECT

    static Activation typed(const std::string& f, const std::string& derivative = {})
    {
        return Activation(typedActivation(f, derivative));
    }

    static nc::Setup xorWith(const std::string& activation)
    {
        return setupOf(
            "{'format': 2, 'layers': [{'name': 'x', 'size': 2}, {'name': 'h', 'size': 3, 'activation': " +
            activation +
            "}, {'name': 'y', 'size': 1, 'activation': 'logistic'}], 'links': [{'from': 'x', 'to': 'h', "
            "'weights': "
            "[[0.5, -0.4], [-0.7, 0.9], [0.3, 0.8]]}, {'from': 'h', 'to': 'y'}], 'data': {'inputs': [[0, 0], "
            "[0, 1], [1, 0], [1, 1]], "
            "'targets': [0, 1, 1, 0]}, 'training': {'rule': 'gradient', 'rate': 0.5, 'start': 'uniform'}}");
    }

private slots:
    void aFormulaIsReadAsPeopleWriteIt()
    {
        for (const auto& [text, expected] : {std::pair("-s^2", -9.0),
                                             {"2^-1*s", 1.5},
                                             {"f(s) = s² − 2·s", 3},
                                             {"y = +s / 2 / 3", 0.5},
                                             {"2^s^2 / 512", 1},
                                             {"s > 0 ? (s < 2 ? 1 : 2) : 3", 2},
                                             {"α*s + π - pi", 3},
                                             {"1e-1*s*e^0", 0.3},
                                             {"(s >= 3 && s != 4) + min(s, 1) + pow(s, 2)", 11}})
            QVERIFY2(std::abs(typed(text).value(3) - expected) < 1e-14, text);
    }

    void everyDerivativeAgreesWithFiniteDifferences()
    {
        std::vector<std::string> formulas{"s*a/(1 + abs(s))",
                                          "(2 + s^2)^(s/3)",
                                          "max(s/4, s^3) - min(s, 0.1)",
                                          "s > 0 ? s : a*(exp(s) - 1)",
                                          "-(s - 1)*(3 - s)*2/(2 + cos(s))",
                                          "2^(-s) + e^(-s^2)",
                                          "(s > 0)*s^3"};
        for (const MathFunction& function : mathFunctions())
            formulas.push_back(function.id + "(0.3 + s^2/(1 + s^2))");
        Random random(5);
        for (const std::string& text : formulas) {
            Activation f = typed(text);
            if (f.settings.find("a"))
                f.settings.set("a", 1.7);
            for (int i = 0; i < 20; ++i) {
                const double s = random.uniform(-3, 3);
                const double difference = (f.value(s + 1e-6) - f.value(s - 1e-6)) / 2e-6;
                QVERIFY2(std::abs(f.slope(s) - difference) < 1e-6 * (1 + std::abs(difference)), text.c_str());
            }
        }
    }

    void itTrainsLikeTheBuiltInFunctionThatItSpells()
    {
        const Network builtIn = stateAt(xorWith("'rational'"), 2000).network();
        for (const char* activation :
             {"{'id': 'formula', 'f': 's / (1 + abs(s))'}",
              "{'id': 'formula', 'f': 's / (k/2 + abs(s))', 'k': 2, 'derivative': '(1 - abs(y))^2'}"}) {
            const nc::Setup setup = xorWith(activation);
            const State state = stateAt(setup, 2000);
            NC_NEAR(state.network().links[0].weights, builtIn.links[0].weights, 1e-9);
            QVERIFY(openingState(readExperiment(writeExperiment({Run(setup)}, state)).run).network() ==
                    state.network());
        }
    }

    void itsFactsAreWorkedOut()
    {
        QCOMPARE(formulaOf(typed("s/(1 + abs(s))"), GraphOf::Value), R"(\frac{s}{1 + |s|})");
        QCOMPARE(formulaOf(typed("3*s^2 - (s - 1)"), GraphOf::Slope), "6s − 1");
        QCOMPARE(formulaOf(typed("sqrt(1 + s^2)^3"), GraphOf::Value), "(\\sqrt{1 + s^{2}})^{3}");
        QCOMPARE(rangeText(typed("1/(1 + exp(-s))")), "[0, 1]");
        QCOMPARE(rangeText(typed("s/(1 + abs(s))")), "[−1, 1]");
        QCOMPARE(rangeText(typed("ln(1 + exp(s))")), "[0, ∞)");
        const std::vector<Discontinuity> kinks = discontinuitiesOf(typed("max(s - 0.3, 0)"), GraphOf::Slope);
        QCOMPARE(kinks.size(), 1U);
        QVERIFY(std::abs(kinks[0].s - 0.3) < 1e-15 && kinks[0].left == 0 && kinks[0].right == 1);
        QCOMPARE(typed("1/(1 + exp(-s))").slope(-800), 0.0);
    }

    void aBadFormulaIsRefusedWithItsPlace()
    {
        for (const auto& [text, expected] : {std::pair("s +", "character 4: the formula ends"),
                                             {"2s", "character 2: a sign such as *"},
                                             {"s + * 2", "character 5"},
                                             {"(s + 1", "character 7: a closing bracket"},
                                             {"0,5*s", "character 2: write a decimal"},
                                             {"α + sigmoid(s)", "character 5: “sigmoid” is not known"},
                                             {"s + (a = 3)", "character 8: to compare"},
                                             {"s + \"x\"", "character 5"},
                                             {"|s|", "abs"},
                                             {"s*ы", "character 3: “ы”"},
                                             {"max(s)", "number of arguments"},
                                             {"rnd()*s", "not known"},
                                             {"a*b*c*d*g*s", "character 9"},
                                             {"tanh(x)", "in terms of the sum s"},
                                             {"ln(s)", "no value at s = 0"},
                                             {"s*y", "“y” is not known"},
                                             {"", "ends too soon"}}) {
            const QString refusal = refusalOf([text = text] { typed(text); });
            QVERIFY2(refusal.contains(expected), qPrintable(QString(text) + ": " + refusal));
        }
        QVERIFY(refusalOf([] { typed(std::string(100'000, '(')); }).contains("at most 300"));
        QVERIFY(refusalOf([] {
                    xorWith("{'id': 'formula', 'f': 's', 'derivative': '1 +'}");
                }).contains("activation.derivative: At character 4"));
    }

    void anyTextIsReadOrRefused()
    {
        const std::vector<std::string> pieces{"s", "s", "a", "2", ".",    "e",    "+", "-",
                                              "*", "/", "^", "(", ")",    ",",    "?", ":",
                                              "<", "=", "!", "&", "max(", "abs(", " "};
        Random random(11);
        int read = 0;
        for (int i = 0; i < 3000; ++i) {
            std::string text;
            for (Index count = 1 + random.below(7); count > 0; --count)
                text += pieces[random.below(std::ssize(pieces))];
            read += refusalOf([&] { traceGraph(typed(text), GraphOf::Slope, -3, 3); }).isEmpty() ? 1 : 0;
        }
        QVERIFY(read > 20 && read < 1000);
    }
};

NC_TEST(TestFormula)
#include "test_formula.moc"
