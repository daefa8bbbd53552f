#include "ui/editor/network_commands.h"

#include "core/experiment/templates.h"
#include "core/learning/rule.h"
#include "ui/editor/network_canvas.h"
#include "ui/editor/weight_table.h"
#include "ui/export/figure_export.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"

#include <QMenu>
#include <QScreen>

namespace nc {

namespace {
Exportable diagramOf(Session& session)
{
    return Exportable::of(session, *findById(figureKinds(), "network"));
}
} // namespace

NetworkCommands::NetworkCommands(NetworkCanvas& canvas)
    : QObject(&canvas), m_canvas(canvas), m_editor(canvas.editor()), m_starts(new QMenu(&canvas)),
      m_templates(new QMenu(tr("New from a template"), &canvas)), m_adding(new QMenu(&canvas)),
      m_layer(new QMenu(tr("Layer"), &canvas)), m_weights(new QMenu(tr("Weights"), &canvas)),
      m_clipboard(new QMenu(&canvas)), m_selecting(new QMenu(tr("Select"), &canvas)),
      m_arranging(new QMenu(tr("Arrange and zoom"), &canvas)), m_styles(new QMenu(tr("Style"), &canvas))
{
    addStarts();
    addAdding();
    addLayerCommands();
    addGrouping();
    addLatticeCommands();
    addWeightCommands();
    addClipboardCommands();
    addSelecting();
    addArranging();
    addStyles();
    connect(&m_editor, &NetworkEditor::selectionChanged, this, &NetworkCommands::refresh);
    connect(&m_editor.session(), &Session::sceneChanged, this, &NetworkCommands::refresh);
    connect(&canvas, &NetworkCanvas::menuWanted, this, &NetworkCommands::popUp);
    connect(&canvas, &NetworkCanvas::templatesWanted, this, [this](QPoint at) { m_templates->popup(at); });
    connect(&canvas, &NetworkCanvas::tableWanted, this, &NetworkCommands::showTable);
    refresh();
}

void NetworkCommands::fillMenu(QMenu& menu)
{
    for (const QList<QAction*>& group :
         {m_starts->actions(),
          m_adding->actions(),
          {m_layer->menuAction(), m_weights->menuAction(), m_selecting->menuAction(),
           m_arranging->menuAction(), m_styles->menuAction()},
          m_clipboard->actions()}) {
        menu.addActions(group);
        menu.addSeparator();
    }
    menu.addAction(tr("Export the diagram…"), this,
                   [this] { askToExport(&m_canvas, m_editor.session(), diagramOf(m_editor.session())); });
}

void NetworkCommands::fillStyleMenu(QMenu& menu)
{
    menu.addActions(m_styles->actions());
}

QList<QAction*> NetworkCommands::starts() const
{
    return m_starts->actions();
}

/// Only what applies to the selection.
void NetworkCommands::popUp(QPoint globalAt)
{
    auto* menu = new QMenu(&m_canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isEmpty = m_editor.selection().isEmpty();
    for (const QMenu* group : isEmpty ? std::vector{m_adding, m_clipboard, m_arranging}
                                      : std::vector{m_layer, m_weights, m_clipboard}) {
        for (QAction* action : group->actions()) {
            if (action->isEnabled())
                menu->addAction(action);
        }
        menu->addSeparator();
    }
    if (isEmpty) {
        menu->addMenu(m_styles);
        addExportActions(*menu, m_editor.session(), diagramOf(m_editor.session()));
    }
    connect(menu, &QObject::destroyed, this, [this] { m_canvas.setMenuPlace(std::nullopt); });
    menu->popup(globalAt);
}

QAction* NetworkCommands::add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                              Test isEnabled, const std::function<void()>& act, Test isChecked)
{
    QAction* action = menu.addAction(text, this, [this, act] {
        m_canvas.setFocus();
        act();
        refresh(); // A tick must not stay if its edit was refused.
    });
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setCheckable(isChecked != nullptr);
    m_canvas.addAction(action);
    m_commands.push_back({action, std::move(isEnabled), std::move(isChecked)});
    return action;
}

void NetworkCommands::refresh()
{
    for (const auto& [action, isEnabled, isChecked] : m_commands) {
        action->setEnabled(!isEnabled || isEnabled());
        if (isChecked)
            action->setChecked(action->isEnabled() && isChecked());
    }
}

void NetworkCommands::showTable()
{
    if (!m_table) {
        m_table = new WeightTable(m_editor.session(), &m_canvas);
        m_table->setAttribute(Qt::WA_DeleteOnClose);
        // Under the diagram, to leave it and the main plot in sight.
        if (const QPoint corner = m_canvas.mapToGlobal(m_canvas.rect().bottomLeft()) + QPoint(0, 12);
            m_canvas.screen()->availableGeometry().contains(QRect(corner, m_table->size() + QSize(0, 40))))
            m_table->move(corner);
    }
    const std::vector<int> links = m_editor.selection().linksIn(m_editor.network());
    m_table->showLink(links.empty() ? 0 : links.front());
}

void NetworkCommands::addStarts()
{
    const auto open = [this](Experiment experiment) {
        m_editor.session().open(std::move(experiment));
        m_canvas.setFocus(); // Opening gives the keyboard to the window.
    };
    add(*m_starts, tr("New"), {QKeySequence::New}, {}, [open] {
        open(emptyExperiment());
    })->setShortcutContext(Qt::WindowShortcut);
    m_starts->addMenu(m_templates);
    for (const NetworkTemplate& each : networkTemplates()) {
        add(*m_templates, plain(each.title), {}, {}, [open, &each] {
            Experiment experiment = each.make();
            experiment.notes.title.texts[""] = plain(each.title).toStdString();
            open(std::move(experiment));
        });
    }
}

void NetworkCommands::addAdding()
{
    add(*m_adding, tr("Add a layer"), {Qt::Key_L}, {}, [this] { m_editor.addLayer(); });
    // These act under the pointer, so they need no click first.
    for (QAction* action :
         {add(*m_adding, tr("Add a single neuron"), {Qt::Key_N}, {}, [this] { m_canvas.addNeuron(); }),
          add(*m_adding, tr("Add inputs"), {Qt::Key_I}, {}, [this] { m_canvas.addInput(); })}) {
        connect(&m_canvas, &NetworkCanvas::pointerCrossed, action, [action](bool isInside) {
            action->setShortcutContext(isInside ? Qt::WindowShortcut : Qt::WidgetShortcut);
        });
    }
    const Test hasLayers = [this] { return m_editor.network().layerCount() > 0; };
    add(*m_adding, tr("Add text"), {Qt::Key_X}, hasLayers, [this] { m_canvas.addText(); });
    add(*m_adding, tr("Add an arrow"), {Qt::Key_W}, hasLayers, [this] { m_canvas.addArrow(); });
    add(
        *m_adding, tr("Run by hand"), {Qt::Key_H},
        [this] { return m_editor.session().scene().snapshot->rule().learns; },
        [this] { m_editor.runByHand(); });
}

void NetworkCommands::addWeightCommands()
{
    const Selection& selection = m_editor.selection();
    const auto link = [&selection] { return selection.weight ? selection.weight->link : selection.link; };
    const Test isLink = [=] { return link() >= 0; };
    QMenu& menu = *m_weights;
    add(
        menu, tr("Type the value…"), {Qt::Key_Return, Qt::Key_Enter},
        [&selection] { return selection.weight || selection.neurons.size() == 1; },
        [this] { m_canvas.typeValue(); });
    add(
        menu, tr("Table of weights…"), {Qt::Key_T}, [this] { return m_editor.network().linkCount() > 0; },
        [this] { showTable(); });
    add(
        menu, tr("Frozen"), {Qt::Key_F},
        [this, &selection] { return selection.weight || !selection.linksIn(m_editor.network()).empty(); },
        [this] { m_editor.setFrozen(!m_editor.isFrozen()); }, [this] { return m_editor.isFrozen(); });
    const Test isDelayed = [=, this] { return m_editor.network().links[link()].delayed; };
    add(
        menu, tr("Delayed by a tick"), {Qt::Key_D}, isLink,
        [=, this] {
            m_editor.edit(tr("Change the delay"),
                          [&](Draft& draft) { setDelayed(draft.setup.network, link(), !isDelayed()); });
        },
        isDelayed);
    const Test isOnce = [=, this] { return m_editor.network().links[link()].once; };
    add(
        menu, tr("First tick only"), {}, isLink,
        [=, this] {
            m_editor.edit(tr("Change the link"),
                          [&](Draft& draft) { draft.setup.network.links[link()].once = !isOnce(); });
        },
        isOnce);
    add(
        menu, tr("Select the whole link"), {},
        [&selection] { return selection.weight && !selection.weight->isBias(); },
        [=, this] { m_editor.select({.link = link()}); });
    add(menu, tr("Delete the whole link"), {Qt::SHIFT | Qt::Key_Backspace}, isLink,
        [=, this] { m_editor.remove({.link = link()}); });
}

void NetworkCommands::addClipboardCommands()
{
    const Test any = [this] { return layerInHand() >= 0; };
    add(*m_clipboard, tr("Cut"), {QKeySequence::Cut}, any, [this] {
        m_editor.copy();
        m_editor.remove(m_editor.selection());
    });
    add(*m_clipboard, tr("Copy"), {QKeySequence::Copy}, any, [this] { m_editor.copy(); });
    add(*m_clipboard, tr("Paste"), {QKeySequence::Paste}, {}, [this] { m_editor.paste(); });
    add(
        *m_clipboard, tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
        [this] { return !m_editor.selection().isEmpty(); },
        [this] { m_editor.remove(m_editor.selection()); });
}

void NetworkCommands::addSelecting()
{
    const Test any = [this] { return m_editor.network().layerCount() > 0; };
    const auto addStep = [&](const QString& text, const QKeySequence& key, auto* next, int step) {
        add(*m_selecting, text, {key}, any,
            [=, this] { m_editor.select(next(m_editor.selection(), m_editor.network(), step)); });
    };
    add(*m_selecting, tr("All layers"), {QKeySequence::SelectAll}, any, [this] {
        std::vector<int> all(m_editor.network().layers.size());
        std::iota(all.begin(), all.end(), 0);
        m_editor.select({.layers = all});
    });
    addStep(tr("Next layer"), Qt::Key_PageDown, nextLayer, 1);
    addStep(tr("Previous layer"), Qt::Key_PageUp, nextLayer, -1);
    addStep(tr("Next neuron"), Qt::Key_Down, nextNeuron, 1);
    addStep(tr("Previous neuron"), Qt::Key_Up, nextNeuron, -1);
    addStep(tr("Next weight"), Qt::SHIFT | Qt::Key_Down, nextWeight, 1);
    addStep(tr("Previous weight"), Qt::SHIFT | Qt::Key_Up, nextWeight, -1);
}

void NetworkCommands::addArranging()
{
    const Test several = [this] {
        return m_editor.selection().layers.size() + m_editor.selection().neurons.size() > 1;
    };
    QMenu& menu = *m_arranging;
    add(menu, tr("Arrange automatically"), {Qt::Key_G}, {}, [this] {
        m_editor.arrange();
        m_canvas.fit();
    });
    add(menu, tr("Align in a row"), {Qt::SHIFT | Qt::Key_H}, several,
        [this] { m_editor.align(m_canvas.diagram(), Qt::Horizontal); });
    add(menu, tr("Align in a column"), {Qt::SHIFT | Qt::Key_V}, several,
        [this] { m_editor.align(m_canvas.diagram(), Qt::Vertical); });
    for (const auto& [text, key, way] : {std::tuple{tr("Move left"), Qt::Key_Left, QPointF(-20, 0)},
                                         {tr("Move right"), Qt::Key_Right, QPointF(20, 0)},
                                         {tr("Move up"), Qt::Key_Up, QPointF(0, -20)},
                                         {tr("Move down"), Qt::Key_Down, QPointF(0, 20)}}) {
        add(
            menu, text, {Qt::ALT | key}, [this] { return layerInHand() >= 0; },
            [this, shift = way] {
                m_editor.move(tr("Move"), m_canvas.diagram(),
                              [shift](QPointF centre) { return centre + shift; });
            });
    }
    menu.addSeparator();
    add(menu, tr("Zoom in"), {Qt::Key_Z}, {}, [this] { m_canvas.zoomTowardSelection(1.25); });
    add(menu, tr("Zoom out"), {Qt::SHIFT | Qt::Key_Z}, {}, [this] { m_canvas.zoomTowardSelection(0.8); });
    add(menu, tr("Fit"), {Qt::Key_0}, {}, [this] { m_canvas.fit(); });
}

void NetworkCommands::addStyles()
{
    const auto addChoice = [this]<class Choice>(const QString& text, Choice DiagramLook::* field,
                                                Choice choice) {
        add(
            *m_styles, text, {}, {},
            [=, this] {
                m_editor.session().edit(tr("Change the style"),
                                        [&](Draft& draft) { draft.view.diagram.*field = choice; });
            },
            [=, this] { return m_editor.session().scene().view.diagram.*field == choice; });
    };
    using Style = DiagramLook::Style;
    using Bias = DiagramLook::Bias;
    addChoice(tr("Live"), &DiagramLook::style, Style::Live);
    addChoice(tr("Textbook, with symbols"), &DiagramLook::style, Style::Textbook);
    addChoice(tr("Textbook, with numbers"), &DiagramLook::style, Style::Numbers);
    addChoice(tr("Layers as blocks"), &DiagramLook::style, Style::Blocks);
    m_styles->addSeparator();
    addChoice(tr("Bias as suits the network"), &DiagramLook::bias, Bias::Automatic);
    addChoice(tr("Bias as a stub"), &DiagramLook::bias, Bias::Stub);
    addChoice(tr("Bias from a shared +1"), &DiagramLook::bias, Bias::Shared);
    addChoice(tr("Threshold inside the neuron"), &DiagramLook::bias, Bias::Threshold);
}

} // namespace nc
