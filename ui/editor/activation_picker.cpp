#include "ui/editor/popups.h"

#include "ui/diagram/diagram_painter.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"

#include <QAbstractButton>
#include <QFrame>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScreen>

namespace nc {

namespace {
class ActivationChoice : public QAbstractButton {
public:
    explicit ActivationChoice(const ActivationKind& kind) : m_activation(kind.id)
    {
        setText(plain(kind.title));
        setToolTip(asTip(plain(kind.title) + '\n' + plain(kind.use)));
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(98, 70);
    }

private:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme()(Colour::Positive), 1.2) : QPen(Qt::NoPen));
        painter.setBrush(theme()(Colour(Colour::Positive).pale(isChecked() || underMouse() ? 0.1 : 0)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
        paintActivationGlyph(painter, m_activation, centredAt({width() / 2.0, 21}, {38, 24}),
                             theme()(Colour::Positive));
        painter.setFont(TextStyle{leastType}.font());
        painter.setPen(theme().ink);
        painter.drawText(rect().adjusted(3, 38, -3, 0), Qt::AlignHCenter | Qt::TextWordWrap, text());
    }

    Activation m_activation;
};

QFrame* createCanvasPopup(QWidget* parent)
{
    auto* popup = new QFrame(parent, Qt::Popup);
    popup->setObjectName("card");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* layout = new QGridLayout(popup);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    return popup;
}

void showOnScreen(QFrame& popup, QPoint centre)
{
    popup.adjustSize();
    const QRect screen = popup.parentWidget()->screen()->availableGeometry();
    const QPoint corner = centre - popup.rect().center();
    popup.move(std::max(screen.left(), std::min(corner.x(), screen.right() - popup.width())),
               std::max(screen.top(), std::min(corner.y(), screen.bottom() - popup.height())));
    popup.show();
}
} // namespace

void pickActivation(QWidget* parent, QPoint globalAt, const Activation& present,
                    const std::function<void(const Activation&)>& accept)
{
    constexpr int columns = 6;
    QFrame* popup = createCanvasPopup(parent);
    auto* grid = static_cast<QGridLayout*>(popup->layout());
    QWidget* chosen = nullptr;
    for (const ActivationKind& kind : activationKinds()) {
        auto* thumbnail = new ActivationChoice(kind);
        thumbnail->setChecked(&kind == present.kind);
        chosen = thumbnail->isChecked() ? thumbnail : chosen;
        const int place = grid->count();
        grid->addWidget(thumbnail, place / columns, place % columns);
        QObject::connect(thumbnail, &QAbstractButton::clicked, popup, [popup, accept, &kind] {
            popup->close();
            accept(Activation(kind.id));
        });
    }
    showOnScreen(*popup, globalAt);
    chosen->setFocus();
}

void typeText(QWidget* parent, QPoint globalAt, const QString& text,
              const std::function<void(const QString&)>& accept)
{
    QFrame* popup = createCanvasPopup(parent);
    auto* field = new QLineEdit(text);
    field->setMaxLength(40);
    field->setAlignment(Qt::AlignCenter);
    popup->layout()->addWidget(field);
    QObject::connect(field, &QLineEdit::returnPressed, popup, [=] {
        popup->close();
        accept(field->text().trimmed());
    });
    showOnScreen(*popup, globalAt);
    field->setFocus();
    field->selectAll();
}

} // namespace nc
