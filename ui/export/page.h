#pragma once

#include "ui/export/settings.h"

#include <QImage>

class QPdfWriter;
class QWidget;

namespace nc {

class Surface;

enum class ImageFormat { Png, Pdf, Svg, Tikz };

/// What goes on one exported page: a figure, or several as panels.
struct Page {
    Page() = default;
    Page(Figure figure);

    QString title;
    /// The height that suits a width, both in pixels at the usual type size.
    std::function<double(double width)> heightFor;
    std::function<void(Surface&, const QRectF&, const ExportSettings&)> draw;
    std::function<QString(QSizeF room, double points)> tikz; ///< As a Figure has it.
};

/// By the file's extension. Throws an Error that lists the formats.
ImageFormat formatOf(const QString& path);

/// In inches.
QSizeF printedSize(const Page& page, const ExportSettings& settings);

/// These draw afresh, whatever the window looks like. They throw an Error if a bitmap would be too large.
QImage renderImage(const Page& page, const ExportSettings& settings = {});
QByteArray renderFile(const Page& page, ImageFormat format, const ExportSettings& settings = {});

/// A widget as it looks, in shapes and text: as PDF or SVG.
QByteArray renderWidget(QWidget& widget, ImageFormat format, const ExportSettings& settings = {});
QByteArray pngOf(const QImage& image);
/// Pages of this many inches, with no margins.
void preparePdf(QPdfWriter& writer, const QString& title, QSizeF inches);

/// Atomically, in the format that the extension names. Throws an Error that says why it failed.
void exportFigure(const Page& page, const QString& path, const ExportSettings& settings = {});

/// As a bitmap and as SVG, for whichever the other program takes.
void copyFigure(const Page& page, const ExportSettings& settings = {});

} // namespace nc
