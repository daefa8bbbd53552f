#pragma once

// Weight vectors drawn among the data, as the instar and the competitive rules have them.
#include "ui/figures/parts/plane.h"

namespace nc {

/// The link whose rows are vectors in the data's space, into the layer that is or was trained toward it; −1
/// if there is none.
int prototypeLink(const Scene& scene);

/// The plot for such vectors. For unit data in two dimensions it has the unit circle, and each sample as
/// given, tied to its place on the circle.
Plot prototypePlot(Figure& figure, const Scene& scene, const Plane& plane, const QPolygonF& places, int link);

struct PrototypeStyle {
    bool asArrows = true; ///< From the origin; otherwise as points.
    bool coloured = true; ///< Each in its own colour.
};

/// The vectors with their trails and the pending change. They can be dragged.
void addPrototypes(Figure& figure, Plot& plot, const Scene& scene, const Plane& plane, int link,
                   PrototypeStyle style);

} // namespace nc
