#pragma once

#include "ui/figures/figure.h"

#include <QImage>

namespace nc {

enum class ImageFormat { Png, Pdf, Svg };

struct ExportSettings {
    double widthCm = 16;
    double heightCm = 0; ///< 0 follows the figure's own shape.
    int dpi = 300;
    double fontPoints = 10;
    bool withTitle = false;
};

/// By the file's extension. Throws an Error that lists the formats.
ImageFormat formatOf(const QString& path);

/// These draw the figure afresh, in the light theme.
QImage renderImage(const Figure& figure, const ExportSettings& settings = {});
QByteArray renderFile(const Figure& figure, ImageFormat format, const ExportSettings& settings = {});

/// Atomically, in the format that the extension names. Throws an Error that says why it failed.
void exportFigure(const Figure& figure, const QString& path, const ExportSettings& settings = {});

/// As a bitmap and as SVG, for whichever the other program takes.
void copyFigure(const Figure& figure, const ExportSettings& settings = {});

} // namespace nc
