#include "ui/widgets/number_field.h"

#include "core/base/numbers.h"
#include "core/formula/parsing.h"
#include "ui/widgets/appearance.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QStyle>
#include <QToolTip>

namespace nc {

namespace {
/// A number, or arithmetic such as 1/3.
std::optional<double> valueOfTyped(const std::string& text)
{
    if (const std::optional<double> number = typedNumber(text))
        return number;
    try {
        std::vector<std::string> variables;
        const Expression formula = parseFormula(text, variables);
        return variables.empty() && std::isfinite(formula.at({})) ? std::optional(formula.at({}))
                                                                  : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}
} // namespace

NumberField::NumberField(QWidget* parent) : QLineEdit(parent)
{
    connect(this, &QLineEdit::textEdited, this, [this] { setRefusal({}); });
    showValue();
}

void NumberField::setValue(double value)
{
    if (std::exchange(m_value, value) != value && !isModified())
        showValue();
}

void NumberField::showValue()
{
    setText(QString::number(m_value, 'g', m_value == std::floor(m_value) ? 12 : 6)
                .replace('.', numberStyle().hasDecimalComma ? ',' : '.'));
    setCursorPosition(0); // A long number shows its beginning.
    setRefusal({});
}

void NumberField::setRefusal(const QString& reason)
{
    if (property("refused").toBool() == reason.isEmpty()) {
        setProperty("refused", !reason.isEmpty());
        style()->polish(this);
    }
    if (!reason.isEmpty())
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), asTip(reason), this);
}

bool NumberField::commit()
{
    if (!isModified())
        return true;
    const std::optional<double> value = valueOfTyped(text().toStdString());
    const QString reason = !value ? tr("Type a number, such as 0.5.") : m_check ? m_check(*value) : QString();
    setRefusal(reason);
    if (!reason.isEmpty())
        return false;
    m_value = *value;
    showValue();
    emit entered(m_value);
    return true;
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !commit())
        return;
    if (event->key() == Qt::Key_Escape)
        showValue();
    QLineEdit::keyPressEvent(event);
    // Space and the arrows go back to the transport.
    if ((isEnter || event->key() == Qt::Key_Escape) && window()->windowType() == Qt::Window)
        clearFocus();
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason && !commit())
        showValue();
    QLineEdit::focusOutEvent(event);
}

void typeNumbers(QWidget* parent, QPoint globalAt, const std::vector<double>& values,
                 const std::function<void(const std::vector<double>&)>& accept)
{
    auto* popup = new QFrame(parent, Qt::Popup);
    popup->setObjectName("card");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QHBoxLayout(popup);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(3);
    const auto typed = std::make_shared<std::vector<double>>(values);
    for (std::size_t i = 0; i < values.size(); ++i) {
        auto* field = new NumberField;
        field->setValue(values[i]);
        field->setFixedWidth(84);
        field->setAlignment(Qt::AlignCenter);
        layout->addWidget(field);
        QObject::connect(field, &NumberField::entered, popup,
                         [typed, i](double value) { (*typed)[i] = value; });
        QObject::connect(field, &QLineEdit::returnPressed, popup, [=] {
            popup->close();
            accept(*typed);
        });
    }
    popup->setFixedSize(layout->sizeHint());
    popup->move(globalAt - popup->rect().center());
    popup->show();
    auto* first = popup->findChild<NumberField*>();
    first->setFocus();
    first->selectAll();
}

} // namespace nc
