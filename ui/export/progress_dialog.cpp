#include "ui/export/progress_dialog.h"

#include "ui/text/translate.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProgressDialog>

namespace nc {

void runWithProgress(QWidget* parent, const std::function<void(const ExportProgress&)>& work)
{
    std::optional<QProgressDialog> dialog;
    QElapsedTimer sinceNews;
    sinceNews.start();
    work([&](Index done, Index total) {
        if (!sinceNews.hasExpired(dialog ? 30 : 300))
            return;
        if (!dialog) {
            dialog.emplace(parent);
            dialog->setWindowTitle("NeuroChalk");
            dialog->setModal(true);
            dialog->setAutoReset(false);
            dialog->show();
        }
        dialog->setLabelText(plain(total > 0 ? Message::tr("Drawing…") : Message::tr("Training…")));
        dialog->setMaximum(static_cast<int>(total));
        dialog->setValue(static_cast<int>(done));
        QCoreApplication::processEvents();
        if (dialog->wasCanceled())
            throw Error(Message::tr("It was cancelled, and nothing was written."));
        sinceNews.restart();
    });
}

} // namespace nc
