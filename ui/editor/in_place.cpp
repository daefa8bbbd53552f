#include "ui/editor/in_place.h"

#include "ui/widgets/appearance.h"
#include "ui/widgets/number_field.h"

#include <QKeyEvent>

namespace nc {

namespace {
/// Shows a field, and takes it away when it loses the keyboard.
class FieldKeeper : public QObject {
public:
    FieldKeeper(QLineEdit& field, QPoint at, int width, std::function<bool()> mayLeave,
                std::function<void(int)> tabbed)
        : QObject(&field), m_field(field), m_mayLeave(std::move(mayLeave)), m_tabbed(std::move(tabbed))
    {
        const QRect room = field.parentWidget()->rect();
        QRect rect(0, 0, qRound(width * magnification()), field.sizeHint().height());
        rect.moveCenter(at);
        rect.moveTo(std::max(0, std::min(rect.left(), room.width() - rect.width())),
                    std::max(0, std::min(rect.top(), room.height() - rect.height())));
        field.setObjectName("inPlace");
        field.setGeometry(rect);
        field.setAlignment(Qt::AlignCenter);
        field.setContextMenuPolicy(Qt::PreventContextMenu);
        field.installEventFilter(this);
        field.show();
        field.setFocus();
        field.selectAll();
    }

private:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut) {
            m_field.deleteLater();
            return false;
        }
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool isTab = key == Qt::Key_Tab || key == Qt::Key_Backtab;
        if (!isTab && key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        event->accept();
        if (event->type() == QEvent::ShortcutOverride || (key != Qt::Key_Escape && !m_mayLeave()))
            return true;
        if (key == Qt::Key_Escape)
            m_field.setModified(false);
        m_field.parentWidget()->setFocus();
        m_field.hide();
        if (isTab && m_tabbed)
            m_tabbed(key == Qt::Key_Tab ? 1 : -1);
        return true;
    }

    QLineEdit& m_field;
    std::function<bool()> m_mayLeave;
    std::function<void(int)> m_tabbed;
};
} // namespace

void typeNumberInPlace(QWidget& canvas, QPoint at, double value, const QString& start,
                       const std::function<void(double)>& accept, const std::function<void(int)>& tabbed)
{
    auto* field = new NumberField(&canvas);
    field->setValue(value);
    QObject::connect(field, &NumberField::entered, field, accept);
    new FieldKeeper(*field, at, 76, [field] { return field->commit(); }, tabbed);
    if (!start.isEmpty())
        field->insert(start);
}

void typeTextInPlace(QWidget& canvas, QPoint at, const QString& text, int longest,
                     const std::function<void(const QString&)>& accept)
{
    auto* field = new QLineEdit(&canvas);
    field->setMaxLength(std::max<int>(longest, static_cast<int>(text.size())));
    field->setText(text);
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, accept] {
        if (!field->isModified())
            return;
        field->setModified(false);
        accept(field->text().trimmed());
    });
    new FieldKeeper(*field, at, longest > 40 ? 260 : 110, [] { return true; }, {});
}

} // namespace nc
