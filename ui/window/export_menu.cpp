#include "ui/window/export_menu.h"

#include "ui/panels/figure_panel.h"
#include "ui/text/translate.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

#include <QMenu>

namespace nc {

void fillExportMenu(QMenu& menu, MainWindow& window)
{
    menu.addAction(plain(Message::tr("&Export the figure…")), Qt::CTRL | Qt::Key_E,
                   &window.workspace().mainFigure(), &FigurePanel::askToExport);
}

} // namespace nc
