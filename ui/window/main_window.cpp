#include "ui/window/main_window.h"

#include "ui/panels/status_line.h"
#include "ui/panels/transport_actions.h"
#include "ui/panels/transport_bar.h"
#include "ui/text/language.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/window/application.h"
#include "ui/window/file_commands.h"
#include "ui/window/latin_keys.h"
#include "ui/window/menus.h"
#include "ui/window/preferences.h"
#include "ui/window/presenter.h"
#include "ui/window/workspace.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

namespace nc {

MainWindow::MainWindow() : m_files(new FileCommands(m_session, this)), m_presenter(new Presenter(*this))
{
    const QSettings settings;
    adoptPreferredLanguage();
    adoptPreferences();
    setWindowIcon(QIcon(":/icons/neurochalk.svg"));
    setAcceptDrops(true);
    new LatinKeys(*this);
    setMinimumSize(720, 420);
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(1440, 860);
    // The size of the frame is not known until the window is shown, but a maximised window allows for it.
    if (const QSize fitted = size().boundedTo(screen()->availableSize() - QSize(16, 60)); fitted != size()) {
        resize(fitted);
        setWindowState(Qt::WindowMaximized);
    }
    connect(&m_session.documents(), &Documents::changed, this, &MainWindow::retitle);
    connect(&m_session.documents(), &Documents::opened, this, [this] { showPage(nullptr); });
    if (const auto* application = qobject_cast<Application*>(qApp)) {
        connect(application, &Application::ranOutOfMemory, this, [this] {
            m_session.player().pause();
            m_session.notify(plain(outOfMemory()), Session::Tone::Failure);
        });
    }
    rebuild();
}

MainWindow::~MainWindow()
{
    // The panels refer to the session, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::rebuild()
{
    // At once, so that nothing old answers a key or a signal meanwhile.
    delete menuWidget();
    delete takeCentralWidget();
    auto* central = new QWidget;
    m_workspace = new Workspace(m_session);
    const TransportActions transport(m_session, central);
    auto* inset = new QVBoxLayout;
    inset->setContentsMargins(8, 8, 8, 5);
    inset->setSpacing(5);
    inset->addWidget(m_workspace, 1);
    inset->addWidget(new StatusLine(m_session));
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(inset, 1);
    layout->addWidget(new TransportBar(m_session, transport));
    m_pages = new QStackedWidget;
    m_pages->addWidget(central);
    setCentralWidget(m_pages);
    setMenuBar(createMenuBar(*this, transport));
    m_runMenu = menuBar()->findChild<QMenu*>("run");
    m_presenter->arrange();
    central->setFocus();
    retitle();
}

void MainWindow::showPage(QWidget* page)
{
    if (QWidget* old = m_pages->widget(1)) {
        m_pages->removeWidget(old);
        old->deleteLater();
    }
    // The transport's keys would act on a run that cannot be seen.
    for (QAction* action : m_runMenu->actions())
        action->setEnabled(!page);
    if (page) {
        m_session.player().pause();
        m_pages->setCurrentIndex(m_pages->addWidget(page));
        new QShortcut(Qt::Key_Escape, page, [this] { showPage(nullptr); });
    }
    m_pages->currentWidget()->setFocus();
}

void MainWindow::retitle()
{
    setWindowTitle(m_session.document().name() + "[*] — NeuroChalk");
    setWindowModified(m_session.document().isModified());
}

void MainWindow::resizeEvent(QResizeEvent*)
{
    m_presenter->magnify();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_session.player().pause();
    m_presenter->setPresenting(false);
    const std::vector<Documents::Shared> unsaved = m_session.documents().unsaved();
    event->setAccepted(std::exchange(m_isSettled, false) || unsaved.empty());
    if (event->isAccepted()) {
        QSettings().setValue("geometry", saveGeometry());
        return;
    }
    m_files->settle(unsaved, [this] {
        m_isSettled = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that the program that the file came from is not kept waiting on a dialog.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { m_files->open(path); });
}

} // namespace nc
