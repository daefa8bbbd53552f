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

void MarkupLabel::followMagnification()
{
    const auto follow = [this] {
        m_scale = magnification();
        m_layouts.clear();
        updateGeometry();
    };
    connect(&Appearance::instance(), &Appearance::changed, this, follow);
    follow();
}

const Typeset& MarkupLabel::typeset(double width) const
{
    if (m_layouts.size() > 8)
        m_layouts.clear();
    const auto [layout, isNew] = m_layouts.try_emplace(width);
    const TextStyle style{m_style.size * m_scale, m_style.bold};
    if (isNew)
        layout->second =
            m_overflow == Overflow::Wrap ? Typeset(m_markup, style, width) : elided(m_markup, style, width);
    return layout->second;
}

QSize MarkupLabel::sizeHint() const
{
    const QSizeF size = typeset(600).size();
    return {qCeil(size.width()) + 1, qCeil(size.height()) + 2};
}

QSize MarkupLabel::minimumSizeHint() const
{
    return {20, qCeil(m_style.size * m_scale * 1.3)};
}

int MarkupLabel::heightForWidth(int width) const
{
    return qCeil(typeset(width).size().height()) + 2;
}

void MarkupLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Typeset& text = typeset(width());
    text.paint(painter, {0, std::max(0.0, (height() - text.size().height()) / 2)}, theme()(m_colour),
               theme().accent);
}

} // namespace nc
