#include "core/activations/facts.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace nc {

namespace {
/// Training takes a sigmoid's slope from y, which is quick but loses its digits as y nears its limit. All
/// but the rational one are a scaled tanh, whose slope is a scaled sech².
double preciseSlope(const Activation& f, double s)
{
    if (f.kind->family != ActivationKind::Family::Sigmoid || f.kind->id == "rational" || f.slope(0) == 0)
        return f.slope(s);
    const double steepest = f.slope(0);
    return steepest / std::pow(std::cosh(2 * steepest * s / (f.range().high - f.range().low)), 2);
}

/// Right everywhere but at a jump.
double smoothHeight(const Activation& f, GraphOf graph, double s)
{
    return graph == GraphOf::Value ? f.value(s) : preciseSlope(f, s);
}

/// The limit from the left (side −1) or from the right (side 1).
double oneSidedLimit(const Activation& f, GraphOf graph, double s, double side)
{
    return smoothHeight(f, graph, s + side * std::max(std::abs(s) * 4e-16, 1e-300));
}

std::optional<Discontinuity> discontinuityAt(const Activation& f, GraphOf graph, double s)
{
    const auto jumps = [&](GraphOf which) {
        return std::abs(oneSidedLimit(f, which, s, 1) - oneSidedLimit(f, which, s, -1)) > 1e-14;
    };
    if (!jumps(GraphOf::Value) && !(graph == GraphOf::Slope && jumps(graph)))
        return std::nullopt;
    return Discontinuity{s, oneSidedLimit(f, graph, s, -1), oneSidedLimit(f, graph, s, 1),
                         graph == GraphOf::Slope || f.keepsOutputAtZero() ? notANumber : f.value(s)};
}

double heightAmong(const std::vector<double>& breaks, const Activation& f, GraphOf graph, double s)
{
    if (std::ranges::count(breaks, s) == 0)
        return smoothHeight(f, graph, s);
    if (const std::optional<Discontinuity> jump = discontinuityAt(f, graph, s))
        return jump->at;
    return graph == GraphOf::Value ? f.value(s) : oneSidedLimit(f, graph, s, 1);
}

/// An even grid, the breaks, and ever closer places around the centre, where a spike could hide.
std::vector<double> sumsToTrace(const Activation& f, std::vector<double> sums, double low, double high)
{
    constexpr int cells = 96;
    for (int i = 0; i <= cells; ++i)
        sums.push_back(std::lerp(low, high, 1.0 * i / cells));
    const double centre = centreOf(f);
    sums.push_back(centre);
    double offset = (high - low) / cells;
    for (int i = 0; i < 40 && offset > 1e-7; ++i, offset /= 4)
        sums.insert(sums.end(), {centre - offset, centre + offset});
    std::erase_if(sums, [&](double s) { return !(s >= low && s <= high); });
    std::ranges::sort(sums);
    sums.erase(std::unique(sums.begin(), sums.end()), sums.end());
    return sums;
}

/// Extends a piece to a point, halving the way while a straight line would stray from the graph.
void traceTo(std::vector<GraphPoint>& piece, GraphPoint to, const std::function<double(double)>& height,
             double tolerance, int halvings)
{
    const GraphPoint from = piece.back();
    const double s = (from.s + to.s) / 2;
    if (const GraphPoint middle{s, height(s)};
        halvings > 0 && std::abs(middle.height - (from.height + to.height) / 2) > tolerance) {
        traceTo(piece, middle, height, tolerance, halvings - 1);
        traceTo(piece, to, height, tolerance, halvings - 1);
    } else {
        piece.push_back(to);
    }
}

template <class Values>
auto spanOver(Values& values)
{
    return std::span(values.data(), static_cast<std::size_t>(values.size()));
}
} // namespace

std::vector<Discontinuity> discontinuitiesOf(const Activation& f, GraphOf graph)
{
    std::vector<Discontinuity> jumps;
    for (const double s : f.breaks()) {
        if (const std::optional<Discontinuity> jump = discontinuityAt(f, graph, s))
            jumps.push_back(*jump);
    }
    return jumps;
}

double heightAt(const Activation& f, GraphOf graph, double s)
{
    return heightAmong(f.breaks(), f, graph, s);
}

double centreOf(const Activation& f)
{
    return f.settings.find("shift") ? f.settings["shift"] : 0;
}

std::vector<std::vector<GraphPoint>> traceGraph(const Activation& f, GraphOf graph, double low, double high)
{
    const std::vector<double> breaks = f.breaks();
    const std::function<double(double)> height = [&](double s) { return heightAmong(breaks, f, graph, s); };
    std::vector<GraphPoint> points;
    double least = infinity;
    double most = -infinity;
    for (const double s : sumsToTrace(f, breaks, low, high)) {
        points.push_back({s, height(s)});
        if (const double y = points.back().height; std::isfinite(y))
            std::tie(least, most) = std::pair(std::min(least, y), std::max(most, y));
    }
    const double tolerance = std::max((most - least) / 2000, 1e-15 * std::abs(most));

    const std::vector<Discontinuity> jumps = discontinuitiesOf(f, graph);
    std::vector<std::vector<GraphPoint>> pieces;
    for (const GraphPoint point : points) {
        const auto jump = std::ranges::find(jumps, point.s, &Discontinuity::s);
        const bool isTorn = jump != jumps.end();
        if (!pieces.empty())
            traceTo(pieces.back(), isTorn ? GraphPoint{point.s, jump->left} : point, height, tolerance, 6);
        if (isTorn || pieces.empty())
            pieces.push_back({isTorn ? GraphPoint{point.s, jump->right} : point});
    }
    return pieces;
}

std::vector<Asymptote> asymptotesOf(const Activation& f)
{
    std::vector<Asymptote> lines;
    if (f.isOfLayer())
        return lines;
    const Range range = f.range();
    // A rectifier with its corner rounded off tends to both arms of the sharp one.
    const bool isRounded = f.kind->family == ActivationKind::Family::Modern && f.kind->breaks.empty();
    if (isRounded)
        return {{0, 0}, {1, 0}};
    if (range.lowOpen)
        lines.push_back({0, range.low});
    if (range.highOpen)
        lines.push_back({0, range.high});
    return lines;
}

std::string formulaOf(const Activation& f, GraphOf graph)
{
    if (graph == GraphOf::Slope)
        return f.kind->slopeFormula;
    if (!f.isStep() || f.settings.is("at_zero", "high"))
        return f.kind->formula;
    const std::string low = roundedNumber(f.range().low);
    return f.keepsOutputAtZero() ? R"(\cases{1}{s > 0}{y(t − 1)}{s = 0}{)" + low + "}{s < 0}"
                                 : R"(\cases{1}{s > 0}{)" + low + "}{s ≤ 0}";
}

std::string rangeText(const Activation& f)
{
    const Range range = f.range();
    if (range.low == range.high)
        return '{' + roundedNumber(range.low) + '}';
    const std::string ends = (std::isinf(range.low) ? "−∞" : roundedNumber(range.low)) + ", " +
                             (std::isinf(range.high) ? "∞" : roundedNumber(range.high));
    if (f.isStep() || f.isCompetitive())
        return '{' + ends + '}';
    return (range.lowOpen || std::isinf(range.low) ? '(' : '[') + ends +
           (range.highOpen || std::isinf(range.high) ? ')' : ']');
}

Vector layerOutputs(const Activation& f, const Vector& s)
{
    Vector y = Vector::Zero(s.size());
    f.kind->value(spanOver(s), spanOver(y), f.settings);
    return y;
}

Vector ownSlopes(const Activation& f, const Vector& s)
{
    if (!f.isOfLayer())
        return s.unaryExpr([&](double sum) { return preciseSlope(f, sum); });
    if (f.isCompetitive())
        return Vector::Constant(s.size(), notANumber);
    const Vector y = layerOutputs(f, s);
    Vector slopes(s.size());
    for (Index i = 0; i < s.size(); ++i) {
        Vector gradient = Vector::Unit(s.size(), i);
        f.kind->chain(spanOver(s), spanOver(y), spanOver(gradient), f.settings);
        slopes(i) = gradient(i);
    }
    return slopes;
}

} // namespace nc
