#pragma once

// An activation function as a textbook states it, where training needs only a value and a slope.
#include "core/activations/activation.h"

namespace nc {

/// Which of a function's two graphs is meant.
enum class GraphOf { Value, Slope };

/// A place where a graph is torn: its one-sided limits, and its value there, or NaN if it has none.
struct Discontinuity {
    double s = 0;
    double left = 0;
    double right = 0;
    double at = notANumber;
};

/// The jumps of f; or for f′, the jumps and kinks of f. From left to right.
std::vector<Discontinuity> discontinuitiesOf(const Activation& f, GraphOf graph);

/// f(s) or f′(s). NaN where there is none: f′ at a kink or a jump, and a step that keeps its last output.
double heightAt(const Activation& f, GraphOf graph, double s);

/// The sum around which the function changes.
double centreOf(const Activation& f);

struct GraphPoint {
    double s = 0;
    double height = 0;
};

/// The unbroken pieces of a graph between two sums, close enough to join by straight lines however steep
/// or narrow the function is. A piece ends exactly at its jump, at the one-sided limit.
std::vector<std::vector<GraphPoint>> traceGraph(const Activation& f, GraphOf graph, double low, double high);

/// The line y = slope·s + level.
struct Asymptote {
    double slope = 0;
    double level = 0;

    bool operator==(const Asymptote&) const = default;
};

/// The lines that f approaches and never joins.
std::vector<Asymptote> asymptotesOf(const Activation& f);

/// Markup without dollar signs, true to the function's settings. Empty for a competition's derivative.
std::string formulaOf(const Activation& f, GraphOf graph);

/// The range as an interval or a set, such as "(0, 1)" or "{−1, 1}".
std::string rangeText(const Activation& f);

/// The outputs of a whole layer with these sums, and no earlier outputs.
Vector layerOutputs(const Activation& f, const Vector& s);

/// Each neuron's ∂y/∂s by its own sum, with 0 at a kink as in training; NaN for a competition, which has
/// none.
Vector ownSlopes(const Activation& f, const Vector& s);

} // namespace nc
