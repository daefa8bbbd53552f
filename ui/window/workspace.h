#pragma once

#include <QWidget>

class QSplitter;

namespace nc {

class Card;
class FigurePanel;
class NetworkPanel;
class Session;
class SidePanel;

/// The panels, left to right: what to learn, the network, what it does; under them the arithmetic and a
/// curve.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Session& session, QWidget* parent = nullptr);

    SidePanel& side() { return *m_side; }
    NetworkPanel& network() { return *m_network; }
    FigurePanel& mainFigure() { return *m_main; }
    /// Side, network, detail, main, arithmetic, curve.
    const std::vector<Card*>& cards() const { return m_cards; }

    /// With none, all are shown.
    void showOnly(const std::vector<Card*>& cards);

private:
    SidePanel* m_side;
    NetworkPanel* m_network;
    FigurePanel* m_main;
    std::vector<Card*> m_cards;
    std::vector<QSplitter*> m_splitters; ///< Inner ones first.
    bool m_isFilled = false;
};

} // namespace nc
