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
    NetworkCanvas* canvas = m_canvas = new NetworkCanvas(session);
    body().addWidget(canvas, 1);
    m_commands = new NetworkCommands(*canvas);

    setTitleMenu([this](QMenu& menu) { m_commands->fillStyleMenu(menu); });

    const auto addButton = [=, this](const QString& text, const QString& tip, int leastWidth,
                                     const std::function<void()>& act) {
        addToHeader(createButton(text, tip,
                                 [=] {
                                     act();
                                     canvas->setFocus();
                                 }),
                    leastWidth);
    };
    addButton(tr("+ Layer"), tr("Add a hidden layer, or the inputs or output if they are missing"), 1,
              [canvas] {
                  canvas->editor().addLayer();
                  canvas->fit();
              });
    addButton(tr("+ Neuron"), tr("Add a single neuron. A double click puts one where you point."), 300,
              [canvas] { canvas->addNeuron(); });
    addButton(tr("Arrange"), tr("Lay the layers out automatically, and fit them in"), 380, [canvas] {
        canvas->editor().arrange();
        canvas->fit();
    });
}

void NetworkPanel::fillMenu(QMenu& menu)
{
    m_commands->fillMenu(menu);
}

QList<QAction*> NetworkPanel::starts() const
{
    return m_commands->starts();
}

std::optional<QRectF> NetworkPanel::zoom() const
{
    return m_canvas->zoom();
}

void NetworkPanel::setZoom(std::optional<QRectF> zoom)
{
    m_canvas->setZoom(zoom);
}

} // namespace nc
