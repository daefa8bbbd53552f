#pragma once

#include "core/data/projection.h"
#include "ui/plot/figure.h"
#include "ui/session/scene.h"

namespace nc {

/// The two coordinates in which data of any width is plotted: two of its columns, in their own units, or
/// its first two principal components. Data scaled to unit length is plotted as the network receives it.
class Plane {
public:
    struct Components : Projection {
        QPolygonF samples;
    };

    explicit Plane(const Scene& scene);

    /// Whether the plane is the whole input space, so that a place in it is an input.
    bool isWhole() const { return m_data.dataset().inputs.cols() <= 2; }
    /// Whether the network's two inputs are the coordinates themselves.
    bool isInputSpace() const;
    bool showsComponents() const { return m_components != nullptr; }

    /// Each sample's place.
    QPolygonF samples() const;
    /// The places of rows in the scaled space, such as prototypes.
    QPolygonF placesOfScaled(const Matrix& rows) const;
    /// Rows in the data's own units for places given a row each; the other columns stand at their means.
    Matrix rowsAt(const Matrix& places) const;
    /// The same rows as the network receives them.
    Matrix inputsAt(const Matrix& places) const { return m_data.prepared(rowsAt(places)); }
    /// A scaled row moved within the plane until it is at `place`.
    Vector movedTo(const Vector& scaledRow, QPointF place) const;
    /// One of the data's own rows moved likewise. The plane must show columns.
    Vector sampleMovedTo(Vector row, QPointF place) const;

    /// Labelled axes around the data and any further places, or the scene's zoom.
    Plot plot(const QPolygonF& samples, const QPolygonF& alsoShown = {}) const;
    /// The choice of coordinates, for data with more than two columns.
    std::vector<Control> controls() const;
    /// What must be said of a boundary drawn in this plane; empty if it is the whole truth.
    QString sliceCaption() const;
    QString projectionCaption() const;

private:
    QString labelOf(int axis) const;
    bool isUnit() const { return m_data.dataset().scale == Scale::Unit; }
    QPolygonF inColumns(const Matrix& rows) const;

    const Samples& m_data;
    std::optional<QRectF> m_zoom;
    std::array<Index, 2> m_columns{0, 1};
    Vector m_centre; ///< Where the columns that are not shown stand.
    std::shared_ptr<const Components> m_components;
};

/// A column's name as markup, or "x₁".
QString columnLabel(const Dataset& dataset, Index column);

inline Matrix asRow(QPointF place)
{
    return (Matrix(1, 2) << place.x(), place.y()).finished();
}

} // namespace nc
