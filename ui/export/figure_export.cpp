#include "ui/export/figure_export.h"

#include "ui/export/export_dialog.h"
#include "ui/files/dialogs.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"

#include <QMenu>
#include <QSettings>

namespace nc {

Exportable Exportable::of(Session& session, const FigureKind& kind, std::optional<QRectF> zoom)
{
    session.player().sync();
    Scene scene = session.scene();
    scene.hover = {};
    scene.isRacing = false;
    scene.zoom = zoom;
    return {buildFigure(kind, scene), QString::fromStdString(kind.id), &kind, zoom};
}

ExportSettings exportSettingsOf(const Session& session)
{
    ExportSettings::Numbers remembered;
    for (const QVariantMap stored = QSettings().value("export/settings").toMap();
         const QString& key : stored.keys())
        remembered[key.toStdString()] = stored[key].toDouble();
    return session.scene().view.exportSettings.value_or(
        ExportSettings::takeFrom(remembered).value_or(ExportSettings()));
}

void rememberExportSettings(const ExportSettings& settings)
{
    QVariantMap stored;
    for (const auto& [key, value] : settings.numbers())
        stored[QString::fromStdString(key)] = value;
    QSettings().setValue("export/settings", stored);
}

void copyToClipboard(Session& session, const Exportable& subject)
{
    session.attempt([&] {
        copyFigure(reworded(subject.figure, subject.name, session.scene().view), exportSettingsOf(session));
        session.notify(plain(Message::tr("The figure is on the clipboard.")));
    });
}

void askToExport(QWidget* parent, Session& session, const Exportable& subject)
{
    session.player().pause();
    session.player().sync();
    openDialog(new ExportDialog(parent, session, subject));
}

void addExportActions(QMenu& menu, Session& session, const Exportable& subject)
{
    menu.addAction(plain(Message::tr("Copy as picture")),
                   [&session, subject] { copyToClipboard(session, subject); });
    menu.addAction(plain(Message::tr("Export…")), [parent = menu.parentWidget(), &session, subject] {
        askToExport(parent, session, subject);
    });
}

} // namespace nc
