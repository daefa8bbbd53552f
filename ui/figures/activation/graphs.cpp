#include "ui/figures/activation/graphs.h"

#include "ui/figures/parts/charts.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <array>

namespace nc {

namespace {
void addTearDots(Plot& plot, const Activation& f, GraphOf graph, Colour colour)
{
    for (const Discontinuity& jump : discontinuitiesOf(f, graph)) {
        for (const double limit : {jump.left, jump.right}) {
            const bool isTaken = limit == jump.at;
            plot.add(Points{
                QPolygonF({QPointF(jump.s, limit)}),
                {Marker::Circle, colour, isTaken ? 4.8 : 3.6, isTaken ? Marker::Solid : Marker::Hollow}});
        }
    }
}
} // namespace

QString graphSymbol(GraphOf graph)
{
    return graph == GraphOf::Value ? "f(s)" : "f′(s)";
}

Stroke graphStroke(std::size_t index, std::size_t count)
{
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    if (count == 1)
        return {Colour::Ink, 2.2};
    return {Colour::ofSeries(static_cast<int>(index)), 2.2, styles[index % styles.size()]};
}

QPolygonF graphCurve(const Activation& f, GraphOf graph, double low, double high)
{
    QPolygonF curve;
    for (const auto& piece : traceGraph(f, graph, low, high)) {
        for (const GraphPoint point : piece)
            curve << QPointF(point.s, point.height);
        curve << QPointF(notANumber, notANumber);
    }
    return curve;
}

Axis sumAxis(const std::vector<Activation>& functions)
{
    // It depends on the kinds alone, so that a slider changes the graph and not its axis.
    double reach = 3;
    for (const Activation& f : functions) {
        const Range usual = Activation(*f.kind).range();
        if (f.breaks().empty() && std::isfinite(usual.high - usual.low))
            reach = std::max(reach, 6.0);
        reach = std::max(reach, std::abs(centreOf(f)) > 5 ? 1.5 * std::abs(centreOf(f)) : 0);
    }
    return {.label = "$s$", .low = -reach, .high = reach};
}

Plot graphPlot(const std::vector<Activation>& functions, GraphOf graph, const Axis& sums, double headroom)
{
    Plot plot{.x = sums};
    double low = 0;
    double high = 0;
    const auto include = [&](double height) {
        if (std::abs(height) < 1e9) // A typed function may have a pole.
            std::tie(low, high) = std::pair(std::min(low, height), std::max(high, height));
    };
    for (const Activation& f : functions) {
        for (const Asymptote line : graph == GraphOf::Value ? asymptotesOf(f) : std::vector<Asymptote>()) {
            include(line.level);
            plot.add(Curve{QPolygonF({QPointF(sums.low, line.slope * sums.low + line.level),
                                      QPointF(sums.high, line.slope * sums.high + line.level)}),
                           {Colour::Muted, 1, Qt::DashLine}});
        }
    }
    for (std::size_t i = 0; i < functions.size(); ++i) {
        const QPolygonF curve = graphCurve(functions[i], graph, sums.low, sums.high);
        for (const QPointF point : curve)
            include(point.y());
        plot.add(Curve{curve, graphStroke(i, functions.size())});
    }
    for (std::size_t i = 0; i < functions.size(); ++i)
        addTearDots(plot, functions[i], graph, graphStroke(i, functions.size()).colour);

    // The usual parameters keep their room, so that a flatter function looks flatter.
    for (const Activation& f : functions) {
        if (const Activation usual(*f.kind); usual != f) {
            for (const QPointF point : graphCurve(usual, graph, sums.low, sums.high))
                include(point.y());
        }
    }
    // Round ends, so that the axis does not follow every nudge of a slider and hide what it did.
    high = high > low ? high : 1;
    const double step = roundStep((high - low) / 5);
    low = std::floor(low / step + 1e-6) * step;
    high = std::ceil(high / step - 1e-6) * step;
    const double room = (high - low) * 0.1;
    plot.y = {.label = '$' + graphSymbol(graph) + '$',
              .low = low - room,
              .high = high + room + (high - low) * headroom};
    return plot;
}

void addOperatingPoint(Plot& plot, const Activation& f, GraphOf graph, double s)
{
    plot.add(Curve{QPolygonF({QPointF(s, plot.y.low), QPointF(s, heightAt(f, graph, s))}),
                   {Colour(Colour::Accent).translucent(0.5), 1, Qt::DotLine}});
    plot.add(Points{QPolygonF({QPointF(s, heightAt(f, graph, s))}), {Marker::Circle, Colour::Accent, 6}});
    for (const Discontinuity& jump : discontinuitiesOf(f, graph)) {
        if (jump.s == s && std::isnan(jump.at))
            plot.add(Points{QPolygonF({QPointF(s, jump.left), QPointF(s, jump.right)}),
                            {Marker::Circle, Colour::Accent, 6, Marker::Ring}});
    }
}

QString heightReading(const Activation& f, GraphOf graph, double s)
{
    const double height = heightAt(f, graph, s);
    if (!std::isnan(height))
        return markupToPlain('$' + graphSymbol(graph) + '$') + " = " + rounded(height);
    return plain(graph == GraphOf::Value ? Message::tr("f(s) stays as it was")
                                         : Message::tr("f′(s) does not exist"));
}

std::vector<Plot> layerBars(const Vector& s, const Vector& y)
{
    const auto colourOf = [](Index i) { return Colour::ofSeries(static_cast<int>(i)); };
    std::vector<Plot> plots{barChart(s, [&](Index i) { return colourOf(i).pale(0.5); }),
                            barChart(y, colourOf, 0, 1)};
    plots[0].y.label = "$s$";
    plots[1].y.label = "$y$";
    return plots;
}

} // namespace nc
