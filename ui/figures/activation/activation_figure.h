#pragma once

// Activation functions by themselves, with no network: for the explorer, for lessons and for export.
#include "core/activations/facts.h"
#include "ui/plot/figure.h"

namespace nc {

/// How functions are being looked at.
struct ActivationLook {
    std::optional<QRectF> zoom;  ///< Only its sums count: each graph then finds its own height.
    std::optional<double> point; ///< The sum that is marked, with its tangent.
    std::size_t marked = 0;      ///< The function that carries the point.
    bool showsFormulas = true;
    Vector layerSums = Vector{{1, 2.5, -1, 2}}; ///< What goes into a function of a whole layer.
    /// With this the point, or the bar of a neuron, can be dragged to a new sum.
    std::function<void(Draft&, Index neuron, double s)> setSum;
};

/// The most functions that can be told apart in one figure.
inline constexpr std::size_t mostOverlaid = 8;

/// f and f′ of one function or of several overlaid, with their formulas; bars in and out for a function of
/// a whole layer. Throws an Error if there are none or too many, or if one of a layer is among others.
Figure activationFigure(const std::vector<Activation>& functions, const ActivationLook& look = {});

/// The same figure's values as CSV, at round sums. A cell is empty where there is no value.
QByteArray activationTable(const std::vector<Activation>& functions, const ActivationLook& look = {},
                           char decimalMark = '.');

/// "f(s) = …" or "f′(s) = …" as markup; empty if there is no derivative.
QString activationFormula(const Activation& f, GraphOf graph);

/// "a = 2" as markup: the numbers that the formula's letters stand for.
QString activationSettings(const Activation& f);

/// The function at its own and at three other values of its first parameter, to show what that does; just
/// the function if it has no numeric parameter.
std::vector<Activation> variationsOf(const Activation& f);

} // namespace nc
