#pragma once

#include "ui/plot/theme.h"

#include <QPainterPath>

namespace nc {

/// Fills a shape. Grey cannot tell orange from blue, so there what is negative is also hatched.
void fillSigned(QPainter& painter, const Theme& theme, const QPainterPath& shape, const Colour& colour);

/// Slanting lines within a shape. They are drawn as lines, since a pattern brush would be a bitmap in a file.
void hatch(QPainter& painter, const Theme& theme, const QPainterPath& shape);

bool isHatched(const Theme& theme, const Colour& colour);

} // namespace nc
