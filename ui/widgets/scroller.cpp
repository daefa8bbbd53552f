#include "ui/widgets/scroller.h"

#include "ui/widgets/parameter_field.h"

#include <QAbstractButton>
#include <QEvent>
#include <QLabel>
#include <QTimer>

namespace nc {

Scroller::Scroller(QWidget* content)
{
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(content); // Which has this filter its events.
    viewport()->setObjectName("clear");
}

bool Scroller::eventFilter(QObject* watched, QEvent* event)
{
    // Later, when the controls have their places.
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize))
        QTimer::singleShot(0, this, [this] { maskCutControls(); });
    return QScrollArea::eventFilter(watched, event);
}

void Scroller::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    maskCutControls();
}

void Scroller::scrollContentsBy(int dx, int dy)
{
    QScrollArea::scrollContentsBy(dx, dy);
    maskCutControls();
    widget()->update(); // Paragraphs leave out their cut lines.
}

void Scroller::maskCutControls()
{
    QRect shown(-widget()->pos(), viewport()->size());
    const QRect whole = shown;
    for (const QWidget* part : widget()->findChildren<QWidget*>()) {
        const bool isControl = qobject_cast<const ParameterField*>(part) ||
                               qobject_cast<const QAbstractButton*>(part) ||
                               qobject_cast<const QLabel*>(part);
        if (!isControl || !part->isVisibleTo(widget()))
            continue;
        const QRect rect(part->mapTo(widget(), QPoint()), part->size());
        if (rect.top() < whole.top() && rect.bottom() >= whole.top())
            shown.setTop(std::max(shown.top(), rect.bottom() + 1));
        else if (rect.bottom() > whole.bottom() && rect.top() <= whole.bottom())
            shown.setBottom(std::min(shown.bottom(), rect.top() - 1));
    }
    if (widget()->mask() != shown)
        widget()->setMask(shown);
}

} // namespace nc
