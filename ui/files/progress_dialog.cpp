#include "ui/files/progress_dialog.h"

#include "ui/text/translate.h"

#include <QDeadlineTimer>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace nc {

void runInSlices(QWidget* parent, const std::function<std::optional<TaskProgress>()>& advance,
                 const Attempt& attempt, const std::function<void()>& done)
{
    struct Slice {
        std::optional<TaskProgress> unfinished;
        bool hasFailed = false;
    };
    const auto workFor = [=](int milliseconds) {
        Slice slice;
        slice.hasFailed = !attempt([&] {
            const QDeadlineTimer deadline(milliseconds);
            do
                slice.unfinished = advance();
            while (slice.unfinished && !deadline.hasExpired());
        });
        return slice;
    };
    // Most work is over before a dialog could be read.
    if (const Slice first = workFor(300); first.hasFailed || !first.unfinished)
        return first.hasFailed ? void() : done();

    // Qt's own progress dialog runs the event loop from inside setValue().
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("progress");
    dialog->setWindowTitle("NeuroChalk");
    dialog->setMinimumWidth(320);
    auto* label = new QLabel;
    auto* bar = new QProgressBar;
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(plain(Message::tr("Cancel")), QDialogButtonBox::RejectRole);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{label, bar, buttons})
        layout->addWidget(part);

    auto* timer = new QTimer(dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::finished, timer, &QTimer::stop);
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QDialog::rejected, dialog, [attempt] {
        attempt([] { throw Error(Message::tr("It was cancelled, and nothing was written.")); });
    });
    QObject::connect(timer, &QTimer::timeout, dialog, [=] {
        const auto [progress, hasFailed] = workFor(30);
        if (hasFailed || !progress) {
            dialog->accept();
            return hasFailed ? void() : done();
        }
        label->setText(plain(progress->total > 0 ? Message::tr("Drawing…") : Message::tr("Training…")));
        bar->setMaximum(static_cast<int>(progress->total));
        bar->setValue(static_cast<int>(progress->done));
    });
    timer->start();
    dialog->setModal(true);
    dialog->show();
}

} // namespace nc
