#include "ui/window/workspace.h"

#include "ui/editor/network_panel.h"
#include "ui/panels/arithmetic_panel.h"
#include "ui/panels/figure_panel.h"
#include "ui/panels/side_panel.h"
#include "ui/widgets/appearance.h"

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
    // The arithmetic is only as large as its panel is tall.
    connect(&Appearance::instance(), &Appearance::changed, right, [right, usual = QList<int>()]() mutable {
        if (magnification() > 1 && usual.isEmpty()) {
            usual = right->sizes();
            right->setSizes({62'000, 38'000});
        } else if (magnification() == 1 && !usual.isEmpty()) {
            right->setSizes(std::exchange(usual, {}));
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(split(Qt::Horizontal, m_side, right, 22));

    for (Card* card : m_cards)
        connect(card, &Card::fillToggled, this,
                [this, card] { showOnly(m_only.size() == 1 ? std::vector<Card*>() : std::vector{card}); });
    connect(m_side, &SidePanel::hiddenChanged, this, &Workspace::arrange);
    arrange();
}

std::vector<std::pair<std::string, Message>> Workspace::panels()
{
    return {{"side", Message::tr("Notes and settings")}, {"network", Message::tr("Network")},
            {"detail", Message::tr("Detail figure")},    {"main", Message::tr("Main figure")},
            {"arithmetic", Message::tr("Arithmetic")},   {"curve", Message::tr("Curve")}};
}

void Workspace::leaveOut(std::vector<std::string> ids)
{
    m_leftOut = std::move(ids);
    arrange();
}

void Workspace::showOnly(const std::vector<Card*>& cards)
{
    m_only = cards;
    arrange();
}

void Workspace::arrange()
{
    std::vector<Card*> shown = m_only;
    const auto names = panels();
    for (std::size_t i = 0; m_only.empty() && i < m_cards.size(); ++i) {
        // The side panel holds the way to show the others again.
        const bool isHidden = m_cards[i] != m_side && m_side->hides(names[i].first);
        if (!isHidden && std::ranges::count(m_leftOut, names[i].first) == 0)
            shown.push_back(m_cards[i]);
    }
    if (shown.empty())
        shown.push_back(m_main);
    for (Card* card : m_cards)
        card->setVisible(std::ranges::count(shown, card) > 0);
    for (QSplitter* splitter : m_splitters)
        splitter->setHidden(
            std::ranges::none_of(shown, [splitter](Card* card) { return splitter->isAncestorOf(card); }));
}

} // namespace nc
