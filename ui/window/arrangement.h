#pragma once

#include "core/experiment/pane.h"
#include "ui/session/scene.h"

#include <QRectF>

namespace nc {

// Which panels a scene shows, and where. Sizes are in pixels at the usual type size.

/// Those that make the point of a network and its rule, the one that leads first.
std::vector<std::string> usualPanels(const Scene& scene);

/// Gives the first panel the most room. Where they cannot all be read, the last are left out.
Pane arranged(const std::vector<std::string>& panels, const Scene& scene, QSizeF room, bool withSide);

} // namespace nc
