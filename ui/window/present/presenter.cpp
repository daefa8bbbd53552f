#include "ui/window/present/presenter.h"

#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"
#include "ui/window/latin_keys.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/present/console.h"
#include "ui/window/present/podium.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QScreen>
#include <QSettings>

namespace nc {

namespace {
/// A cursor, since a widget that followed the pointer would have the figures under it drawn again.
QCursor cursorFor(Ink::Tool tool, double pixelRatio)
{
    constexpr int radius = 32;
    QPixmap pixmap(QSize(2 * radius, 2 * radius) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(radius, radius);
    if (tool != Ink::Tool::None) {
        const bool isPen = tool == Ink::Tool::Pen;
        painter.setPen(QPen(isPen ? theme().paper : theme().muted, 2));
        painter.setBrush(isPen ? theme().alarm : QColor(255, 255, 255, 120));
        painter.drawEllipse(QPointF(), isPen ? 6 : 24, isPen ? 6 : 24);
        return QCursor(pixmap, radius, radius);
    }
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

QString keysOfLecture()
{
    return plain(Message::tr("Page Down and Page Up: on and back.  Space and arrows: the run.  R: the scene "
                             "as prepared.  P: pen.  E: "
                             "eraser.  C: wipe.  1 to 5: enlarge a panel.  "
                             "B: blank.  N: your notes.  S: swap the screens.  Escape: leave."));
}

/// The window's own shortcuts that edit nothing, or only take an edit back.
bool isLeftToWindow(QKeyCombination keys)
{
    const Qt::Key key = keys.key();
    if (keys.keyboardModifiers().testFlag(Qt::ControlModifier) &&
        ((key >= Qt::Key_1 && key <= Qt::Key_6) || key == Qt::Key_Z || key == Qt::Key_Y || key == Qt::Key_K ||
         key == Qt::Key_Q))
        return true;
    return !keys.keyboardModifiers().testFlag(Qt::AltModifier) &&
           (key == Qt::Key_Space || key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home ||
            key == Qt::Key_End || key == Qt::Key_F12);
}
} // namespace

Presenter::Presenter(MainWindow& window)
    : QObject(&window), m_window(window), m_lecture(window.session()), m_ink(new Ink(&window)),
      m_notice(new QLabel(&window))
{
    m_notice->setObjectName("toast");
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_notice->hide();
    m_noticeTimer.setSingleShot(true);
    connect(&m_noticeTimer, &QTimer::timeout, m_notice, &QWidget::hide);
    connect(&m_lecture, &Lecture::changed, this, &Presenter::turnInk);
    connect(&window.session(), &Session::noticed, this, [this](const QString& text, Session::Tone tone) {
        if (m_isPresenting && tone == Session::Tone::Failure)
            tell(text);
    });
    // Something else has opened an experiment, so the lecture is over.
    connect(&window.session().documents(), &Documents::opened, this, [this] {
        if (m_isPresenting && !m_window.session().document().isScratch())
            stop();
    });
}

Presenter::~Presenter()
{
    delete m_console;
    if (!m_isPresenting)
        return;
    if (m_fillsScreen)
        QApplication::restoreOverrideCursor();
    Appearance::instance().setOnStage(false);
    Appearance::instance().setMagnification(preferredTextSize());
}

void Presenter::start(Lecture::Start where, bool fillsScreen)
{
    if (std::exchange(m_isPresenting, true))
        return;
    m_fillsScreen = fillsScreen;
    m_window.showPage(nullptr);
    m_geometryBefore = m_window.saveGeometry();
    arrange();
    m_window.podium().setLecture(&m_lecture);
    if (!m_window.session().attempt([&] { m_lecture.start(where); })) {
        stop();
        return;
    }
    if (!fillsScreen)
        return;
    QApplication::setOverrideCursor(cursorFor(Ink::Tool::None, m_window.devicePixelRatioF()));
    qApp->installEventFilter(this);
    // A projector is seldom the primary screen.
    QList<QScreen*> others = QApplication::screens();
    others.removeOne(QApplication::primaryScreen());
    if (others.isEmpty())
        takeScreens(m_window.screen(), nullptr);
    else
        takeScreens(others.contains(m_window.screen()) ? m_window.screen() : others.first(),
                    QApplication::primaryScreen());
    if (!m_console)
        tell(tr("Page Down goes on, F1 lists the keys, and Escape leaves."));
}

void Presenter::takeScreens(QScreen* hall, QScreen* own)
{
    const auto fill = [](QWidget& window, QScreen* screen) {
        if (window.screen() != screen) {
            window.setWindowState(Qt::WindowNoState);
            window.setScreen(screen);
            window.move(screen->geometry().topLeft());
        }
        window.showFullScreen();
    };
    if (own) {
        openConsole();
        fill(*m_console, own);
    }
    fill(m_window, hall);
    m_window.activateWindow();
}

void Presenter::openConsole()
{
    if (!m_console) {
        m_console = new Console(m_lecture, keysOfLecture());
        m_console->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_console->show();
}

void Presenter::stop()
{
    if (!std::exchange(m_isPresenting, false))
        return;
    if (m_console)
        m_console->close();
    m_console = nullptr;
    m_notice->hide();
    m_ink->wipeAll();
    m_window.podium().setLecture(nullptr);
    m_lecture.end();
    m_window.workspace().setFraming({});
    arrange();
    if (!m_fillsScreen)
        return;
    qApp->removeEventFilter(this);
    QApplication::restoreOverrideCursor();
    m_window.setWindowState(Qt::WindowNoState);
    m_window.restoreGeometry(m_geometryBefore);
}

void Presenter::tell(const QString& text)
{
    m_notice->setText(text);
    m_notice->setWordWrap(false);
    const int width = std::min(m_notice->sizeHint().width() + 4, m_window.width() - 40);
    m_notice->setWordWrap(true);
    m_notice->resize(width, m_notice->heightForWidth(width));
    m_notice->move((m_window.width() - width) / 2, m_window.height() - m_notice->height() - 20);
    m_notice->setVisible(!text.isEmpty());
    m_notice->raise();
    m_noticeTimer.start(1500 + 50 * static_cast<int>(text.size()));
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
    Appearance::instance().setOnStage(m_isPresenting);
    m_window.workspace().leaveOut(std::move(leftOut));
    m_window.showOnlyPodium(m_isPresenting);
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

void Presenter::turnInk()
{
    m_ink->turnTo({m_lecture.place(), m_window.workspace().enlarged()});
}

void Presenter::toggleTool(Ink::Tool tool)
{
    m_ink->setTool(m_ink->tool() == tool ? Ink::Tool::None : tool);
    suitCursor();
}

void Presenter::suitCursor()
{
    QApplication::changeOverrideCursor(
        m_ink->isBlank() ? QCursor(Qt::BlankCursor) : cursorFor(m_ink->tool(), m_window.devicePixelRatioF()));
}

std::function<void()> Presenter::commandFor(QKeyCombination keys)
{
    const Qt::Key key = keys.key();
    const bool isPlain = !keys.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    const bool blanks = isPlain && (key == Qt::Key_B || key == Qt::Key_Period);
    if (m_ink->isBlank() || blanks) // Any key brings the picture back, and does nothing more.
        return [this] {
            m_ink->setBlank(!m_ink->isBlank());
            suitCursor();
        };
    if (key == Qt::Key_PageDown)
        return [this, isPlain] { isPlain ? m_lecture.forward() : m_lecture.turn(1); };
    if (key == Qt::Key_PageUp)
        return [this, isPlain] { isPlain ? m_lecture.back() : m_lecture.turn(-1); };
    if (!isPlain)
        return nullptr;
    if (key >= Qt::Key_0 && key <= Qt::Key_5) {
        return [this, &workspace = m_window.workspace(), number = static_cast<std::size_t>(key - Qt::Key_0)] {
            const std::vector<std::string> panels = workspace.panelsPlaced();
            const std::string panel = number > 0 && number <= panels.size() ? panels[number - 1] : "";
            workspace.enlarge(panel == workspace.enlarged() ? "" : panel);
            turnInk();
        };
    }
    switch (key) {
    case Qt::Key_Escape:
        return [this] { m_ink->tool() == Ink::Tool::None ? stop() : toggleTool(m_ink->tool()); };
    case Qt::Key_F5:
        return [this] { stop(); };
    case Qt::Key_F1:
        return [this] { tell(keysOfLecture()); };
    case Qt::Key_R:
        return [this] { m_lecture.restore(); };
    case Qt::Key_P:
    case Qt::Key_E:
        return [this, key] { toggleTool(key == Qt::Key_P ? Ink::Tool::Pen : Ink::Tool::Eraser); };
    case Qt::Key_C:
        return [this] { m_ink->wipe(); };
    case Qt::Key_N:
        return [this] { m_console ? void(m_console->close()) : openConsole(); };
    case Qt::Key_S:
        return [this] {
            if (m_console && m_console->screen() != m_window.screen())
                takeScreens(m_console->screen(), m_window.screen());
        };
    default:
        return nullptr;
    }
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::ShortcutOverride && event->type() != QEvent::ContextMenu &&
        event->type() != QEvent::ToolTip)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || (widget->window() != &m_window && widget->window() != m_console))
        return false;
    if (event->type() == QEvent::ContextMenu || event->type() == QEvent::ToolTip)
        return true;
    const auto& typed = *static_cast<QKeyEvent*>(event);
    const QKeyCombination keys =
        typed.modifiers() | latinKeyOf(typed).value_or(static_cast<Qt::Key>(typed.key()));
    // A clicker must work whatever was clicked last.
    const bool isClicker = keys.key() == Qt::Key_PageDown || keys.key() == Qt::Key_PageUp;
    if ((qobject_cast<const QLineEdit*>(widget) && !isClicker) || (isLeftToWindow(keys) && !m_ink->isBlank()))
        return false;
    event->accept();
    if (const std::function<void()> command = isPress ? commandFor(keys) : nullptr) {
        m_notice->hide();
        if (isClicker)
            m_window.setFocus(); // A field that is open takes what was typed, before the scene goes.
        command();
    }
    return true;
}

} // namespace nc
