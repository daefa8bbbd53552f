#include "ui/window/workspace.h"

#include "ui/canvas/network_panel.h"
#include "ui/panels/arithmetic_panel.h"
#include "ui/panels/figure_panel.h"
#include "ui/panels/side_panel.h"

#include <QBoxLayout>
#include <QSplitter>

namespace nc {

Workspace::Workspace(Session& session, QWidget* parent)
    : QWidget(parent), m_side(new SidePanel(session)), m_network(new NetworkPanel(session)),
      m_main(new FigurePanel(session, FigureKind::Place::Main))
{
    auto* detail = new FigurePanel(session, FigureKind::Place::Detail);
    auto* arithmetic = new ArithmeticPanel(session);
    auto* curve = new FigurePanel(session, FigureKind::Place::Curve);
    m_cards = {m_side, m_network, detail, m_main, arithmetic, curve};

    const auto split = [this](Qt::Orientation orientation, QWidget* first, QWidget* second, int percent) {
        auto* splitter = new QSplitter(orientation);
        splitter->setHandleWidth(8);
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(first);
        splitter->addWidget(second);
        // Larger than any screen, so that only their ratio counts.
        splitter->setSizes({percent * 1000, (100 - percent) * 1000});
        m_splitters.push_back(splitter);
        return splitter;
    };
    QSplitter* middle = split(Qt::Vertical, m_network, detail, 62);
    QSplitter* upper = split(Qt::Horizontal, middle, m_main, 46);
    QSplitter* lower = split(Qt::Horizontal, arithmetic, curve, 66);
    QSplitter* right = split(Qt::Vertical, upper, lower, 71);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(split(Qt::Horizontal, m_side, right, 22));

    for (Card* card : m_cards)
        connect(card, &Card::fillToggled, this,
                [this, card] { showOnly(m_isFilled ? std::vector<Card*>() : std::vector{card}); });
}

void Workspace::showOnly(const std::vector<Card*>& cards)
{
    m_isFilled = cards.size() == 1;
    for (Card* card : m_cards)
        card->setVisible(cards.empty() || std::ranges::count(cards, card) > 0);
    for (QSplitter* splitter : m_splitters)
        splitter->setHidden(splitter->widget(0)->isHidden() && splitter->widget(1)->isHidden());
}

} // namespace nc
