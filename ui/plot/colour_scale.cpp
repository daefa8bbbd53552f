#include "ui/plot/colour_scale.h"

#include "ui/plot/hatching.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QPainter>
#include <QtMath>

namespace nc {

namespace {
constexpr double scaleGap = 14;
constexpr double scaleBar = 12;

/// With digits enough to tell it from its neighbours.
Typeset levelText(const ColourScale& scale, std::size_t i)
{
    const double level = scale.levels[i];
    const double step = scale.levels.size() < 2 ? level : level - scale.levels[i == 0 ? 1 : i - 1];
    const int digits =
        level == 0 || step == 0 ? 2 : std::clamp(qCeil(std::log10(std::abs(level / step))) + 1, 2, 6);
    return {rounded(withoutSpeck(level, std::abs(step)), digits), {leastType}};
}
} // namespace

double widthOf(const ColourScale& scale)
{
    double widest = 30;
    for (std::size_t i = 0; i < scale.levels.size(); ++i)
        widest = std::max(widest, levelText(scale, i).size().width());
    return scaleGap + scaleBar + std::ceil(widest / 10) * 10; // In steps, so that the plot keeps still.
}

void paintColourScale(QPainter& painter, const Theme& theme, const ColourScale& scale, const QRectF& plot)
{
    constexpr double lineHeight = 22;
    const QRectF bar(plot.right() + scaleGap, plot.top() + lineHeight, scaleBar, plot.height() - lineHeight);
    Typeset(scale.label, {}).paintAt(painter, {bar.center().x(), plot.top()}, Qt::AlignTop, theme.ink);
    const double band = bar.height() / static_cast<double>(scale.colours.size());
    const auto every = static_cast<std::size_t>(std::max(1, qCeil(lineHeight / std::max(band, 0.1))));
    for (std::size_t i = 0; i < scale.colours.size(); ++i) {
        const double top = bar.bottom() - band * static_cast<double>(i + 1);
        QPainterPath shape;
        shape.addRect(bar.left(), top - 0.3, bar.width(), band + 0.3);
        fillSigned(painter, theme, shape, scale.colours[i]);
        if (i < scale.levels.size() && i % every == 0) {
            painter.setPen(QPen(theme.muted, 1));
            painter.drawLine(QPointF(bar.right(), top), QPointF(bar.right() + 3, top));
            levelText(scale, i).paintAt(painter, {bar.right() + 6, top}, Qt::AlignLeft, theme.muted);
        }
    }
    painter.setPen(QPen(theme.faint, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bar);
}

} // namespace nc
