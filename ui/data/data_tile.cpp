#include "ui/data/data_tile.h"

#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"

#include <QPainter>

namespace nc {

DataTile::DataTile(const QString& title, const Dataset& dataset, int width) : m_sketch(dataset, 90)
{
    setText(title);
    setToolTip(asTip(title));
    setAccessibleName(title);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setFixedSize(width, width + 8);
}

void DataTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = isChecked() || hasFocus();
    painter.setPen(QPen(isLit ? theme()(Colour::Positive) : theme().faint, isLit ? 1.5 : 1));
    painter.setBrush(theme()(Colour(Colour::Positive).pale(underMouse() ? 0.08 : 0)));
    const QRectF picture(1, 1, width() - 2, height() - 18);
    painter.drawRoundedRect(picture, 6, 6);
    m_sketch.paint(painter, picture);
    elided(escaped(text().toStdString()), {11}, width())
        .paintAt(painter, {width() / 2.0, picture.bottom() + 3}, Qt::AlignTop,
                 isChecked() ? theme().ink : theme().muted);
}

} // namespace nc
