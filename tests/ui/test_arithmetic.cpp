// What the arithmetic panel says.

#include "core/learning/folding.h"
#include "core/rules/gradient/landscape.h"
#include "tests/runner.h"
#include "ui/files/lessons.h"
#include "ui/session/scene.h"
#include "ui/text/markup.h"
#include "ui/text/notation.h"
#include "ui/text/translate.h"

#include <QRegularExpression>

using namespace nc;

namespace {
Scene sceneOf(const std::string& lesson, Step step)
{
    return sceneAt(openLesson(lesson), step);
}

QString textOf(const Scene& scene, bool isOpen = false)
{
    QStringList lines;
    for (const Trace::Line& line : scene.next()->lines)
        lines << markupToPlain('$' + markup(isOpen ? line.formula.unfolded() : line.formula) + '$');
    return lines.join('\n');
}

/// Sums, products and quotients of numbers and of lists of them.
class Calculator {
public:
    explicit Calculator(QString text)
    {
        static const QRegularExpression rest(R"(\[[^:\]]*:.([^\]]*)\])");
        m_text = text.replace(rest, "(\\1)").remove(' ');
    }

    /// Nothing if there is anything else in the text.
    std::optional<Eigen::ArrayXd> whole()
    {
        const Eigen::ArrayXd value = sum();
        return m_text.isEmpty() && value.allFinite() ? std::optional(value) : std::nullopt;
    }

private:
    bool take(QStringView sign)
    {
        const bool isNext = m_text.startsWith(sign);
        m_text.remove(0, isNext ? sign.size() : 0);
        return isNext;
    }

    static Eigen::ArrayXd combined(const Eigen::ArrayXd& a, const Eigen::ArrayXd& b,
                                   double (*operation)(double, double))
    {
        return Eigen::ArrayXd::NullaryExpr(std::max(a.size(), b.size()), [&](Index i) {
            return operation(a(i % a.size()), b(i % b.size()));
        });
    }

    Eigen::ArrayXd sum()
    {
        Eigen::ArrayXd value = product();
        while (m_text.startsWith('+') || m_text.startsWith(u'−')) {
            take(u"+");
            value = combined(value, product(), [](double a, double b) { return a + b; });
        }
        return value;
    }

    Eigen::ArrayXd product()
    {
        Eigen::ArrayXd value = atom();
        while (m_text.startsWith(u'·') || m_text.startsWith('/')) {
            const bool divides = take(u"/") || !take(u"·");
            value = combined(value, divides ? atom().inverse() : atom(),
                             [](double a, double b) { return a * b; });
        }
        return value;
    }

    Eigen::ArrayXd atom()
    {
        if (take(u"−"))
            return -atom();
        if (take(u"(")) {
            Eigen::ArrayXd list = sum();
            while (take(u",")) {
                list.conservativeResize(list.size() + 1);
                list.tail(1) = sum().head(1);
            }
            return list * (take(u")") ? 1 : notANumber);
        }
        static const QRegularExpression digits(R"(^\d+(\.\d+)?)");
        const QString number = digits.match(m_text).captured();
        m_text.remove(0, number.size());
        const bool isScaled = take(u"×10");
        QStringView rest = m_text;
        const QString power = takeExponent(rest);
        m_text = rest.toString();
        const double value = isScaled ? number.toDouble() * std::pow(10, power.toInt())
                                      : std::pow(number.toDouble(), power.isEmpty() ? 1 : power.toInt());
        return Eigen::ArrayXd::Constant(1, number.isEmpty() ? notANumber : value);
    }

    QString m_text;
};
} // namespace

class TestArithmetic : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        setNumberStyle({});
        setNotation(Notation::Usual);
    }

    /// Wherever a row equates two things that are all numbers, a calculator agrees.
    void theNumbersShownGiveTheResultsShown()
    {
        setNumberStyle({8});
        int checked = 0;
        for (const auto& [lesson, step] :
             std::vector<std::pair<std::string, Step>>{{"two-outputs", 2},
                                                       {"hidden-space", 7},
                                                       {"series", 15},
                                                       {"series", 23},
                                                       {"two-spirals", 387},
                                                       {"digits", 30},
                                                       {"vanishing-gradients", 5},
                                                       {"lms", 4},
                                                       {"hopfield", 9}}) {
            for (const bool isOpen : {false, true}) {
                for (const QString& part :
                     textOf(sceneOf(lesson, step), isOpen).split(QRegularExpression("\n|,   "))) {
                    std::optional<Eigen::ArrayXd> first;
                    for (const QString& side : part.split(" = ")) {
                        const std::optional<Eigen::ArrayXd> value = Calculator(side).whole();
                        if (value && first) {
                            QVERIFY2(value->size() == first->size() &&
                                         (*value - *first).abs().maxCoeff() <
                                             1e-6 * (0.2 + first->abs().maxCoeff()),
                                     qPrintable(part));
                            ++checked;
                        }
                        first = first ? first : value;
                    }
                }
            }
        }
        QVERIFY2(checked > 300, qPrintable(QString::number(checked)));
    }

    void twoOutputsGoAsMazurPrintsThem()
    {
        const QString text = textOf(sceneOf("two-outputs", 0));
        for (const char* wanted :
             {"s^h₁ = w^h₁·x + b^h₁", "h₂ = f(0.3925) = 0.5969", "s^y₁ = w^y₁·h + b^y₁", "E = ½Σe² = 0.2984",
              "δ^y₁ = f′(s^y₁)·(−e₁) = 0.1868·0.7414 = 0.1385", "Δw^y₂", "(−0.0002193, −0.0004386)", "Δw^h₂"})
            QVERIFY2(text.contains(wanted), wanted);
    }

    void eachNotationTellsTheLayersApart()
    {
        setNotation(Notation::Hagan);
        QVERIFY(textOf(sceneOf("two-outputs", 0)).contains("n²₁ = w²₁·a^1 + b²₁"));
        setNotation(Notation::NetOut);
        QVERIFY(textOf(sceneOf("two-outputs", 0)).contains("NET^y₁ = w^y₁·OUT^h + b^y₁"));
    }

    void theChainRuleGivesTheSlopeOfTheLoss()
    {
        setNumberStyle({8});
        for (const char* lesson : {"backpropagation-by-hand", "two-outputs"}) {
            const Scene scene = sceneOf(lesson, 1);
            const auto& lines = scene.next()->lines;
            const auto chain =
                std::ranges::find(lines, false, [](const Trace::Line& line) { return line.path.empty(); });
            QVERIFY(chain != lines.end());
            const WeightId weight = chain->path.front();
            const WeightId other{{2, 0}};
            const double w = scene.network().weight(weight);
            const double b = scene.network().weight(other);
            const Eigen::VectorXd losses =
                lossesAt(scene.state(), weight, other, Matrix({{w + 1e-5, b}, {w - 1e-5, b}}));
            const QString product = markupToPlain('$' + markup(chain->formula) + '$').section(" = ", 2, 2);
            QVERIFY(std::abs(Calculator(product).whole().value_or(Eigen::ArrayXd::Zero(1))(0) -
                             (losses(0) - losses(1)) / 2e-5) < 1e-7);
            QCOMPARE(chain->path.back().neuron.layer, 2);
        }
    }

    void itShowsWhatReallyRuns()
    {
        QVERIFY(textOf(sceneOf("hidden-space", 7))
                    .contains(QRegularExpression(R"(\+ μ Δw\(t − 1\) = \(.*\) \+ 0.5·\()")));
        QVERIFY(textOf(sceneOf("two-spirals", 3)).contains("Adam"));
        QVERIFY(textOf(sceneOf("series", 3)).contains("Σ wδ(t + 1)"));
        QVERIFY(!textOf(sceneOf("series", 11)).contains("t + 1")); // The last tick of a batch.
    }

    void longListsShowTheirLargestNumbers()
    {
        Vector values = Vector::Zero(64);
        QCOMPARE(markupToPlain('$' + markup(explain::tuple(values)) + '$'), "0");
        values(19) = 0.5;
        values(40) = -2;
        QCOMPARE(markupToPlain('$' + markup(explain::tuple(values)) + '$'), "(0.5[₂₀], −2[₄₁], …)");
        QCOMPARE(plain(explain::tuple(values).unfolded()).count(", "), 63);
    }

    void specksAreZeroButSmallNumbersAreNot()
    {
        QCOMPARE(plain(explain::formula("%1 %2").arg(0.3).arg(0.3 - 0.1 - 0.2).withoutSpecks()), "0.3 0");
        QCOMPARE(plain(explain::formula("%1 %2").arg(0.3).arg(2e-11).withoutSpecks()), "0.3 2×10⁻¹¹");
        QCOMPARE(plain(explain::formula("%1 %2").arg(3e-20).arg(1e-21).withoutSpecks()), "3×10⁻²⁰ 10⁻²¹");
    }

    void aDecimalCommaPartsListsWithSemicolons()
    {
        setNumberStyle({3, true});
        const QString text = '$' + markup(explain::tuple(Vector({{0.12345, -2.5}}))) + '$';
        QCOMPARE(markupToPlain(text), "(0,123; −2,5)");
        QCOMPARE(markupToLatex(text), "$(0{,}123; -2{,}5)$");
    }
};

NC_TEST(TestArithmetic)
#include "test_arithmetic.moc"
