#pragma once

// A plot without axes, on which pictures and sliders are laid out.
#include "core/data/patterns.h"
#include "ui/plot/figure.h"
#include "ui/session/scene.h"

#include <QLineF>

namespace nc {

/// From (0, 0) at the bottom left, on equal scales.
Plot boardOf(double width, double height);

/// A vector as a grid of cells.
struct Picture {
    using Palette = std::function<Colour(double)>;
    using Brush = std::function<void(Draft&, const std::vector<Index>& cells)>;

    /// As large as fits in the middle of `room`.
    Picture(Raster raster, const QRectF& room);

    Index cellAt(QPointF point) const;
    QRectF cell(Index index) const;
    QPointF above() const { return {rect.center().x(), rect.bottom()}; }
    QPointF below() const { return {rect.center().x(), rect.top()}; }

    /// `ruled` parts the cells with lines, while they are few.
    void draw(Plot& plot, const Vector& values, const Palette& palette, bool ruled = false) const;
    /// Writes each value but NaN in its cell. The palette says how dark the cell is.
    void number(Plot& plot, const Vector& values, const Palette& palette) const;
    /// Lets it be painted. `brushAt` gives what a stroke that starts on a cell does to the cells it passes.
    void allowPainting(Plot& plot, const QString& tip, std::function<Brush(Index)> brushAt) const;

    Raster raster;
    QRectF rect;
};

/// Strong blue for +1 on pale orange for −1, so that a pattern reads as a figure on a ground.
Colour patternColour(double value);
/// Blue and orange, at full strength at the largest magnitude among the values.
Picture::Palette paletteFor(const Matrix& values);

void addOutline(Plot& plot, const QRectF& rect, const Stroke& stroke);

/// A slider for a number that lives in the network rather than in the view.
struct BoardSlider {
    void addTo(Plot& plot) const;

    QString name; ///< Markup.
    QLineF track;
    double value = 0;
    double lowest = 0;
    double highest = 1;
    std::function<void(Draft&, double)> set;
    double warnsFrom = infinity; ///< The track is marked from here on.
};

/// A picture's title, with a hint that it can be painted where that is so.
Message paintable(const Scene& scene, Message title);

} // namespace nc
