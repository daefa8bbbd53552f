#include "ui/editor/activation_picker.h"

#include "ui/diagram/diagram_layout.h"
#include "ui/diagram/glyph.h"
#include "ui/editor/formula_dialog.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/card.h"

#include <QAbstractButton>
#include <QFrame>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QToolButton>

namespace nc {

namespace {
class ActivationChoice : public QAbstractButton {
public:
    explicit ActivationChoice(const ActivationKind& kind) : m_activation(kind)
    {
        setText(kind.typed ? QString::fromStdString(kind.typed->f) : plain(kind.title));
        setToolTip(asTip(text() + '\n' + plain(kind.use)));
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

void pickActivation(QWidget* parent, QPoint globalAt, const Activation& present, const Network& network,
                    const std::function<void(const Activation&)>& accept)
{
    constexpr int columns = 6;
    QFrame* popup = createCanvasPopup(parent);
    auto* grid = static_cast<QGridLayout*>(popup->layout());
    QWidget* chosen = nullptr;
    std::vector<Activation> functions(activationKinds().begin(), activationKinds().end());
    for (const Layer& layer : network.layers) {
        if (!layer.isInput() && std::ranges::count(functions, layer.activation->kind, &Activation::kind) == 0)
            functions.push_back(*layer.activation);
    }
    const auto place = [grid](QWidget* widget) {
        grid->addWidget(widget, grid->count() / columns, grid->count() % columns);
    };
    for (const Activation& f : functions) {
        auto* thumbnail = new ActivationChoice(*f.kind);
        thumbnail->setChecked(f.kind == present.kind);
        chosen = thumbnail->isChecked() ? thumbnail : chosen;
        place(thumbnail);
        QObject::connect(thumbnail, &QAbstractButton::clicked, popup, [popup, accept, f] {
            popup->close();
            accept(f);
        });
    }
    QToolButton* own =
        createButton(plain(Message::tr("Your own…")), plain(Message::tr("Type a formula for f(s)")), [=] {
            popup->close();
            askForFormula(parent, present, accept);
        });
    own->setObjectName("link");
    own->setFocusPolicy(Qt::StrongFocus);
    own->setMinimumSize(98, 70);
    place(own);
    showOnScreen(*popup, globalAt);
    chosen->setFocus();
}

} // namespace nc
