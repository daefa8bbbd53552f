#pragma once

#include "core/experiment/experiment.h"
#include "ui/plot/contours.h"
#include "ui/plot/figure.h"

namespace nc::figures {

/// A function of two variables as a surface in space, which dragging turns.
class Relief {
public:
    static constexpr int side = 27; ///< Of the field that suits it.

    /// The view holds the angles. `colourOf` is given a height.
    Relief(const View& view, const ScalarField& field, const QStringList& axisLabels,
           const std::function<Colour(double)>& colourOf);

    /// These put marks on the surface. Where it hides them, a point is hollow and a line dotted.
    void addPoints(const QPolygonF& places, const Eigen::VectorXd& heights, const Marker& marker);
    void addCurve(const QPolygonF& places, const Eigen::VectorXd& heights, const Stroke& stroke);

    Plot plot;

private:
    struct Turned {
        QPointF at;
        double nearness = 0;
    };
    /// For a point of the box whose floor runs from −1 to 1 both ways, and whose height runs from 0 to 1.
    Turned turned(QPointF foot, double up) const;
    QPointF onFloor(QPointF place) const;
    /// Not finite beyond the field.
    QPointF project(QPointF place, double height) const;
    bool isHidden(QPointF place, double height) const;
    void addFloor(const QStringList& axisLabels);
    void addHeightAxis(const QString& label);
    void addFacets(const ScalarField& field, const std::function<Colour(double)>& colourOf);

    QRectF m_ground;
    Matrix m_heights; ///< A row for each y.
    double m_low = 0;
    double m_high = 1;
    double m_turn = 0; ///< In degrees.
    double m_tilt = 0;
};

/// The switch between a flat figure and its relief.
Control reliefControl(const View& view, std::string id);

} // namespace nc::figures
