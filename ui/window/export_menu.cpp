#include "ui/window/export_menu.h"

#include "ui/export/destination.h"
#include "ui/export/figure_export.h"
#include "ui/export/handout.h"
#include "ui/export/progress_dialog.h"
#include "ui/export/tables.h"
#include "ui/figures/export/export.h"
#include "ui/panels/figure_panel.h"
#include "ui/text/translate.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>

namespace nc {

namespace {
using FileMaker = std::function<std::vector<OutputFile>(const QString& path, const ExportProgress&)>;

void askAndWrite(MainWindow& window, const QString& name, const QStringList& filters, const FileMaker& make)
{
    Session& session = window.session();
    session.player().pause();
    const QString path = askWhereToExport(&window, name, filters);
    if (path.isEmpty())
        return;
    session.attempt([&] {
        std::vector<OutputFile> files;
        runWithProgress(&window, [&](const ExportProgress& progress) { files = make(path, progress); });
        if (!writeIfAllowed(&window, files, path))
            return;
        QStringList paths;
        for (const OutputFile& file : files)
            paths << file.path;
        session.notify(plain(Message::tr("Exported to %1").arg(paths.join(", ").toStdString())));
    });
}

struct WantedCount {
    Message label;
    int least = 1;
    int most = 1;
    int* value = nullptr;
};

bool askForCounts(QWidget* parent, const Message& title, const std::vector<WantedCount>& counts)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(plain(title));
    dialog.setMinimumWidth(300);
    auto* form = new QFormLayout(&dialog);
    for (const WantedCount& count : counts) {
        auto* field = new QSpinBox;
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setRange(count.least, count.most);
        field->setValue(*count.value);
        QObject::connect(field, &QSpinBox::valueChanged, [&count](int value) { *count.value = value; });
        form->addRow(plain(count.label), field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form->addRow(buttons);
    return dialog.exec() == QDialog::Accepted;
}

void askForWorkedTable(MainWindow& window)
{
    const Run run = window.session().scene().snapshot->run;
    int steps = 0;
    if (!window.session().attempt([&] { steps = static_cast<int>(workedTable(run).steps); }) ||
        !askForCounts(&window, Message::tr("Worked solution"),
                      {{Message::tr("Steps"), 0, WorkedTable::mostRows, &steps}}))
        return;
    askAndWrite(window, "worked", {"LaTeX (*.tex)", "Markdown (*.md)", "CSV (*.csv)"},
                [&](const QString& path, const ExportProgress&) {
                    return std::vector<OutputFile>{{path, workedFile(workedTable(run, steps), path)}};
                });
}

void askForHandout(MainWindow& window)
{
    Session& session = window.session();
    askAndWrite(window, "handout", {"PDF (*.pdf)"}, [&](const QString& path, const ExportProgress& progress) {
        requireExtension(path, "pdf");
        session.player().sync();
        const Scene scene{.snapshot = session.scene().snapshot, .view = session.scene().view};
        return std::vector<OutputFile>{
            {path, handoutPdf(session.notes(), scene, exportSettingsOf(session).greyscale, progress)}};
    });
}

void askForExercises(MainWindow& window)
{
    Session& session = window.session();
    const Setup setup = session.scene().state().setup;
    ExercisePlan plan;
    int seed = 1;
    if (!session.attempt([&] { exerciseVariants(setup, {.variants = 1}); }) ||
        !askForCounts(&window, Message::tr("Exercise sheets"),
                      {{Message::tr("Variants"), 1, ExercisePlan::mostVariants, &plan.variants},
                       {Message::tr("Steps in each"), 1, ExercisePlan::mostSteps, &plan.steps},
                       {Message::tr("Seed"), 0, 999'999, &seed}}))
        return;
    plan.seed = seed;
    askAndWrite(window, "exercises", {"PDF (*.pdf)"},
                [&](const QString& path, const ExportProgress& progress) {
                    return exerciseSheets(session.notes(), setup, plan, path,
                                          exportSettingsOf(session).greyscale, progress);
                });
}

void askForScreenshot(MainWindow& window)
{
    const QImage image = window.grab().toImage();
    askAndWrite(window, "window", {"PNG (*.png)"}, [&](const QString& path, const ExportProgress&) {
        requireExtension(path, "png");
        return std::vector<OutputFile>{{path, pngOf(image)}};
    });
}
} // namespace

void fillExportMenu(QMenu& menu, MainWindow& window)
{
    menu.addAction(plain(Message::tr("&Export the figure…")), Qt::CTRL | Qt::Key_E,
                   &window.workspace().mainFigure(), &FigurePanel::askToExport);
    menu.addAction(plain(Message::tr("Export the &worked solution…")),
                   [&window] { askForWorkedTable(window); });
    menu.addAction(plain(Message::tr("Make a &handout…")), [&window] { askForHandout(window); });
    menu.addAction(plain(Message::tr("Make e&xercise sheets…")), [&window] { askForExercises(window); });
    menu.addAction(plain(Message::tr("Save a screensho&t…")), Qt::Key_F12,
                   [&window] { askForScreenshot(window); });
}

} // namespace nc
