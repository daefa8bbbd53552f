#include "ui/editor/network_panel.h"

#include "ui/editor/network_canvas.h"
#include "ui/editor/network_commands.h"
#include "ui/text/translate.h"

#include <QBoxLayout>
#include <QToolButton>

namespace nc {

NetworkPanel::NetworkPanel(Session& session, QWidget* parent) : Card(parent)
{
    setTitle(markup(Message::tr("Network")));
    auto* canvas = new NetworkCanvas(session);
    body().addWidget(canvas, 1);
    m_commands = new NetworkCommands(*canvas);

    const auto addButton = [=, this](const QString& text, const QString& tip, void (NetworkEditor::*act)(),
                                     int leastWidth) {
        addToHeader(createButton(text, tip,
                                 [=] {
                                     (canvas->editor().*act)();
                                     canvas->fit();
                                     canvas->setFocus();
                                 }),
                    leastWidth);
    };
    addButton(tr("+ Layer"), tr("Add a hidden layer, or the inputs or output if they are missing"),
              &NetworkEditor::addLayer, 0);
    addButton(tr("+ Neuron"), tr("Add a single neuron, to wire up by dragging"), &NetworkEditor::addNeuron,
              280);
    addButton(tr("Arrange"), tr("Lay the layers out automatically, and fit them in"), &NetworkEditor::arrange,
              360);
}

void NetworkPanel::fillMenu(QMenu& menu)
{
    m_commands->fillMenu(menu);
}

} // namespace nc
