#include "ui/canvas/network_canvas.h"

#include "ui/canvas/diagram_painter.h"
#include "ui/panels/figure_export.h"
#include "ui/playback/session.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/number_field.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace nc {

NetworkCanvas::NetworkCanvas(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Network diagram"));
    setMinimumSize(200, 120);
    connect(&session, &Session::sceneChanged, this, qOverload<>(&QWidget::update));
}

DiagramLayout NetworkCanvas::diagram() const
{
    return {m_session.scene(), 1.0 * width() / height()};
}

QTransform NetworkCanvas::transformOf(const DiagramLayout& layout) const
{
    return fitting(layout.bounds, rect(), 1.6 * magnification());
}

QPoint NetworkCanvas::placeOf(WeightId weight) const
{
    const DiagramLayout layout = diagram();
    return transformOf(layout).map(layout.wireOf(weight)->labelAt).toPoint();
}

void NetworkCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    painter.setRenderHint(QPainter::Antialiasing);
    const DiagramLayout layout = diagram();
    painter.setTransform(transformOf(layout));
    paintDiagram(painter, layout, m_session.scene(), theme());
}

void NetworkCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const DiagramLayout layout = diagram();
    const QPointF at = transformOf(layout).inverted().map(event->position());
    Hover hover;
    if (const auto* node = layout.nodeAt(at))
        hover.neuron = node->id;
    else if (const auto* wire = layout.wireAt(at))
        hover.weight = wire->id;
    setCursor(hover == Hover() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    m_session.setHover(hover);
}

void NetworkCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    const Hover hover = m_session.scene().hover;
    if (!hover.weight) {
        m_session.select(hover.neuron);
        return;
    }
    const WeightId id = *hover.weight;
    typeNumbers(this, mapToGlobal(placeOf(id)), {m_session.scene().network().weight(id)},
                [this, id](const auto& values) {
                    m_session.edit(tr("Type a weight"), [&](Draft& draft) {
                        if (draft.setup.network.contains(id))
                            draft.setup.network.weight(id) = values[0];
                    });
                });
}

void NetworkCanvas::leaveEvent(QEvent*)
{
    m_session.setHover({});
}

void NetworkCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addExportActions(*menu, m_session, Exportable::of(m_session, *findById(figureKinds(), "network")));
    menu->popup(event->globalPos());
}

} // namespace nc
