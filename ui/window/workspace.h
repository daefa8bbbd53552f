#pragma once

#include "core/experiment/notes.h"
#include "ui/export/figure_export.h"
#include "ui/layout/panes.h"

#include <QWidget>

namespace nc {

class Card;
class NetworkPanel;
class Session;
class SidePanel;

/// The panels, placed as the experiment asks. Dragging a gap resizes them, and dragging a title swaps two.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Session& session, QWidget* parent = nullptr);

    SidePanel& side() { return *m_side; }
    NetworkPanel& network() { return *m_network; }
    Card& card(const std::string& panel) { return *m_cards.at(panel); }

    /// Their ids and names.
    static std::vector<std::pair<std::string, Message>> panels();

    /// The figure of the panel that is enlarged, else of the one that leads.
    std::optional<Exportable> figureInHand();

    /// Fills the workspace with one panel, or with none goes back.
    void enlarge(const std::string& panel);
    const std::string& enlarged() const { return m_enlarged; }
    /// The leading one first.
    std::vector<std::string> wantedPanels() const;
    /// Those of them that have found room.
    std::vector<std::string> panelsPlaced() const;
    Framing framing() const;
    void setFraming(const Framing& framing);

    /// Hides these panels, besides those that the lesson hides.
    void leaveOut(std::vector<std::string> ids);
    /// Shows a panel until another experiment is opened, at the cost of others if need be.
    void bringIn(const std::string& panel);
    /// As many as there is room for, until another experiment is opened.
    void showAll();

    /// These change the experiment's own choice.
    void setShown(const std::string& panel, bool isShown);
    void setLead(const std::string& panel);
    void arrangeAutomatically();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void connectCard(const std::string& panel, Card& card);
    std::vector<std::string> broughtIn() const;
    std::vector<std::string> chosenPanels() const;

    void choosePanels(const std::vector<std::string>& panels, std::optional<Pane> layout = std::nullopt);
    void follow();
    void arrange();
    void place();
    void keepLayout();
    const Gutter* gutterAt(QPointF point) const;
    std::string panelAt(QPoint globalPoint) const;

    Session& m_session;
    SidePanel* m_side;
    NetworkPanel* m_network;
    std::map<std::string, Card*> m_cards;
    std::string m_enlarged;
    std::vector<std::string> m_leftOut;
    std::vector<std::string> m_broughtIn;
    bool m_phasesNeedRoom = false;
    bool m_showsAll = false;

    /// What the layout was made for. It stays while the numbers change, so that nothing jumps during a run.
    struct Basis {
        std::vector<std::string> panels;
        std::vector<std::string> broughtIn;
        std::optional<Pane> layout;
        std::map<std::string, std::string> figures;
        int layers = 0;
        const Rule* rule = nullptr;
        Index samples = 0;
        bool isComparing = false;

        bool operator==(const Basis&) const = default;
    };
    Basis m_basis;
    Pane m_pane;
    Placement m_placement;
    std::optional<Gutter> m_dragged;
};

} // namespace nc
