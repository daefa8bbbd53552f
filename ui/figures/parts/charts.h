#pragma once

// Small charts that several figures are made of.
#include "ui/plot/figure.h"
#include "ui/session/scene.h"

namespace nc {

/// Bars numbered from 1, on an axis that holds 0, the values and `low` … `high`. A few bars carry their
/// values.
Plot barChart(const Vector& values, const std::function<Colour(Index)>& colourOf, double low = 0,
              double high = 0);

/// Steps from 0, as far as the run is known to go; in epochs once there are many steps.
struct TimeAxis {
    explicit TimeAxis(const Scene& scene);

    double at(Step step) const { return static_cast<double>(step) / stepsInUnit; }

    Axis axis;
    double stepsInUnit = 1;
};

/// One number from each moment so far, against time. NaN leaves a gap.
QPolygonF historyOf(const Scene& scene, const TimeAxis& time,
                    const std::function<double(const Moment&)>& valueOf);

/// The training curve with a dot at its end, and the test curve with a legend unless it is empty.
void addTrainingAndTest(Figure& figure, Plot& plot, const QPolygonF& training, const QPolygonF& test);

/// Rounded down, so that 100% means every one.
QString percentText(double share);

/// An axis with round ends that holds 0 and all the curves.
Axis axisFromZero(const std::vector<QPolygonF>& curves, QString label = {});

} // namespace nc
