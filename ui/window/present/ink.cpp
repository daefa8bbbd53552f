#include "ui/window/present/ink.h"

#include "ui/plot/geometry.h"
#include "ui/widgets/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace nc {

Ink::Ink(QWidget* parent) : QWidget(parent)
{
    setObjectName("ink");
    parent->installEventFilter(this);
    suit();
}

void Ink::setTool(Tool tool)
{
    m_tool = tool;
    suit();
}

void Ink::setBlank(bool isBlank)
{
    m_isBlank = isBlank;
    suit();
}

void Ink::turnTo(const Sheet& sheet)
{
    m_sheet = sheet;
    suit();
}

void Ink::wipe()
{
    m_strokes.erase(m_sheet);
    suit();
}

void Ink::wipeAll()
{
    m_strokes.clear();
    m_isBlank = false;
    setTool(Tool::None);
}

/// With nothing to show it is hidden, or it would be painted with every frame.
void Ink::suit()
{
    setAttribute(Qt::WA_TransparentForMouseEvents, m_tool == Tool::None && !m_isBlank);
    setGeometry(parentWidget()->rect());
    setVisible(m_isBlank || m_tool != Tool::None || !m_strokes[m_sheet].empty());
    raise();
    update();
}

bool Ink::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        suit();
    return false;
}

void Ink::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_isBlank) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().alarm, 2.6 * magnification(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& stroke : m_strokes[m_sheet])
        painter.drawPolyline(stroke);
}

void Ink::mousePressEvent(QMouseEvent* event)
{
    if (m_tool == Tool::Pen && !m_isBlank)
        m_strokes[m_sheet].push_back(
            QPolygonF({event->position() + QPointF(0.1, 0)})); // A click leaves a dot.
    mouseMoveEvent(event);
}

void Ink::mouseMoveEvent(QMouseEvent* event)
{
    std::vector<QPolygonF>& strokes = m_strokes[m_sheet];
    const QPointF at = event->position();
    if (m_isBlank || strokes.empty())
        return;
    if (m_tool == Tool::Pen) {
        strokes.back() << at;
    } else {
        std::erase_if(strokes, [at](const QPolygonF& stroke) {
            return distanceToLine(stroke, at) < 16 * magnification();
        });
    }
    update();
}

} // namespace nc
