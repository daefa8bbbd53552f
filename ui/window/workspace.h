#pragma once

#include "core/base/message.h"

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

    /// Their ids and names, in the same order.
    static std::vector<std::pair<std::string, Message>> panels();

    /// Hides these panels, besides those that the lesson hides.
    void leaveOut(std::vector<std::string> ids);
    /// With none, all are shown that are not hidden.
    void showOnly(const std::vector<Card*>& cards);

private:
    void arrange();

    SidePanel* m_side;
    NetworkPanel* m_network;
    FigurePanel* m_main;
    std::vector<Card*> m_cards;
    std::vector<QSplitter*> m_splitters; ///< Inner ones first.
    std::vector<Card*> m_only;
    std::vector<std::string> m_leftOut;
};

} // namespace nc
