#include "ui/diagram/captions.h"

#include "ui/text/translate.h"

#include <QPainter>

#include <algorithm>

namespace nc {

Captions::Captions(QPainter& painter, const DiagramLayout& layout, double scale)
    : m_painter(painter), m_type(layout.type()), m_areReadable(m_type * scale > leastType - 0.1)
{
}

Typeset Captions::number(double value, double width, const QString& before) const
{
    for (int digits = numberStyle().digits; digits >= 2; --digits) {
        QString text = rounded(withoutSpeck(value), digits);
        if (std::abs(value) < 9.95 && text.size() == (value < 0 ? 2 : 1) &&
            text != rounded(withoutSpeck(value)))
            text += numberStyle().hasDecimalComma ? ",0" : ".0"; // Or 1.97 would pass for exactly 2.
        if (Typeset whole = set(before.isEmpty() ? text : before + "$ = " + text + '$');
            whole.size().width() <= width)
            return whole;
    }
    return {};
}

bool Captions::claim(const QRectF& rect)
{
    const QRectF core = rect.adjusted(1, 0.12 * m_type, -1, -0.12 * m_type);
    if (!m_areReadable ||
        std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(core); }))
        return false;
    m_taken.push_back(core);
    return true;
}

void Captions::write(const Typeset& text, QPointF anchor, Qt::Alignment alignment, const QColor& ink,
                     const QColor& backing)
{
    const QRectF rect = text.rectAt(anchor, alignment);
    if (rect.isEmpty() || !claim(rect))
        return;
    if (backing.isValid())
        m_painter.fillRect(rect.adjusted(-2, 1, 2, 0), backing);
    text.paint(m_painter, rect.topLeft(), ink);
}

} // namespace nc
