#pragma once

#include <QPaintEngine>
#include <QPainter>
#include <QWidget>

namespace nc::testing {

/// A piece of text as a widget draws it, in the widget's pixels.
struct WrittenText {
    QString text;
    double size = 0;
    QRectF rect;
};

/// A device that draws nothing, and notes all text.
class TextRecorder : public QPaintDevice, private QPaintEngine {
public:
    explicit TextRecorder(QWidget& widget) : QPaintEngine(AllFeatures), m_size(widget.size())
    {
        QPainter painter(this);
        widget.render(&painter);
    }

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

    QString all() const
    {
        QString joined;
        for (const WrittenText& each : written)
            joined += each.text;
        return joined;
    }

    std::vector<WrittenText> written;

private:
    int metric(PaintDeviceMetric which) const override
    {
        return which == PdmWidth                    ? m_size.width()
               : which == PdmHeight                 ? m_size.height()
               : which == PdmDevicePixelRatio       ? 1
               : which == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale())
                                                    : 96;
    }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        const QTransform transform = state->transform();
        const double size = item.font().pixelSize();
        // From the baseline to the top of a capital.
        written.push_back({item.text().trimmed(), size * std::sqrt(std::abs(transform.determinant())),
                           transform.mapRect(QRectF(at.x(), at.y() - 0.7 * size, item.width(), 0.7 * size))});
    }

    QSize m_size;
};

} // namespace nc::testing
