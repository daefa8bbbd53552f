#include "ui/figures/export/export.h"

#include "ui/document/text_file.h"
#include "ui/figures/surface.h"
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

namespace nc {

namespace {
constexpr double cmPerInch = 2.54;

QSizeF inchesOf(const Figure& figure, const ExportSettings& settings)
{
    return QSizeF(settings.widthCm,
                  settings.heightCm > 0 ? settings.heightCm : settings.widthCm / figure.aspect) /
           cmPerInch;
}

void drawPage(QPaintDevice& device, Surface::Medium medium, double dotsPerInch, const Figure& figure,
              const ExportSettings& settings)
{
    // The surface's pixel is whatever makes its usual type the size that was asked for.
    const double pixelsPerInch = 72 * TextStyle().size / settings.fontPoints;
    const Theme& theme = Theme::light();
    Surface surface(device, medium, theme, dotsPerInch / pixelsPerInch);
    const QRectF page({}, inchesOf(figure, settings) * pixelsPerInch);
    surface.painter().fillRect(page.adjusted(0, 0, 1, 1), theme.paper);
    QRectF rect = page.adjusted(6, 6, -6, -6);
    if (settings.withTitle) {
        const Typeset title(figure.title, {14, true}, rect.width());
        title.paintAt(surface.painter(), {rect.center().x(), rect.top()}, Qt::AlignTop, theme.ink);
        rect.setTop(rect.top() + title.size().height() + 6);
    }
    surface.draw(figure, rect);
}
} // namespace

ImageFormat formatOf(const QString& path)
{
    const qsizetype index = QStringList{"png", "pdf", "svg"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw Error(Message::tr("%1: the name must end in .png, .pdf or .svg").arg(path.toStdString()));
    return static_cast<ImageFormat>(index);
}

QImage renderImage(const Figure& figure, const ExportSettings& settings)
{
    QImage image((inchesOf(figure, settings) * settings.dpi).toSize(), QImage::Format_RGB32);
    drawPage(image, Surface::Medium::Bitmap, settings.dpi, figure, settings);
    image.setDotsPerMeterX(qRound(settings.dpi * 100 / cmPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray renderFile(const Figure& figure, ImageFormat format, const ExportSettings& settings)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const QSizeF inches = inchesOf(figure, settings);
    if (format == ImageFormat::Png) {
        renderImage(figure, settings).save(&buffer, "PNG");
    } else if (format == ImageFormat::Pdf) {
        QPdfWriter writer(&buffer);
        writer.setCreator("NeuroChalk");
        writer.setTitle(markupToPlain(figure.title));
        writer.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        drawPage(writer, Surface::Medium::Vector, writer.resolution(), figure, settings);
    } else {
        constexpr int resolution = 254; // A unit is a tenth of a millimetre.
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(resolution);
        generator.setSize((inches * resolution).toSize());
        generator.setViewBox(QRect({}, generator.size()));
        // The generator writes its title without escaping it.
        generator.setTitle(markupToPlain(figure.title).toHtmlEscaped());
        generator.setDescription("NeuroChalk");
        drawPage(generator, Surface::Medium::Vector, resolution, figure, settings);
    }
    return buffer.data();
}

void exportFigure(const Figure& figure, const QString& path, const ExportSettings& settings)
{
    writeFile(path, renderFile(figure, formatOf(path), settings));
}

void copyFigure(const Figure& figure, const ExportSettings& settings)
{
    auto* data = new QMimeData;
    data->setImageData(renderImage(figure, settings));
    data->setData("image/svg+xml", renderFile(figure, ImageFormat::Svg, settings));
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace nc
