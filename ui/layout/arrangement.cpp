#include "ui/layout/arrangement.h"

#include "core/learning/rule.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/general/arithmetic.h"
#include "ui/layout/panes.h"

#include <algorithm>

namespace nc {

namespace {
using Panels = std::vector<std::string>;

constexpr double cardHeader = 44;

/// What a panel asks for.
struct Need {
    std::string panel;
    double height = 0;     ///< The least at which it makes its point.
    bool isSquare = false; ///< More width than height would go to waste.
    bool isWide = false;   ///< So would more height than half its width.
};

Need needOf(const std::string& panel, const Scene& scene, double width)
{
    if (panel == "arithmetic")
        return {panel, std::max(120.0, Arithmetic::heightFor(scene, width - 20) + cardHeader)};
    if (panel == "network")
        return {panel, scene.network().layerCount() > 2 ? 230.0 : 200.0};
    const FigureKind* kind = figureIn(panel, scene);
    const Figure figure = kind ? buildFigure(*kind, scene) : Figure();
    const bool isSquare = figure.plots.size() == 1 && figure.plots[0].equalScales && figure.aspect < 1.6;
    const bool hasRow = figure.controls.size() > 1 || !figure.buttons.empty();
    const double height = isSquare || figure.plots.size() > 2              ? 260
                          : kind && kind->place == FigureKind::Place::Main ? 200
                                                                           : 155;
    return {panel, height + (hasRow ? 28 : 0) + (figure.caption.isEmpty() ? 0 : 20), isSquare,
            figure.plots.size() == 2 && figure.plots[0].equalScales && figure.aspect >= 1.8};
}

Pane lineOf(std::vector<Pane> parts, double share)
{
    return {{}, std::round(std::max(share, 1.0)), std::move(parts)};
}

/// The lead with the others one above another beside it, if they have the height. The network stands on the
/// left, as the signal goes.
std::optional<Pane> leadAndColumn(const Need& lead, std::vector<Need> others, QSizeF room)
{
    if (others.empty())
        return Pane{lead.panel, std::round(room.height())};
    std::ranges::stable_partition(others, [](const Need& need) { return need.panel == "network"; });
    std::vector<Pane> column;
    double height = -gutterWidth;
    for (const Need& need : others) {
        column.push_back({need.panel, std::round(need.height)});
        height += need.height + gutterWidth;
    }
    if (room.width() < 590 || (others.size() > 1 && height > room.height()))
        return std::nullopt;
    const bool needsLittle =
        std::ranges::all_of(others, [](const Need& need) { return need.panel == "curve"; });
    double width = room.width() * (needsLittle               ? 0.66
                                   : lead.panel == "network" ? 0.58
                                   : lead.isSquare           ? 0.56
                                                             : 0.6);
    if (std::ranges::count(others, "arithmetic", &Need::panel) > 0)
        width = std::min(width, std::max(room.width() - 420, room.width() / 2));
    if (lead.isSquare)
        width = std::clamp(room.height() + 150, room.width() * 0.45, width);
    std::vector<Pane> parts{lineOf(column, room.width() - width), {lead.panel, std::round(width)}};
    if (lead.panel == "network")
        std::ranges::reverse(parts);
    return lineOf(parts, room.height());
}

/// A wide lead goes over the others, which stand in a row.
std::optional<Pane> leadOverRow(const Need& lead, const std::vector<Need>& others, QSizeF room)
{
    constexpr double rowHeight = 200;
    if (!lead.isWide || others.empty() || room.height() < 330 + rowHeight ||
        room.width() < 330.0 * static_cast<double>(others.size()))
        return std::nullopt;
    std::vector<Pane> row;
    row.reserve(others.size());
    for (const Need& need : others)
        row.push_back({need.panel, 500});
    const double height = std::max(rowHeight, 0.33 * room.height());
    return lineOf({{lead.panel, std::round(room.height() - height)}, lineOf(row, height)}, room.width());
}

/// The arithmetic's lines are long, so it does best as a band along the foot.
std::optional<Pane> withBand(const Need& lead, std::vector<Need> others, const Scene& scene, QSizeF room)
{
    const auto take = [&](const std::string& panel) {
        return std::erase_if(others, [&](const Need& need) { return need.panel == panel; }) > 0;
    };
    if (!take("arithmetic"))
        return std::nullopt;
    const bool isByHand = lead.panel == "network";
    const bool sharesBand = room.width() > 900 && others.size() > 1 && take("curve");
    const double width = room.width() * (sharesBand ? 0.66 : 1);
    const double wanted =
        std::max(needOf("arithmetic", scene, width).height, sharesBand ? 175.0
                                                            : isByHand ? 0.33 * room.height()
                                                                       : 0.0);
    const double height = std::min(
        wanted, room.height() - std::max(isByHand ? 240.0 : 330.0, room.height() * (isByHand ? 0.38 : 0.62)));
    if (height < std::min(wanted, 140.0))
        return std::nullopt;
    const std::optional<Pane> upper =
        leadAndColumn(lead, others, {room.width(), room.height() - height - gutterWidth});
    if (!upper)
        return std::nullopt;
    std::vector<Pane> band{{"arithmetic", std::round(width)}};
    if (sharesBand)
        band.push_back({"curve", std::round(room.width() - width)});
    return lineOf({*upper, lineOf(band, height)}, room.width());
}
} // namespace

Panels usualPanels(const Scene& scene)
{
    const Network& network = scene.network();
    const bool isLayered =
        network.layerCount() > std::ssize(network.inputLayers()) + std::ssize(network.outputLayers());
    const bool learns = scene.snapshot->rule().learns;
    Panels panels{"main", "network", "arithmetic", "curve", "detail"};
    if (scene.data().size() == 0 && (network.outputLayers().empty() ||
                                     (learns && (!scene.view.positions.empty() ||
                                                 !figureIn("main", scene))))) // There is only drawing to do.
        panels = {"network"};
    else if (network.outputLayers().empty() || (learns && scene.data().size() == 0) || (isLayered && !learns))
        panels = {"network", "main", "arithmetic", "curve"};
    else if (isLayered && scene.data().size() == 1) // An example to work by hand.
        panels = {"network", "arithmetic", "main"};
    else if (isLayered)
        panels = {"main", "network", "curve"};

    // A figure that was chosen, or made for this very case, is part of the point. An empty place is not.
    const FigureKind* detail = figureIn("detail", scene);
    if (detail && panels.size() > 1 && std::ranges::count(panels, "detail") == 0 &&
        (scene.view.figures.contains("detail") || detail->tier(scene) > Tier::General))
        panels.emplace_back("detail");
    const auto isFiller = [&](const std::string& panel) {
        const FigureKind* kind = figureIn(panel, scene);
        if ((panel != "detail" && panel != "curve") || (kind && scene.view.figures.contains(panel)))
            return false;
        const auto isLinear = [](const Layer& layer) {
            return layer.isInput() || layer.activation->kind->id == "linear";
        };
        return !kind || (kind->id == "outputs" && !network.hasDelays()) ||
               (kind->id == "operating_point" && std::ranges::all_of(network.layers, isLinear));
    };
    std::erase_if(panels, isFiller);
    return panels;
}

Pane arranged(const Panels& panels, const Scene& scene, QSizeF room, bool withSide)
{
    std::vector<Pane> across;
    if (withSide) {
        across.push_back({"side", std::round(std::clamp(0.22 * room.width(), 296.0, 360.0))});
        room.rwidth() -= across[0].share + gutterWidth;
    }
    std::vector<Need> needs;
    needs.reserve(panels.size());
    for (const std::string& panel : panels)
        needs.push_back(needOf(panel, scene, 0.48 * room.width()));
    // In a low window the diagram gives way, and the arithmetic scrolls, rather than one crowd the other out.
    for (Need& need : needs) {
        if (need.panel == "arithmetic" || need.panel == "network")
            need.height = std::min(need.height, std::max(150.0, (room.height() - gutterWidth - 2) *
                                                                    (need.panel == "network" ? 0.45 : 0.55)));
    }
    for (; !needs.empty(); needs.pop_back()) {
        const std::vector others(needs.begin() + 1, needs.end());
        std::optional<Pane> pane = withBand(needs[0], others, scene, room);
        if (!pane)
            pane = leadOverRow(needs[0], others, room);
        if (const std::optional<Pane> row = pane ? std::nullopt : leadAndColumn(needs[0], others, room))
            pane = lineOf({*row}, room.width());
        if (pane) {
            across.push_back(*pane);
            break;
        }
    }
    return lineOf(across, 1);
}

const FigureKind* figureIn(const std::string& panel, const Scene& scene)
{
    for (const auto place : {FigureKind::Place::Main, FigureKind::Place::Detail, FigureKind::Place::Curve}) {
        if (placeId(place) == panel)
            return figureFor(place, scene);
    }
    const FigureKind* kind = findById(figureKinds(), panel);
    return kind && kind->suits(scene) ? kind : nullptr;
}

bool isWide(const std::string& panel, const Scene& scene)
{
    return panel != "arithmetic" && needOf(panel, scene, 0).isWide;
}

void putAt(std::vector<std::string>& panels, const std::string& panel, std::size_t place)
{
    std::erase(panels, panel);
    panels.insert(panels.begin() + static_cast<std::ptrdiff_t>(std::min(place, panels.size())), panel);
}

Panels panelsShown(const Scene& scene)
{
    return scene.view.panels.empty() ? usualPanels(scene) : scene.view.panels;
}

Pane layoutOf(const Panels& panels, const Panels& needed, const Scene& scene, QSizeF room, bool withSide)
{
    if (scene.view.layout) {
        Panels all = panels;
        if (withSide)
            all.emplace_back("side");
        Pane own = withOnly(*scene.view.layout, all);
        const auto lacks = [has = panelsOf(own)](const std::string& panel) {
            return std::ranges::count(has, panel) == 0;
        };
        if (placed(own, room).fits && !lacks(panels.front()) && !(withSide && lacks("side")) &&
            std::ranges::none_of(needed, lacks))
            return own;
    }
    return arranged(panels, scene, room, withSide);
}

} // namespace nc
