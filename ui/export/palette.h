#pragma once

#include "ui/plot/theme.h"

#include <QImage>

namespace nc {

/// Up to 255 colours: ramps from the paper to each of the theme's colours for smoothed edges, then the
/// samples' commonest colours, so that flat regions come out exact.
QList<QRgb> paletteFor(const Theme& theme, const std::vector<QImage>& samples);

QImage inPalette(const QImage& image, const QList<QRgb>& palette);

} // namespace nc
