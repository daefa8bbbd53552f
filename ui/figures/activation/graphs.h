#pragma once

// The marks that every picture of an activation function is made of.
#include "core/activations/facts.h"
#include "ui/plot/figure.h"

namespace nc {

/// "f(s)" or "f′(s)", as markup without dollar signs.
QString graphSymbol(GraphOf graph);

/// One function is drawn in ink; several differ in colour and in dashes.
Stroke graphStroke(std::size_t index, std::size_t count);

/// A graph as one curve, with the pen lifted at its jumps.
QPolygonF graphCurve(const Activation& f, GraphOf graph, double low, double high);

/// The sums worth showing for these functions.
Axis sumAxis(const std::vector<Activation>& functions);

/// The graphs of f or f′ over an axis of sums, as in a textbook: no line joins a jump, a filled dot marks
/// the value there and an open one a limit that is not taken. `headroom` is a share of the graphs' height.
Plot graphPlot(const std::vector<Activation>& functions, GraphOf graph, const Axis& sums,
               double headroom = 0);

/// The accented point on a graph at a sum. Where the graph has no value it is a ring on each limit.
void addOperatingPoint(Plot& plot, const Activation& f, GraphOf graph, double s);

/// "f(s) = 0.5" as plain text, or that there is no such value.
QString heightReading(const Activation& f, GraphOf graph, double s);

/// A layer's sums and its outputs, as two bar charts.
std::vector<Plot> layerBars(const Vector& s, const Vector& y);

} // namespace nc
