#include "ui/widgets/markup_label.h"

#include "ui/text/markup.h"
#include "ui/widgets/appearance.h"

#include <QPainter>
#include <QtMath>

namespace nc {

MarkupLabel::MarkupLabel(const QString& markup, TextStyle style, Colour colour, Overflow overflow,
                         QWidget* parent)
    : QWidget(parent), m_style(style), m_colour(colour), m_overflow(overflow)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(overflow == Overflow::Wrap);
    setSizePolicy(policy);
    setMarkup(markup);
    connect(&Appearance::instance(), &Appearance::changed, this, [this] { updateGeometry(); });
}

void MarkupLabel::setMarkup(const QString& markup)
{
    if (markup == m_markup)
        return;
    m_markup = markup;
    m_layouts.clear();
    setAccessibleName(markupToPlain(markup));
    // Laying the window out again at every frame would be expensive.
    if (sizePolicy().horizontalPolicy() != QSizePolicy::Ignored)
        updateGeometry();
    update();
}

void MarkupLabel::setColour(Colour colour)
{
    if (std::exchange(m_colour, colour) != colour)
        update();
}

const Typeset& MarkupLabel::typeset(double width) const
{
    if (m_layouts.size() > 8)
        m_layouts.clear();
    const auto [layout, isNew] = m_layouts.try_emplace(width);
    if (isNew)
        layout->second = m_overflow == Overflow::Wrap ? Typeset(m_markup, m_style, width)
                                                      : elided(m_markup, m_style, width);
    return layout->second;
}

QSize MarkupLabel::sizeHint() const
{
    const QSizeF size = typeset(600).size() * magnification();
    return {qCeil(size.width()) + 1, qCeil(size.height()) + 2};
}

QSize MarkupLabel::minimumSizeHint() const
{
    return {20, qCeil(m_style.size * magnification() * 1.3)};
}

int MarkupLabel::heightForWidth(int width) const
{
    return qCeil(typeset(width / magnification()).size().height() * magnification()) + 2;
}

void MarkupLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = magnification();
    const Typeset& text = typeset(width() / scale);
    painter.scale(scale, scale);
    text.paint(painter, {0, std::max(0.0, (height() / scale - text.size().height()) / 2)}, theme()(m_colour),
               theme().accent,
               QTransform::fromScale(1 / scale, 1 / scale).mapRect(QRectF(visibleRegion().boundingRect())));
}

} // namespace nc
