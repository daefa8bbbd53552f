#include "ui/plot/axes.h"

#include "ui/plot/geometry.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <qcustomplot.h>

namespace nc {

namespace {
constexpr TextStyle tickStyle{12};
constexpr TextStyle axisLabelStyle{13};
constexpr int tickPadding = 6;
constexpr double labelRoom = 20;
constexpr double tallestWithCloseTicks = 260;

QString tickText(double value, double span)
{
    if (std::abs(value) < 1e-9 * span)
        return "0";
    return rounded(value, std::clamp(qCeil(std::log10(std::abs(value) / span)) + 4, 4, 15));
}

QMap<double, QString> ticksOf(const Axis& axis, double pixels, double spacing)
{
    QMap<double, QString> result;
    const int count = std::clamp(qRound(pixels / spacing), pixels < 50 ? 1 : 2, 8);
    if (!axis.ticks.empty()) {
        const auto every = static_cast<std::size_t>(std::ceil(axis.ticks.size() * spacing / 2.6 / pixels));
        std::size_t index = 0;
        for (const auto& [at, text] : axis.ticks) {
            if (index++ % std::max<std::size_t>(every, 1) == 0)
                result[at] = text;
        }
        return result;
    }
    QCPAxisTickerLog logarithmic;
    QCPAxisTickerFixed multiples;
    // Steps of 1, 2 and 5 only: the plain ticker's 2.5 reads badly.
    multiples.setTickStep(std::max(roundStep((axis.high - axis.low) / (count + 1)), axis.whole ? 1.0 : 0.0));
    QCPAxisTicker& ticker = axis.logarithmic ? static_cast<QCPAxisTicker&>(logarithmic) : multiples;
    ticker.setTickCount(count);
    QVector<double> ticks;
    const double slack = axis.logarithmic ? 0 : 1e-9 * (axis.high - axis.low);
    ticker.generate({axis.low * (axis.logarithmic ? 0.999 : 1) - slack,
                     axis.high * (axis.logarithmic ? 1.001 : 1) + slack},
                    QLocale::c(), 'g', 6, ticks, nullptr, nullptr);
    for (const double tick : ticks) {
        const double at = std::clamp(tick, axis.low, axis.high);
        result[at] = tickText(at, axis.logarithmic ? at : axis.high - axis.low);
    }
    return result;
}

double widestOf(const QMap<double, QString>& ticks)
{
    double widest = 0;
    for (const QString& text : ticks)
        widest = std::max(widest, Typeset(escaped(text.toStdString()), tickStyle).size().width());
    return widest;
}

QMap<double, QString> ticksAcross(const Axis& axis, double pixels)
{
    const QMap<double, QString> ticks = ticksOf(axis, pixels, 64);
    const double needed = (widestOf(ticks) + 8) * (axis.ticks.empty() ? 1.5 : 2.6);
    return needed > 64 ? ticksOf(axis, pixels, needed) : ticks;
}

QMap<double, QString> ticksUp(const Axis& axis, double pixels)
{
    return ticksOf(axis, pixels, pixels > tallestWithCloseTicks ? 64 : 42);
}

/// A short label, such as a symbol, stays upright.
bool isUpright(const Typeset& label)
{
    return label.size().width() <= 34;
}

/// Never shown: it only draws through the painter that it is given.
QCustomPlot& sharedPlot()
{
    static QCustomPlot* plot = [] {
        auto* created = new QCustomPlot;
        qAddPostRoutine([] { delete &sharedPlot(); });
        created->setBackground(QBrush(Qt::NoBrush));
        created->axisRect()->setAutoMargins(QCP::msNone);
        created->axisRect()->setMinimumSize(1, 1);
        for (QCPAxis* axis : {created->xAxis, created->yAxis}) {
            axis->setTicker(QSharedPointer<QCPAxisTickerText>::create());
            axis->setSubTicks(false);
            axis->setTickLength(0, 0);
            axis->setTickPen(Qt::NoPen);
            axis->setBasePen(Qt::NoPen);
            axis->setTickLabelPadding(tickPadding);
        }
        return created;
    }();
    return *plot;
}

void configure(QCPAxis& target, const Axis& axis, const QMap<double, QString>& ticks, const Theme& theme)
{
    target.setVisible(!axis.hidden);
    target.setScaleType(QCPAxis::stLinear);
    target.setRange(axis.low, axis.high);
    if (axis.logarithmic)
        target.setScaleType(QCPAxis::stLogarithmic);
    target.ticker().staticCast<QCPAxisTickerText>()->setTicks(ticks);
    target.setTickLabelFont(axis.ticks.empty() ? tickStyle.numberFont() : tickStyle.font());
    target.setTickLabelColor(theme.muted);
    target.grid()->setVisible(!axis.hidden && axis.ticks.empty());
    target.grid()->setPen(QPen(theme(Colour(Colour::Ink).translucent(0.07)), 1));
    target.grid()->setZeroLinePen(QPen(theme(Colour(Colour::Ink).translucent(0.28)), 1));
}
} // namespace

Axis drawable(Axis axis)
{
    constexpr double largest = 1e200;
    axis.low =
        std::clamp(std::isnan(axis.low) ? 0 : axis.low, axis.logarithmic ? 1 / largest : -largest, largest);
    const double least = std::max(std::abs(axis.low) * 1e-12, 1 / largest);
    if (!(axis.high - axis.low >= least))
        axis.high = axis.low + std::max(std::abs(axis.low), axis.logarithmic ? 0.0 : 1.0);
    axis.high = std::min(axis.high, 10 * largest);
    return axis;
}

QMarginsF axisMargins(const Axis& x, const Axis& y, QSizeF size)
{
    QMarginsF margins(2, 2, 2, 2);
    if (!y.hidden) {
        const Typeset label(y.label, axisLabelStyle);
        const double labelWidth = y.label.isEmpty()  ? 0
                                  : isUpright(label) ? label.size().width() + 6
                                                     : labelRoom;
        // The plot ends up lower than its room, and may then have closer ticks with longer numbers.
        double widest = widestOf(ticksUp(y, size.height()));
        if (size.height() > tallestWithCloseTicks)
            widest = std::max(widest, widestOf(ticksUp(y, tallestWithCloseTicks)));
        // In steps, so that the plot keeps still while its numbers change.
        margins.setLeft(std::ceil(widest / 10) * 10 + tickPadding + 2 + labelWidth);
        margins.setTop(8);
        margins.setBottom(8);
    }
    if (!x.hidden) {
        const double overhang = std::ceil(widestOf(ticksAcross(x, size.width())) / 20) * 10 + 2;
        margins.setBottom(tickPadding + 16 + (x.label.isEmpty() ? 0 : labelRoom - 2));
        margins.setRight(overhang);
        margins.setLeft(std::max(margins.left(), overhang));
    }
    return margins;
}

void paintAxes(QCPPainter& painter, const Theme& theme, const Frame& frame)
{
    if (frame.x.hidden && frame.y.hidden)
        return;
    const QRect rect = frame.rect.toRect();
    const QMap<double, QString> upward = ticksUp(frame.y, rect.height());
    constexpr int room = 400; // Enough that QCustomPlot never drops a label for touching its edge.
    QCustomPlot& plot = sharedPlot();
    configure(*plot.xAxis, frame.x, ticksAcross(frame.x, rect.width()), theme);
    configure(*plot.yAxis, frame.y, upward, theme);
    plot.axisRect()->setMargins({room, room, room, room});
    painter.save();
    // Its y runs from the last pixel inside the rectangle, one above where ours does.
    painter.translate(rect.left() - room, rect.top() - room + 1);
    plot.toPainter(&painter, rect.width() + 2 * room, rect.height() + 2 * room);
    painter.restore();

    QPainter& plainPainter = painter;
    plainPainter.setRenderHint(QPainter::Antialiasing);
    if (!frame.x.hidden) {
        elided(frame.x.label, axisLabelStyle, rect.width() + 20)
            .paintAt(painter, {frame.rect.center().x(), frame.rect.bottom() + tickPadding + 16}, Qt::AlignTop,
                     theme.ink);
    }
    if (!frame.y.hidden) {
        const Typeset label = elided(frame.y.label, axisLabelStyle, std::max(rect.height() + 20, 40));
        plainPainter.save();
        painter.translate(rect.left() - tickPadding - widestOf(upward) - 6, frame.rect.center().y());
        if (!isUpright(label))
            painter.rotate(-90);
        label.paintAt(painter, {}, isUpright(label) ? Qt::AlignRight : Qt::AlignBottom, theme.ink);
        plainPainter.restore();
    }
}

} // namespace nc
