#include "ui/window/presenter.h"

#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QScreen>
#include <QSettings>

namespace nc {

namespace {
/// A cursor, since a widget that followed the pointer would have the figures under it drawn again.
QCursor highlightCursor(double pixelRatio)
{
    constexpr int radius = 32;
    QPixmap pixmap(QSize(2 * radius, 2 * radius) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(radius, radius);
    painter.setPen(QPen(QColor(240, 170, 0, 220), 3));
    painter.setBrush(QColor(255, 214, 0, 70));
    painter.drawEllipse(QPointF(), radius - 3, radius - 3);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(Qt::black);
    painter.drawPolygon(QPolygonF({{0, 0}, {0, 21}, {6, 16}, {15, 15}}));
    return QCursor(pixmap, radius, radius);
}

QString presentedKey(const std::string& panel)
{
    return "present/" + QString::fromStdString(panel);
}
} // namespace

Presenter::Presenter(MainWindow& window) : QObject(&window), m_window(window) {}

Presenter::~Presenter()
{
    if (m_isPresenting) {
        QApplication::restoreOverrideCursor();
        Appearance::instance().setMagnification(preferredTextSize());
    }
}

void Presenter::setPresenting(bool isPresenting, bool fillsScreen)
{
    if (std::exchange(m_isPresenting, isPresenting) == isPresenting)
        return;
    m_window.showPage(nullptr);
    arrange();
    if (!fillsScreen)
        return;
    if (isPresenting) {
        m_stateBefore = m_window.windowState();
        m_window.setWindowState(m_stateBefore | Qt::WindowFullScreen);
        QApplication::setOverrideCursor(highlightCursor(m_window.devicePixelRatioF()));
        qApp->installEventFilter(this);
        m_window.session().notify(
            tr("Page Down and Page Up move on and back. Ctrl+1 to Ctrl+6 choose the panels. Escape leaves."));
    } else {
        qApp->removeEventFilter(this);
        QApplication::restoreOverrideCursor();
        m_window.setWindowState(m_stateBefore);
        m_window.session().notify({});
    }
}

bool Presenter::presents(const std::string& panel) const
{
    return QSettings().value(presentedKey(panel), panel != "side").toBool();
}

void Presenter::setPresents(const std::string& panel, bool isShown)
{
    QSettings().setValue(presentedKey(panel), isShown);
    arrange();
    if (isShown && m_isPresenting && panel != "side")
        m_window.workspace().bringIn(panel);
}

void Presenter::arrange()
{
    std::vector<std::string> leftOut;
    for (const auto& [id, title] : Workspace::panels()) {
        if (m_isPresenting && !presents(id))
            leftOut.push_back(id);
    }
    magnify();
    m_window.workspace().leaveOut(std::move(leftOut));
    m_window.menuBar()->setVisible(!m_isPresenting);
    // The keys of a hidden menu bar work only if something visible has its menus too.
    m_window.addActions(m_window.menuBar()->actions());
}

void Presenter::magnify()
{
    // From the back row, the smallest type must be a fortieth of the screen's height.
    const double forHall = std::ceil(m_window.height() / 40.0) / leastType;
    Appearance::instance().setMagnification(m_isPresenting ? std::max(forHall, preferredTextSize())
                                                           : preferredTextSize());
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != &m_window)
        return false;
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    // In a field, Escape first cancels the typing.
    if (isPress && keys.key() == Qt::Key_Escape && !qobject_cast<const QLineEdit*>(widget)) {
        setPresenting(false);
        return true;
    }
    // A clicker must work whatever was clicked last.
    if (keys.key() != Qt::Key_PageDown && keys.key() != Qt::Key_PageUp)
        return false;
    auto* action = m_window.findChild<QAction*>(keys.key() == Qt::Key_PageDown ? "moveOn" : "moveBack");
    if (keys.keyboardModifiers().testFlag(Qt::ControlModifier) || !action->isEnabled())
        return false;
    event->accept();
    if (isPress)
        action->trigger();
    return true;
}

} // namespace nc
