#pragma once

#include "ui/diagram/line_art.h"

namespace nc {

/// A tikzpicture that needs no library. A unit of the drawing is `points` long, and its text `type` units.
QString tikzOf(const LineArt& art, double points, double type);

} // namespace nc
