#include "ui/canvas/network_panel.h"

#include "ui/canvas/network_canvas.h"
#include "ui/panels/figure_export.h"
#include "ui/playback/session.h"
#include "ui/text/translate.h"

#include <QBoxLayout>
#include <QMenu>

namespace nc {

NetworkPanel::NetworkPanel(Session& session, QWidget* parent) : Card(parent), m_session(session)
{
    setTitle(markup(Message::tr("Network")));
    body().addWidget(new NetworkCanvas(session), 1);
}

void NetworkPanel::fillMenu(QMenu& menu)
{
    menu.addAction(tr("Export the diagram…"), [this] {
        askToExport(this, m_session, Exportable::of(m_session, *findById(figureKinds(), "network")));
    });
}

} // namespace nc
