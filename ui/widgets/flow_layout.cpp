#include "ui/widgets/flow_layout.h"

#include <QApplication>
#include <QWidget>

namespace nc {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent)
{
    setContentsMargins({});
    setSpacing(8);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

void FlowLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    flow(rect, true);
}

int FlowLayout::flow(const QRect& rect, bool places) const
{
    int rowHeight = 0;
    for (const QLayoutItem* item : m_items)
        rowHeight = std::max(rowHeight, item->sizeHint().height());
    QPoint at;
    for (QLayoutItem* item : m_items) {
        const int width = std::min(item->sizeHint().width(), rect.width());
        if (at.x() > 0 && at.x() + width > rect.width())
            at = {0, at.y() + rowHeight + spacing() / 2};
        if (places)
            item->setGeometry({rect.topLeft() + at, QSize(width, rowHeight)});
        at.rx() += item->isEmpty() ? 0 : width + spacing();
    }
    return at.y() + rowHeight;
}

void clearLayout(QLayout& layout)
{
    while (QLayoutItem* item = layout.takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->blockSignals(true); // Or losing the keyboard would enter what was typed in it.
            if (QWidget* focus = QApplication::focusWidget(); widget == focus || widget->isAncestorOf(focus))
                focus->clearFocus(); // Or it would pass to whatever comes next.
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace nc
