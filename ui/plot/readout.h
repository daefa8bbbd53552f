#pragma once

#include "ui/plot/figure.h"
#include "ui/plot/frame.h"

namespace nc {

/// The values of a plot's curves at one place along it.
struct Readout {
    struct Value {
        QString name;
        QPointF at;
        Colour colour;
    };
    QString place;
    std::vector<Value> values;
};

/// Each curve that is the graph of a function gives its nearest point, which is a value that it really had.
Readout readoutOf(const Figure& figure, const Plot& plot, double x);

void paintReadout(QPainter& painter, const Theme& theme, const Frame& frame, const Readout& readout);

} // namespace nc
