#include "ui/export/page.h"

#include "ui/export/svg.h"
#include "ui/files/text_file.h"
#include "ui/plot/legend.h"
#include "ui/plot/surface.h"
#include "ui/text/markup.h"
#include "ui/text/typesetter.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QWidget>

namespace nc {

namespace {
constexpr double pageMargin = 6;

/// The surface's pixel is whatever makes its usual type the size that was asked for.
double pagePixelsPerInch(const ExportSettings& settings)
{
    return 72 * TextStyle().size / settings.fontPoints;
}

Typeset pageTitle(const Page& page, double width)
{
    return {page.title, {14, true}, width};
}

void drawPage(QPaintDevice& device, Surface::Medium medium, double dotsPerInch, const Page& page,
              const ExportSettings& settings)
{
    const double pixelsPerInch = pagePixelsPerInch(settings);
    const Theme& theme = themeOf(settings);
    Surface surface(device, medium, theme, dotsPerInch / pixelsPerInch);
    const QRectF sheet({}, printedSize(page, settings) * pixelsPerInch);
    if (!settings.transparent)
        surface.painter().fillRect(sheet.adjusted(0, 0, 1, 1), theme.paper);
    QRectF rect = sheet.adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
    if (settings.withTitle) {
        const Typeset title = pageTitle(page, rect.width());
        title.paintAt(surface.painter(), {rect.center().x(), rect.top()}, Qt::AlignTop, theme.ink);
        rect.setTop(rect.top() + title.size().height() + pageMargin);
    }
    page.draw(surface, rect, settings);
}

/// `draw` is told how many of the device's units make an inch.
QByteArray vectorFile(ImageFormat format, const QString& title, QSizeF inches, const ExportSettings& settings,
                      const std::function<void(QPaintDevice&, double)>& draw)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == ImageFormat::Pdf) {
        QPdfWriter writer(&buffer);
        preparePdf(writer, title, inches);
        draw(writer, writer.resolution());
        return buffer.data();
    }
    constexpr int resolution = 254; // A unit is a tenth of a millimetre.
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(resolution);
    generator.setSize((inches * resolution).toSize());
    generator.setViewBox(QRect({}, generator.size()));
    generator.setTitle("?");
    generator.setDescription("NeuroChalk");
    draw(generator, resolution);
    const QString generated = QString::fromUtf8(buffer.data());
    return mendedSvg(settings.editableText ? generated : withOutlinedText(generated), markupToPlain(title));
}
} // namespace

Page::Page(Figure figure) : title(figure.title), tikz(figure.tikz)
{
    const auto shared = std::make_shared<const Figure>(std::move(figure));
    heightFor = [shared](double width) {
        if (shared->plots.empty())
            return shared->heightFor ? shared->heightFor(width) : width / shared->aspect;
        // Axes, legend and caption take the same room at any size, and must not squeeze out a small figure.
        const double words = Legend(shared->legend, width, shared->unusedLegend).size().height() +
                             Typeset(shared->caption, {12}, width).size().height();
        return std::max(width / shared->aspect, 0.7 * width / shared->aspect + words + 45);
    };
    draw = [shared](Surface& surface, const QRectF& rect, const ExportSettings& settings) {
        if (settings.withLegend) {
            surface.draw(*shared, rect);
            return;
        }
        Figure bare = *shared;
        bare.legend.clear();
        bare.unusedLegend.clear();
        surface.draw(bare, rect);
    };
}

ImageFormat formatOf(const QString& path)
{
    const qsizetype index =
        QStringList{"png", "pdf", "svg", "tikz"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw Error(Message::tr("%1: the name must end in .png, .pdf or .svg").arg(path.toStdString()));
    return static_cast<ImageFormat>(index);
}

QSizeF printedSize(const Page& page, const ExportSettings& settings)
{
    const double inches = settings.widthCm / cmPerInch;
    if (settings.heightCm > 0)
        return {inches, settings.heightCm / cmPerInch};
    const double width = std::max(inches * pagePixelsPerInch(settings) - 2 * pageMargin, 1.0);
    const double title = settings.withTitle ? pageTitle(page, width).size().height() + pageMargin : 0;
    return {inches, (page.heightFor(width) + title + 2 * pageMargin) / pagePixelsPerInch(settings)};
}

QImage renderImage(const Page& page, const ExportSettings& settings)
{
    const QSizeF size = printedSize(page, settings) * settings.dpi;
    if (size.width() * size.height() > 100e6 || std::max(size.width(), size.height()) > 30'000) {
        throw Error(
            Message::tr("The picture would be %1 × %2 pixels, but the limits are 30,000 a side and 100 "
                        "million in all: lower the size or the dpi.")
                .arg(qRound64(size.width()))
                .arg(qRound64(size.height())));
    }
    QImage image(size.toSize().expandedTo({1, 1}),
                 settings.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw Error(Message::tr("There is not enough memory for the picture: lower the size or the dpi."));
    image.fill(settings.transparent ? Qt::transparent : Qt::white);
    drawPage(image, Surface::Medium::Bitmap, settings.dpi, page, settings);
    image.setDotsPerMeterX(qRound(100 * settings.pixelsPerCm()));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

void preparePdf(QPdfWriter& writer, const QString& title, QSizeF inches)
{
    writer.setCreator("NeuroChalk");
    writer.setTitle(markupToPlain(title));
    writer.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
}

QByteArray renderFile(const Page& page, ImageFormat format, const ExportSettings& settings)
{
    if (format == ImageFormat::Png)
        return pngOf(renderImage(page, settings));
    if (format == ImageFormat::Tikz) {
        if (!page.tikz)
            throw Error(Message::tr("Only the diagram of a network, at one step, can be written as TikZ."));
        const double pixelsPerInch = pagePixelsPerInch(settings);
        return page
            .tikz(printedSize(page, settings) * pixelsPerInch - 2 * QSizeF(pageMargin, pageMargin),
                  72 / pixelsPerInch)
            .toUtf8();
    }
    return vectorFile(format, page.title, printedSize(page, settings), settings,
                      [&](QPaintDevice& device, double resolution) {
                          drawPage(device, Surface::Medium::Vector, resolution, page, settings);
                      });
}

QByteArray renderWidget(QWidget& widget, ImageFormat format, const ExportSettings& settings)
{
    constexpr double pixelsPerInch = 96;
    return vectorFile(format, "NeuroChalk", QSizeF(widget.size()) / pixelsPerInch, settings,
                      [&](QPaintDevice& device, double resolution) {
                          QPainter painter(&device);
                          painter.scale(resolution / pixelsPerInch, resolution / pixelsPerInch);
                          widget.render(&painter);
                      });
}

void exportFigure(const Page& page, const QString& path, const ExportSettings& settings)
{
    writeFile(path, renderFile(page, formatOf(path), settings));
}

void copyFigure(const Page& page, const ExportSettings& settings)
{
    auto data = std::make_unique<QMimeData>();
    data->setImageData(renderImage(page, settings));
    data->setData("image/svg+xml", renderFile(page, ImageFormat::Svg, settings));
    QGuiApplication::clipboard()->setMimeData(data.release());
}

} // namespace nc
