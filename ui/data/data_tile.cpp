#include "ui/data/data_tile.h"

#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"

#include <QPainter>
#include <QtMath>

namespace nc {

DataTile::DataTile(const QString& title, const Dataset& dataset, int width) : m_sketch(dataset, 90)
{
    setText(title);
    setToolTip(asTip(title));
    setAccessibleName(title);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    keepMagnified(
        this,
        {std::max(width,
                  std::min(width * 3 / 2,
                           qCeil(Typeset(escaped(title.toStdString()), {leastType}).size().width()) + 2)),
         width + 9});
}

void DataTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = isChecked() || hasFocus();
    painter.setPen(QPen(isLit ? theme()(Colour::Positive) : theme().faint, isLit ? 1.5 : 1));
    painter.setBrush(theme()(Colour(Colour::Positive).pale(underMouse() ? 0.08 : 0)));
    painter.scale(magnification(), magnification());
    const QSizeF room = QSizeF(size()) / magnification();
    const QRectF picture(1, 1, room.width() - 2, room.height() - 19);
    painter.drawRoundedRect(picture, 6, 6);
    m_sketch.paint(painter, picture);
    elided(escaped(text().toStdString()), {leastType}, room.width())
        .paintAt(painter, {room.width() / 2, picture.bottom() + 3}, Qt::AlignTop,
                 isChecked() ? theme().ink : theme().muted);
}

} // namespace nc
