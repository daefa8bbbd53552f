#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

class QAction;
class QKeySequence;
class QMenu;

namespace nc {

class NetworkCanvas;
class NetworkEditor;
class WeightTable;
struct Draft;

/// The editor's commands with their keys, for the Network menu and the right-click menu. The keys act while
/// the canvas has the keyboard.
class NetworkCommands : public QObject {
    Q_OBJECT

public:
    explicit NetworkCommands(NetworkCanvas& canvas);

    void fillMenu(QMenu& menu);
    void fillStyleMenu(QMenu& menu);
    /// "New" and the templates.
    QList<QAction*> starts() const;

private:
    using Test = std::function<bool()>;
    struct Command {
        QAction* action;
        Test isEnabled;
        Test isChecked;
    };

    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys, Test isEnabled,
                 const std::function<void()>& act, Test isChecked = {});
    void addStarts();
    void addAdding();
    void addLayerCommands();
    void addLatticeCommands();
    void addWeightCommands();
    void addClipboardCommands();
    void addSelecting();
    void addArranging();
    void addStyles();
    void addGrouping();
    void refresh();
    void popUp(QPoint globalAt);

    /// The first layer selected, or −1; with `computes`, the first that is no input.
    int layerInHand(bool computes = false) const;
    QPoint besideLayer() const;
    void askForNumber(double value, const QString& action,
                      const std::function<void(Draft&, int layer, double)>& change);
    void showTable();

    NetworkCanvas& m_canvas;
    NetworkEditor& m_editor;
    std::vector<Command> m_commands;
    QMenu* m_starts;
    QMenu* m_templates;
    QMenu* m_adding;
    QMenu* m_layer;
    QMenu* m_weights;
    QMenu* m_clipboard;
    QMenu* m_selecting;
    QMenu* m_arranging;
    QMenu* m_styles;
    QPointer<WeightTable> m_table;
};

} // namespace nc
