#pragma once

#include "core/experiment/pane.h"
#include "ui/figures/catalogue.h"
#include "ui/session/scene.h"

#include <QRectF>

namespace nc {

// Which panels a scene shows, and where. Sizes are in pixels at the usual type size.

/// Those that make the point of a network and its rule, the one that leads first.
std::vector<std::string> usualPanels(const Scene& scene);

/// Gives the first panel the most room. Where they cannot all be read, the last are left out.
Pane arranged(const std::vector<std::string>& panels, const Scene& scene, QSizeF room, bool withSide);

/// The view's own choice, or else the usual ones.
std::vector<std::string> panelsShown(const Scene& scene);
/// The figure in a panel, if it is one of the places for them, the network or the arithmetic.
const FigureKind* figureIn(const std::string& panel, const Scene& scene);
/// Puts a panel at this place in the order, or last.
void putAt(std::vector<std::string>& panels, const std::string& panel, std::size_t place);
/// The user's own layout serves while it has room, and has the leading panel and all that are `needed`.
Pane layoutOf(const std::vector<std::string>& panels, const std::vector<std::string>& needed,
              const Scene& scene, QSizeF room, bool withSide);
/// Whether it holds two square plots side by side.
bool isWide(const std::string& panel, const Scene& scene);

} // namespace nc
