#include "ui/panels/table_import.h"

#include "ui/document/table_file.h"
#include "ui/playback/session.h"
#include "ui/text/translate.h"

#include <QFileDialog>
#include <QMenu>

namespace nc {

void fillDataMenu(QMenu& menu, Session& session)
{
    menu.addAction(plain(Message::tr("&Open a table…")),
                   [&menu, &session] { askForTable(menu.parentWidget()->window(), session); });
}

void askForTable(QWidget* parent, Session& session)
{
    const QString path = QFileDialog::getOpenFileName(parent, plain(Message::tr("Open a table")));
    if (!path.isEmpty())
        importTable(parent, session, path);
}

void importTable(QWidget* /*parent*/, Session& session, const QString& path)
{
    session.attempt([&] {
        Table table = readTableFile(path);
        if (session.useData(std::move(table.dataset), Origin::Table))
            session.notify(plain(joined(table.remarks, " ")));
    });
}

} // namespace nc
