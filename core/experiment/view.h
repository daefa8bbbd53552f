#pragma once

#include "core/experiment/diagram_look.h"
#include "core/experiment/export_settings.h"
#include "core/experiment/pane.h"

namespace nc {

/// How an experiment is shown. None of it affects training.
struct View {
    /// The panels to show, the one that leads first. With none, they follow from the network and its rule.
    std::vector<std::string> panels;
    std::optional<Pane> layout; ///< Where the user has dragged them.
    /// The figure chosen for each place in the window ("main", "detail", "curve"); the best suited if none
    /// is.
    std::map<std::string, std::string> figures;
    /// Figures' own settings, such as the columns on the axes or a probe's position.
    std::map<std::string, double> options;
    /// Words that the user chose for exported figures, such as titles and axis labels.
    std::map<std::string, std::string> texts;
    /// The centres of the layers that were placed by hand, by layer name.
    std::map<std::string, Point> positions;
    DiagramLook diagram;
    /// What was drawn for the network to answer: each pixel's share of full ink. Those left out are blank.
    std::vector<double> drawing;
    std::optional<double> speed; ///< Of play, in steps a second.
    std::optional<ExportSettings> exportSettings;

    double option(const std::string& id, double fallback) const
    {
        const auto found = options.find(id);
        return found == options.end() ? fallback : found->second;
    }
    bool operator==(const View&) const = default;
};

} // namespace nc
