#include "core/activations/facts.h"
#include "tests/runner.h"

#include <array>
#include <map>

using namespace nc;

namespace {
constexpr std::array referenceSums{-1000.0, -2.0, -0.25, 0.0, 0.75, 3.0, 1000.0};

/// From the definitions, in 50-digit decimal arithmetic, with the parameters of `awayFromDefaults`.
const std::map<std::string, std::array<double, 7>> referenceValues{
    {"threshold", {0, 0, 0, 1, 1, 1, 1}},
    {"sign", {-1, -1, -1, 1, 1, 1, 1}},
    {"linear", {-1500, -3, -0.375, 0, 1.125, 4.5, 1500}},
    {"semilinear", {0, 0, 0, 0, 1.125, 4.5, 1500}},
    {"saturating_linear", {-1, -1, -0.25, 0, 0.75, 1, 1}},
    {"saturating_semilinear", {0, 0, 0, 0, 0.75, 1, 1}},
    {"triangular", {0, 0, 0.75, 1, 0.25, 0, 0}},
    {"logistic",
     {0, 0.04742587317756678, 0.4073334000459302, 0.5, 0.7549149868676283, 0.9890130573694068, 1}},
    {"tanh", {-1, -0.9950547536867305, -0.3583573983507859, 0, 0.809301070201781, 0.9997532108480275, 1}},
    {"bipolar_logistic",
     {-1, -0.9051482536448664, -0.1853331999081395, 0, 0.5098299737352566, 0.9780261147388136, 1}},
    {"rational",
     {-0.9985022466300549, -0.5714285714285714, -0.1428571428571428, 0, 0.3333333333333333,
      0.6666666666666666, 0.9985022466300549}},
    {"exponential",
     {infinity, 20.08553692318767, 1.454991414618201, 1, 0.3246524673583497, 0.01110899653824231, 0}},
    {"sine",
     {-0.8268795405320025, -0.9092974268256817, -0.2474039592545229, 0, 0.6816387600233341,
      0.1411200080598672, 0.8268795405320025}},
    {"modulus", {1000, 2, 0.25, 0, 0.75, 3, 1000}},
    {"quadratic", {1000000, 4, 0.0625, 0, 0.5625, 9, 1000000}},
    {"gaussian",
     {0, 0.2493522087772962, 0.8824969025845955, 0.9459594689067654, 0.9862071167439163, 0.2493522087772962,
      0}},
    {"leaky_relu", {-250, -0.5, -0.0625, 0, 0.75, 3, 1000}},
    {"elu", {-1.5, -1.296997075145081, -0.3317988253928927, 0, 0.75, 3, 1000}},
    {"softplus",
     {0, 0.1269280110429725, 0.5759394198788436, 0.6931471805599453, 1.1368710061149, 3.048587351573742,
      1000}},
    {"gelu", {0, -0.04550026389635842, -0.1003234185792691, 0, 0.5800294857173488, 2.99595030590511, 1000}},
    {"silu", {0, -0.2384058440442351, -0.1094558747785505, 0, 0.5093840243815447, 2.8577223804673, 1000}},
};

Activation awayFromDefaults(const std::string& id)
{
    Activation f(id);
    for (const Parameter& parameter : f.kind->parameters) {
        if (parameter.kind == Parameter::Kind::Real)
            f.settings.set(parameter.id, parameter.id == "shift" ? 0.5 : id == "leaky_relu" ? 0.25 : 1.5);
    }
    return f;
}

std::vector<Activation> functionsOfOneNeuron()
{
    std::vector<Activation> functions;
    for (const ActivationKind& kind : activationKinds()) {
        if (kind.family != ActivationKind::Family::Layer)
            functions.push_back(awayFromDefaults(kind.id));
    }
    return functions;
}

bool agreesWithin(double actual, double expected, double tolerance)
{
    return actual == expected || std::abs(actual - expected) <= tolerance * std::max(1.0, std::abs(expected));
}

QByteArray placeOnGraph(const Activation& f, double s)
{
    return QByteArray::fromStdString(f.kind->id) + " at " + QByteArray::number(s);
}
} // namespace

class Activations : public QObject {
    Q_OBJECT

private slots:
    void valuesMatchTheDefinitions()
    {
        QCOMPARE(activationKinds().size(), referenceValues.size() + 2);
        for (const Activation& f : functionsOfOneNeuron()) {
            for (std::size_t i = 0; i < referenceSums.size(); ++i) {
                const double s = referenceSums[i];
                const double expected = referenceValues.at(f.kind->id)[i];
                QVERIFY2(std::isinf(expected) ? f.value(s) == expected
                                              : agreesWithin(f.value(s), expected, 2e-15),
                         placeOnGraph(f, s));
            }
        }
    }

    void slopesMatchCentralDifferences()
    {
        constexpr double h = 1e-5;
        for (const Activation& f : functionsOfOneNeuron()) {
            std::vector<double> sums{1000};
            if (f.kind->id != "exponential") // Which truly overflows there.
                sums.push_back(-1000);
            for (int i = -40; i < 40; ++i)
                sums.push_back(i / 8.0 + 0.03);
            for (const double s : sums) {
                const double difference = (f.value(s + h) - f.value(s - h)) / (2 * h);
                QVERIFY2(agreesWithin(f.slope(s), difference, 1e-7), placeOnGraph(f, s));
                QVERIFY2(agreesWithin(heightAt(f, GraphOf::Slope, s), difference, 1e-7), placeOnGraph(f, s));
            }
        }
    }

    void shownSlopesKeepTheirDigitsInSaturation()
    {
        QVERIFY(agreesWithin(heightAt(Activation("logistic"), GraphOf::Slope, 50) / std::exp(-50), 1, 1e-13));
        QVERIFY(agreesWithin(heightAt(Activation("tanh"), GraphOf::Slope, -50) / std::exp(-100), 4, 1e-13));
    }

    void kinksHaveTwoSlopesAndTrainWithNone()
    {
        // The place, and the slopes to its left and right.
        const std::map<std::string, std::vector<std::array<double, 3>>> kinks{
            {"threshold", {{0, 0, 0}}},
            {"sign", {{0, 0, 0}}},
            {"semilinear", {{0, 0, 1.5}}},
            {"saturating_linear", {{-1, 0, 1}, {1, 1, 0}}},
            {"saturating_semilinear", {{0, 0, 1}, {1, 1, 0}}},
            {"triangular", {{-1, 0, 1}, {0, 1, -1}, {1, -1, 0}}},
            {"modulus", {{0, -1, 1}}},
            {"leaky_relu", {{0, 0.25, 1}}},
            {"elu", {{0, 1.5, 1}}}};
        for (const Activation& f : functionsOfOneNeuron()) {
            std::vector<std::array<double, 3>> found;
            for (const Discontinuity& jump : discontinuitiesOf(f, GraphOf::Slope)) {
                found.push_back({jump.s, jump.left, jump.right});
                QCOMPARE(f.slope(jump.s), 0.0);
                QVERIFY(std::isnan(heightAt(f, GraphOf::Slope, jump.s)));
            }
            QVERIFY2(kinks.contains(f.kind->id) ? found == kinks.at(f.kind->id) : found.empty(),
                     f.kind->id.c_str());
            QCOMPARE(discontinuitiesOf(f, GraphOf::Value).size(), f.isStep() ? 1U : 0U);
        }
        QCOMPARE(heightAt(Activation("elu"), GraphOf::Slope, 0), 1.0);
    }

    void stepsAndTheirFormulasFollowAtZero()
    {
        Activation f("sign");
        QCOMPARE(discontinuitiesOf(f, GraphOf::Value).at(0).at, 1.0);
        QCOMPARE(formulaOf(f, GraphOf::Value), R"(\cases{1}{s ≥ 0}{−1}{s < 0})");
        f.settings.set("at_zero", "low");
        QCOMPARE(discontinuitiesOf(f, GraphOf::Value).at(0).at, -1.0);
        QCOMPARE(formulaOf(f, GraphOf::Value), R"(\cases{1}{s > 0}{−1}{s ≤ 0})");
        f.settings.set("at_zero", "keep");
        QVERIFY(std::isnan(heightAt(f, GraphOf::Value, 0)));
        QVERIFY(formulaOf(f, GraphOf::Value).find("{y(t − 1)}{s = 0}") != std::string::npos);
        std::array outputs{1.0, -1.0};
        f.kind->value(std::array{0.0, 0.0}, outputs, f.settings);
        QCOMPARE(outputs, (std::array{1.0, -1.0}));
    }

    void rangesAreTight()
    {
        for (const Activation& f : functionsOfOneNeuron()) {
            double least = infinity;
            double most = -infinity;
            for (int i = -20'000; i <= 20'000; ++i) {
                const double y = f.value(std::sinh(i / 1000.0));
                std::tie(least, most) = std::pair(std::min(least, y), std::max(most, y));
            }
            const Range range = f.range();
            QVERIFY2(least >= range.low && least < std::max(range.low + 1e-3, -1e6), f.kind->id.c_str());
            QVERIFY2(most <= range.high && most > std::min(range.high - 1e-3, 1e6), f.kind->id.c_str());
        }
        QCOMPARE(rangeText(Activation("logistic")), "(0, 1)");
        QCOMPARE(rangeText(Activation("gaussian")), "(0, 1]");
        QCOMPARE(rangeText(Activation("semilinear")), "[0, ∞)");
        QCOMPARE(rangeText(Activation("sign")), "{−1, 1}");
    }

    void asymptotesAreApproached()
    {
        std::size_t count = 0;
        for (const Activation& f : functionsOfOneNeuron()) {
            for (const Asymptote line : asymptotesOf(f)) {
                const auto gap = [&](double s) { return std::abs(f.value(s) - line.slope * s - line.level); };
                QVERIFY2(std::min(gap(-1e7), gap(1e7)) < 1e-6 && gap(1) > 0.01, f.kind->id.c_str());
                ++count;
            }
        }
        // Two for each of four sigmoids and three smooth rectifiers; one for exponential, Gaussian and ELU.
        QCOMPARE(count, 17U);
    }

    void graphsBreakExactlyAtJumpsAtAnyZoom()
    {
        for (const double reach : {1e-9, 1.0, 1e9}) {
            const auto pieces = traceGraph(Activation("sign"), GraphOf::Value, -0.37 * reach, reach);
            QCOMPARE(pieces.size(), 2U);
            QVERIFY(pieces[0].back().s == 0 && pieces[1].front().s == 0);
            QVERIFY(std::ranges::all_of(pieces[0], [](GraphPoint p) { return p.height == -1; }));
            QVERIFY(std::ranges::all_of(pieces[1], [](GraphPoint p) { return p.height == 1; }));
        }
    }

    void graphsDoNotMissNarrowSpikes()
    {
        Activation f("gaussian");
        f.settings.set("sigma", 1e-5);
        f.settings.set("shift", 0.123);
        const double highest =
            std::ranges::max(traceGraph(f, GraphOf::Slope, -6, 6).at(0), {}, &GraphPoint::height).height;
        QVERIFY(agreesWithin(highest, std::exp(-0.5) / 1e-5, 2e-3));
    }

    void functionsOfALayer()
    {
        const Activation softmax("softmax");
        for (const double offset : {-1000, 0, 1000}) {
            const Vector s = Vector{{0, std::log(2.0), std::log(5.0)}}.array() + offset;
            QVERIFY(layerOutputs(softmax, s).isApprox(Vector{{0.125, 0.25, 0.625}}, 1e-12));
            for (Index i = 0; i < 3; ++i) {
                const Vector h = Vector::Unit(3, i) * 1e-4;
                const double difference =
                    (layerOutputs(softmax, s + h) - layerOutputs(softmax, s - h))(i) / 2e-4;
                QVERIFY(agreesWithin(ownSlopes(softmax, s)(i), difference, 1e-7));
            }
        }
        QVERIFY(layerOutputs(softmax, Vector{{-1000, 1000}}) == (Vector{{0, 1}}));
        QVERIFY(layerOutputs(Activation("competitive"), Vector{{-1000, 2, 2, 0}}) == (Vector{{0, 1, 0, 0}}));
    }

    void parametersOutOfRangeAreRefusedByName()
    {
        for (const ActivationKind& kind : activationKinds()) {
            for (const Parameter& parameter : kind.parameters) {
                for (const double value : {parameter.minimum - 1, parameter.maximum + 1, notANumber}) {
                    Activation f(kind);
                    QString refusal;
                    try {
                        f.settings.set(parameter.id, value);
                    } catch (const Error& error) {
                        refusal = error.what();
                    }
                    QVERIFY2(refusal.startsWith(QString::fromStdString(parameter.id + " is ")),
                             qPrintable(refusal));
                    QVERIFY(f == Activation(kind));
                }
            }
        }
        QVERIFY_THROWS_EXCEPTION(Error, Activation("rational").settings.set("a", 0.0));
    }
};

NC_TEST(Activations)
#include "test_activations.moc"
