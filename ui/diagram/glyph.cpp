#include "ui/diagram/glyph.h"

#include <QPainter>

namespace nc {

Glyph::Glyph(const Activation& f, const QRectF& rect)
{
    constexpr int pieces = 24;
    const Eigen::ArrayXd y = Eigen::ArrayXd::LinSpaced(pieces + 1, -3, 3).unaryExpr([&](double s) {
        const double value = f.value(s);
        return std::isnan(value) ? 0 : std::clamp(value, -1e6, 1e6);
    });
    const double low =
        y.minCoeff() > 0 && y.minCoeff() < 0.2 * y.maxCoeff() ? -0.04 * y.maxCoeff() : y.minCoeff();
    const double span = y.maxCoeff() - low;
    const auto heightOf = [&](double value) {
        return rect.bottom() - rect.height() * (span > 0 ? (value - low) / span : 0.5);
    };
    for (int i = 0; i <= pieces; ++i)
        curve << QPointF(rect.left() + rect.width() * i / pieces, heightOf(y(i)));
    if (f.isStep())
        curve = {rect.bottomLeft(),
                 {rect.center().x(), rect.bottom()},
                 {rect.center().x(), rect.top()},
                 rect.topRight()};
    if (low <= 0 && y.maxCoeff() >= 0)
        axis = QLineF(rect.left(), heightOf(0), rect.right(), heightOf(0));
}

void paintActivationGlyph(QPainter& painter, const Activation& f, const QRectF& rect, const QColor& ink)
{
    if (f.isOfLayer()) { // Three bars, of which one stands out.
        const double rest = f.isCompetitive() ? 0.12 : 0.4;
        for (const auto& [at, height] : {std::pair{0.2, rest}, {0.5, 1.0}, {0.8, rest * 0.7}})
            painter.fillRect(QRectF(rect.left() + (at - 0.09) * rect.width(), rect.bottom(),
                                    0.18 * rect.width(), -height * rect.height())
                                 .normalized(),
                             ink);
        return;
    }
    const Glyph glyph(f, rect);
    if (QColor faint = ink; glyph.axis) {
        faint.setAlphaF(0.45F);
        painter.setPen(QPen(faint, rect.width() / 36));
        painter.drawLine(*glyph.axis);
    }
    painter.setPen(QPen(ink, rect.width() / 17, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(glyph.curve);
}

} // namespace nc
