#include "ui/widgets/card.h"

#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QStyle>
#include <QToolButton>

namespace nc {

QToolButton* createButton(const QString& text, const QString& tip, const std::function<void()>& clicked)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(asTip(tip));
    button->setAccessibleName(text.isEmpty() ? tip : text);
    button->setFocusPolicy(Qt::TabFocus);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

Card::Card(QWidget* parent)
    : QFrame(parent), m_title(new MarkupLabel({}, {13.5, true}, Colour::Ink, MarkupLabel::Overflow::Elide)),
      m_chooser(createButton({}, tr("Show something else here"), {})), m_header(new QHBoxLayout),
      m_body(new QVBoxLayout(this))
{
    setObjectName("card");
    m_body->setContentsMargins(10, 6, 8, 8);
    m_body->setSpacing(2);
    m_body->setSizeConstraint(QLayout::SetNoConstraint); // The workspace decides its size.
    m_body->addLayout(m_header);
    m_header->setContentsMargins(4, 0, 0, 0);
    m_header->setSpacing(1);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->installEventFilter(this);
    m_header->addWidget(m_title, 1);
    m_chooser->setIcon(QIcon(":/icons/chevron.svg"));
    m_chooser->setIconSize({10, 10});
    m_chooser->hide();
    m_header->addWidget(m_chooser);

    auto* fill = createButton({}, tr("Fill the window, or go back"), [this] { emit fillToggled(); });
    fill->setIcon(QIcon(":/icons/expand.svg"));
    m_header->addWidget(fill);
    m_optional.emplace_back(fill, 0);
    connect(&Appearance::instance(), &Appearance::changed, this, &Card::suitButtons);
}

void Card::setTitle(const QString& markup)
{
    m_title->setMarkup(markup);
    setAccessibleName(m_title->accessibleName());
}

int Card::titleWidth() const
{
    return m_title->sizeHint().width();
}

void Card::setTitleMenu(const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    m_chooser->setMenu(menu);
    m_chooser->setPopupMode(QToolButton::InstantPopup);
    m_chooser->show();
    // The arrow follows the title, which then needs a width of its own.
    m_title->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    m_title->setCursor(Qt::PointingHandCursor);
    m_header->setStretch(0, 0);
    m_header->insertStretch(2, 1);
}

void Card::addToHeader(QWidget* widget, int leastWidth)
{
    m_header->insertWidget(m_header->count() - 1, widget);
    if (leastWidth > 0)
        m_optional.emplace_back(widget, leastWidth);
}

void Card::resizeEvent(QResizeEvent*)
{
    suitButtons();
}

void Card::suitButtons()
{
    m_chooser->setVisible(m_chooser->menu() && !isOnStage());
    for (const auto& [widget, leastWidth] : m_optional)
        widget->setVisible(width() >= leastWidth * magnification() && !isOnStage());
}

bool Card::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress && m_chooser->isVisible() &&
        static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        m_chooser->menu()->popup(m_title->mapToGlobal(m_title->rect().bottomLeft()));
        return true;
    }
    if (event->type() == QEvent::MouseButtonDblClick)
        emit fillToggled();
    return QFrame::eventFilter(watched, event);
}

void Card::setMarked(bool isMarked)
{
    if (property("marked").toBool() == isMarked)
        return;
    setProperty("marked", isMarked);
    style()->polish(this);
    update();
}

void Card::mousePressEvent(QMouseEvent* event)
{
    m_isDragged = !isOnStage() && event->button() == Qt::LeftButton &&
                  event->pos().y() <= m_header->geometry().bottom();
}

void Card::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_isDragged)
        return;
    setCursor(Qt::ClosedHandCursor);
    emit dragged(event->globalPosition().toPoint(), false);
}

void Card::mouseReleaseEvent(QMouseEvent* event)
{
    setCursor(Qt::ArrowCursor);
    if (std::exchange(m_isDragged, false))
        emit dragged(event->globalPosition().toPoint(), true);
}

void Card::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuOpening(*menu);
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(event->globalPos());
}

} // namespace nc
