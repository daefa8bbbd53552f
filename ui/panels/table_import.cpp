#include "ui/panels/table_import.h"

#include "ui/data/data_commands.h"
#include "ui/data/data_window.h"
#include "ui/data/generator_dialog.h"
#include "ui/data/suiting.h"
#include "ui/data/table_dialog.h"
#include "ui/document/lessons.h"
#include "ui/playback/session.h"
#include "ui/text/translate.h"

#include <QClipboard>
#include <QEventLoop>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTimer>

namespace nc {

namespace {
void useReading(Session& session, TableReading& reading, bool keepsExperiment,
                const std::function<Experiment(const std::string&)>& loadLesson)
{
    Dataset& dataset = reading.table.dataset;
    bool isUsed = false;
    if (keepsExperiment && reading.whyUnsuited.empty()) {
        isUsed = session.useData(std::move(dataset), Origin::Table);
    } else {
        const Experiment lesson = loadLesson(lessonSuiting(dataset));
        isUsed = session.attempt([&] { session.open(lessonOn(lesson, std::move(dataset), Origin::Table)); });
    }
    if (isUsed && !reading.table.remarks.empty())
        session.notify(plain(joined(reading.table.remarks, " ")));
}

void previewAndUse(QWidget* parent, Session& session, TableRequest request)
{
    session.player().pause();
    session.player().sync();
    request.setup = session.scene().state().setup;
    TableDialog dialog(std::move(request), parent->window());
    if (dialog.exec() == QDialog::Accepted)
        useReading(session, dialog.reading(), true, openLesson);
}

void pasteTable(QWidget* parent, Session& session)
{
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (clipboard && clipboard->urls().value(0).isLocalFile())
        importTable(parent, session, clipboard->urls().first().toLocalFile());
    else if (clipboard && !clipboard->text().isEmpty())
        previewAndUse(parent, session,
                      {.text = std::make_shared<const std::string>(
                           clipboard->text().normalized(QString::NormalizationForm_C).toStdString())});
    else
        session.notify(
            plain(Message::tr("There is nothing to paste. Copy some cells in a spreadsheet first.")),
            Session::Tone::Failure);
}
} // namespace

void fillDataMenu(QMenu& menu, Session& session)
{
    const auto add = [&](const Message& title, const QKeySequence& key,
                         const std::function<void(QWidget*, Session&)>& command) {
        menu.addAction(plain(title), key,
                       [&menu, &session, command] { command(menu.parentWidget()->window(), session); });
    };
    add(Message::tr("&Open a table…"), {}, askForTable);
    add(Message::tr("&Paste a table…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, pasteTable);
    add(Message::tr("&Generate or choose data…"), {}, askForBuiltInData);
    menu.addSeparator();
    add(Message::tr("Show the &table"), Qt::CTRL | Qt::Key_T, showDataWindow);
    add(Message::tr("&Shuffle the samples"), {}, [](QWidget*, Session& open) { shuffleSamples(open); });
    add(Message::tr("&Clear the points"), {}, [](QWidget*, Session& open) { clearSamples(open); });
    menu.addSeparator();
    add(Message::tr("&Export the data…"), {},
        [](QWidget* parent, Session& open) { askToExportData(parent, open, false); });
    add(Message::tr("Export with p&redictions…"), {},
        [](QWidget* parent, Session& open) { askToExportData(parent, open, true); });
}

void askForTable(QWidget* parent, Session& session)
{
    const QString path = QFileDialog::getOpenFileName(parent, plain(Message::tr("Open a table")));
    if (!path.isEmpty())
        importTable(parent, session, path);
}

void importTable(QWidget* parent, Session& session, const QString& path)
{
    previewAndUse(parent, session, {.path = path});
}

void showWithTable(QWidget& window, Session& session, TableRequest request,
                   const std::function<Experiment(const std::string&)>& loadLesson)
{
    const bool keepsExperiment = request.setup.has_value();
    TableDialog dialog(std::move(request), &window);
    dialog.accept();
    // Most tables are read in a blink, and then the window's first picture is of them.
    QEventLoop blink;
    QObject::connect(&dialog, &TableDialog::readingEnded, &blink, &QEventLoop::quit);
    QTimer::singleShot(500, &blink, &QEventLoop::quit);
    blink.exec();
    if (dialog.result() != QDialog::Accepted) {
        window.show();
        if (dialog.exec() != QDialog::Accepted)
            return;
    }
    useReading(session, dialog.reading(), keepsExperiment, loadLesson);
    session.document().undoStack().clear();
    window.show();
}

} // namespace nc
