#include "ui/data/row_marker.h"

#include "ui/figures/parts/sample_marks.h"
#include "ui/plot/geometry.h"
#include "ui/session/session.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/figure_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace nc {

namespace {
/// A curve of one input plots its samples at the height of their targets.
QPointF atHeightOfTarget(const Samples& data, Index row, QPointF place)
{
    const bool isCurve = data.dataset().inputs.cols() == 1 && data.hasTargets() && data.classCount() == 0;
    return isCurve ? QPointF(place.x(), data.dataset().targets(row, 0)) : place;
}
} // namespace

RowMarker::RowMarker(const Session& session, FigureView& view)
    : QWidget(&view), m_session(session), m_view(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(view.size());
    view.installEventFilter(this);
    m_repaint.setSingleShot(true);
    m_repaint.callOnTimeout(this, [this] { update(); });
    show();
}

void RowMarker::setRow(int row)
{
    // The frame cannot move without the whole plot being painted, which must not hold up the arrow keys.
    if (std::exchange(m_row, row) != row)
        m_repaint.start(m_session.scene().data().size() > 20'000 ? 300 : 0);
}

bool RowMarker::hasSampleAt(QPointF place) const
{
    if (!m_isPlotPainted || m_view.figure().plots.empty())
        return false;
    // Samples are the only things in a plot that can be removed.
    const Plot& plot = m_view.figure().plots.front();
    const Pointer pointer{place, QPointF(plot.window().width(), plot.window().height()) * 1e-6};
    return plot.window().contains(place) && std::ranges::any_of(plot.pickers, [&](const Picker& picker) {
               const std::optional<Handle> handle = picker(pointer);
               return handle && handle->remove;
           });
}

std::optional<QPointF> RowMarker::markedPixel() const
{
    const Samples& data = m_session.scene().data();
    if (m_row < 0 || m_row >= data.size() || data.dataset().inputs.cols() == 0)
        return std::nullopt;
    const Matrix row = data.scaled(data.dataset().inputs.row(m_row));
    const QPointF place = atHeightOfTarget(data, m_row, Plane(m_session.scene()).placesOfScaled(row).first());
    return hasSampleAt(place) ? std::optional(m_view.toWidget(place)) : std::nullopt;
}

void RowMarker::pickAt(QPointF pixel)
{
    const Samples& data = m_session.scene().data();
    if (!m_isPlotPainted || data.size() == 0 || data.dataset().inputs.cols() == 0)
        return;
    QPolygonF places = Plane(m_session.scene()).samples();
    for (qsizetype row = 0; row < places.size(); ++row)
        places[row] = atHeightOfTarget(data, row, places[row]);
    const auto distanceTo = [&](QPointF place) { return length(m_view.toWidget(place) - pixel); };
    const auto nearest = std::ranges::min_element(places, {}, distanceTo);
    if (distanceTo(*nearest) <= 11 * magnification() && hasSampleAt(*nearest))
        emit rowClicked(static_cast<int>(nearest - places.begin()));
}

bool RowMarker::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(m_view.size());
    else if (event->type() == QEvent::MouseButtonPress)
        pickAt(static_cast<QMouseEvent*>(event)->position());
    return false;
}

void RowMarker::paintEvent(QPaintEvent*)
{
    m_isPlotPainted = !m_view.figure().plots.empty(); // The view under it has just been painted.
    const std::optional<QPointF> centre = markedPixel();
    if (!centre)
        return;
    const double reach = (pointRadius(m_session.scene().data().size()) + 5) * magnification();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(theme().paper, 4.5), QPen(theme().ink, 2)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(QRectF(*centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)), 3, 3);
    }
}

} // namespace nc
