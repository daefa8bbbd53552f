#pragma once

#include <QTimer>
#include <QWidget>

#include <optional>

namespace nc {

class FigureView;
class Session;

/// Lies over a figure while the table is open: it frames the table's current row among the samples, and
/// tells of a click on one. Being no part of the figure, it stays out of Undo, files and exports.
class RowMarker : public QWidget {
    Q_OBJECT

public:
    RowMarker(const Session& session, FigureView& view);

    /// −1 for none.
    void setRow(int row);
    /// Where the frame goes; nothing if the figure does not plot that sample.
    std::optional<QPointF> markedPixel() const;

signals:
    void rowClicked(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool hasSampleAt(QPointF place) const;
    void pickAt(QPointF pixel);

    const Session& m_session;
    FigureView& m_view;
    QTimer m_repaint;
    int m_row = -1;
    bool m_isPlotPainted = false;
};

} // namespace nc
