#include "core/activations/typed.h"

#include "core/formula/derivative.h"
#include "core/formula/parsing.h"
#include "core/formula/typesetting.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

namespace nc {

namespace {
constexpr std::size_t mostTypedParameters = 4;

/// s, y and then the parameters.
struct TypedVariables : std::array<double, 2 + mostTypedParameters> {
    explicit TypedVariables(const Settings& settings) : array{}
    {
        for (std::size_t i = 0; i < settings.parameters().size(); ++i)
            (*this)[2 + i] = settings.at(i);
    }

    double valueOf(const Expression& f, double s, double y = 0)
    {
        (*this)[0] = s;
        (*this)[1] = y;
        return f.at({data(), size()});
    }
};

/// Judged from samples, near and far, and so rounded.
Range sampledRange(const Expression& f, TypedVariables variables)
{
    Range range{infinity, -infinity};
    for (int i = -80; i <= 80; ++i) {
        const double y = variables.valueOf(f, std::sinh(i / 20.0));
        std::tie(range.low, range.high) = std::pair(std::fmin(range.low, y), std::fmax(range.high, y));
    }
    for (const double side : {-1, 1}) {
        const double far = variables.valueOf(f, side * 300);
        const double farther = variables.valueOf(f, side * 1e12);
        const double limit = std::isnan(farther) ? far : farther;
        const bool settles = std::abs(limit - far) < 0.1 * std::max(1.0, std::abs(far));
        const double margin = 0.05 * std::min(range.high - range.low, 1.0);
        if (limit < range.low)
            range.low = settles || limit > range.low - margin ? limit : -infinity;
        if (limit > range.high)
            range.high = settles || limit < range.high + margin ? limit : infinity;
    }
    const auto tidy = [](double value) { return std::round(value * 1000) / 1000 + 0.0; };
    return range.low <= range.high ? Range{tidy(range.low), tidy(range.high)} : Range();
}

/// The expressions whose sign decides which piece of a function applies.
void addSwitches(const Expression& f, std::vector<Expression>& switches)
{
    if (f.kind == Expression::Kind::Call && f.function->breaksAtZero)
        switches.push_back(f.parts[0]);
    else if (f.isComparison() || f.kind == Expression::Kind::Least || f.kind == Expression::Kind::Most)
        switches.push_back({Expression::Kind::Difference, f.parts});
    for (const Expression& part : f.parts)
        addSwitches(part, switches);
}

/// Their zeros from −20 to 20, by bisection.
std::vector<double> zerosOf(const std::vector<Expression>& switches, TypedVariables variables)
{
    constexpr double step = 0.25;
    std::vector<double> zeros;
    for (const Expression& each : switches) {
        const auto g = [&](double s) { return variables.valueOf(each, s); };
        for (int i = -80; i < 80; ++i) {
            double low = i * step;
            double high = low + step;
            if (g(low) == 0 && (g(high) != 0 || g(low - step) != 0))
                zeros.push_back(low);
            if (!(g(low) * g(high) < 0))
                continue;
            for (int halving = 0; halving < 60; ++halving)
                (g(low) * g((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
            zeros.push_back(high);
        }
    }
    std::ranges::sort(zeros);
    zeros.erase(std::unique(zeros.begin(), zeros.end()), zeros.end());
    return zeros;
}

Parameter parameterNamed(const std::string& name)
{
    return {.id = name,
            .title = Message::tr("Parameter %1").arg(Message::verbatim('$' + letterNamed(name) + '$')),
            .help = Message::tr("A letter in your formula."),
            .initial = 1,
            .sliderLow = -3,
            .sliderHigh = 3};
}

void checkDefined(const Expression& f, TypedVariables variables)
{
    for (int i = 0; i <= 80; ++i) {
        const int quarters = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        if (const double s = quarters / 4.0; !std::isfinite(variables.valueOf(f, s)))
            throw Error(
                Message::tr("The formula has no value at s = %1, but a sum can be any number.").arg(s));
    }
}

ActivationKind kindFromFormula(const std::string& text, const std::string& derivative)
{
    std::vector<std::string> names{"s", {}}; // Only the derivative may use y.
    const Expression f = parseFormula(text, names, mostTypedParameters);
    if (!f.uses(0))
        throw Error(Message::tr("Write the formula in terms of the sum s, such as s / (1 + abs(s))."));
    names[1] = "y";
    const Expression slope = derivative.empty() ? derivativeOf(f, 0) : parseFormula(derivative, names);
    std::vector<Expression> switches;
    addSwitches(f, switches);

    ActivationKind kind{
        .id = "formula",
        .title = Message::tr("Your own function"),
        .use = Message::tr("Any layer can use it, and gradient descent trains through it."),
        .formula = markupOf(f),
        .slopeFormula = markupOf(slope),
        .value =
            [f](ActivationKind::In s, ActivationKind::Out y, const Settings& settings) {
                TypedVariables variables(settings);
                for (std::size_t i = 0; i < s.size(); ++i)
                    y[i] = variables.valueOf(f, s[i]);
            },
        .chain =
            [slope](ActivationKind::In s, ActivationKind::In y, ActivationKind::Out gradient,
                    const Settings& settings) {
                TypedVariables variables(settings);
                for (std::size_t i = 0; i < s.size(); ++i) {
                    // 0/0 at a kink, or ∞/∞ far along a sigmoid: either way nothing passes back.
                    const double value = variables.valueOf(slope, s[i], y[i]);
                    gradient[i] *= std::isnan(value) ? 0 : value;
                }
            },
        .range = [f](const Settings& settings) { return sampledRange(f, TypedVariables(settings)); },
        .typed = ActivationKind::Typed{text, derivative, [switches](const Settings& settings) {
                                           return zerosOf(switches, TypedVariables(settings));
                                       }}};
    std::transform(names.begin() + 2, names.end(), std::back_inserter(kind.parameters), parameterNamed);
    checkDefined(f, TypedVariables(Settings(kind.parameters)));
    return kind;
}
} // namespace

const ActivationKind& typedActivation(const std::string& f, const std::string& derivative)
{
    static std::mutex mutex;
    static std::map<std::pair<std::string, std::string>, ActivationKind> known;
    const std::scoped_lock lock(mutex);
    const auto found = known.find({f, derivative});
    return found != known.end()
               ? found->second
               : known.emplace(std::pair(f, derivative), kindFromFormula(f, derivative)).first->second;
}

Activation activationFromText(const std::string& text)
{
    return text.find('=') == std::string::npos ? Activation(text) : Activation(typedActivation(text));
}

} // namespace nc
