#include "ui/panels/figure_export.h"

#include "ui/figures/export/export.h"
#include "ui/playback/session.h"
#include "ui/text/translate.h"

#include <QFileDialog>
#include <QMenu>

namespace nc {

Exportable Exportable::of(const Session& session, const FigureKind& kind, std::optional<QRectF> zoom)
{
    Scene scene = session.scene();
    scene.hover = {};
    scene.isRacing = false;
    scene.zoom = zoom;
    return {buildFigure(kind, scene), QString::fromStdString(kind.id), &kind, zoom};
}

void askToExport(QWidget* parent, Session& session, const Exportable& subject)
{
    QFileDialog dialog(parent, plain(Message::tr("Export the figure")), subject.name + ".pdf",
                       "PDF (*.pdf);;SVG (*.svg);;PNG (*.png)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("pdf");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    if (session.attempt([&] { exportFigure(subject.figure, path); }))
        session.notify(plain(Message::tr("Exported to %1").arg(path.toStdString())));
}

void addExportActions(QMenu& menu, Session& session, const Exportable& subject)
{
    menu.addAction(plain(Message::tr("Copy as picture")), [&session, subject] {
        copyFigure(subject.figure);
        session.notify(plain(Message::tr("The figure is on the clipboard.")));
    });
    menu.addAction(plain(Message::tr("Export…")), [parent = menu.parentWidget(), &session, subject] {
        askToExport(parent, session, subject);
    });
}

} // namespace nc
