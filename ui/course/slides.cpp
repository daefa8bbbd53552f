#include "ui/course/slides.h"

#include "ui/course/words.h"
#include "ui/export/page.h"
#include "ui/export/winding.h"
#include "ui/figures/activation/activation_figure.h"
#include "ui/figures/general/arithmetic.h"
#include "ui/layout/arrangement.h"
#include "ui/layout/panes.h"
#include "ui/plot/surface.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace nc {

namespace {
void drawPanels(Surface& surface, const Theme& theme, const LessonScene& scene, Scene shown,
                const QRectF& room)
{
    const Pane pane = scene.framing.enlarged.empty()
                          ? layoutOf(shown.view.panels, {}, shown, room.size(), false)
                          : Pane{scene.framing.enlarged};
    for (const auto& [panel, place] : placed(pane, room.size()).panels) {
        const FigureKind* kind = figureIn(panel, shown);
        if (!kind)
            continue;
        shown.zoom = zoomIn(scene.framing, panel);
        const Figure figure = buildFigure(*kind, shown);
        const QRectF rect = place.translated(room.topLeft());
        QPainter& painter = surface.painter();
        painter.setPen(QPen(theme.faint, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect, 6, 6);
        const Typeset title = elided(figure.title, {13, true}, rect.width() - 20);
        title.paintAt(painter, rect.topLeft() + QPointF(10, 13), Qt::AlignLeft, theme.ink);
        if (const Typeset reading(escaped(figure.reading.toStdString()), {leastType});
            title.size().width() + reading.size().width() < rect.width() - 32)
            reading.paintAt(painter, rect.topRight() + QPointF(-10, 13), Qt::AlignRight, theme.muted);
        surface.draw(figure, rect.adjusted(6, 25, -6, -5));
    }
}

/// A page cannot scroll, so long arithmetic follows its scene on a page of its own.
std::vector<LessonScene> pagesOf(const LessonScene& scene, const std::shared_ptr<const Snapshot>& snapshot,
                                 bool withAnswers)
{
    constexpr double tallestBeside = 220;
    if (!snapshot || hidesUpdate(scene) || scene.view->panels.size() < 2 || !scene.framing.enlarged.empty() ||
        Arithmetic::heightFor(sceneOf(scene, snapshot, true), slideSize.width() - 30) < tallestBeside)
        return {scene};
    std::vector pages(withAnswers ? 2 : 1, scene);
    std::erase(pages[0].view->panels, "arithmetic");
    if (withAnswers) {
        pages[1].text = pages[1].question = pages[1].answer = {};
        pages[1].framing.enlarged = "arithmetic";
    }
    return pages;
}
} // namespace

Figure explorerFigure(const LessonScene& scene, const std::function<void(Draft&, Index, double)>& setSum)
{
    Figure figure = activationFigure(
        scene.functions, {.zoom = zoomIn(scene.framing, "main"), .point = scene.point, .setSum = setSum});
    figure.columns = 2;
    if (!figure.reading.isEmpty())
        figure.caption += (figure.caption.isEmpty() ? "" : "\n") + escaped(figure.reading.toStdString());
    return figure;
}

void drawSlide(Surface& surface, const Theme& theme, const LessonScene& scene,
               const std::shared_ptr<const Snapshot>& snapshot, bool withAnswers)
{
    const QRectF sheet({}, slideSize);
    surface.painter().fillRect(sheet.adjusted(0, 0, 1, 1), theme.paper);
    Words words = Words::of(scene, withAnswers ? Words::Turn::Answer : Words::Turn::Question, true);
    if (scene.kind == LessonScene::Kind::Card) {
        words.paintCard(surface.painter(), theme, sheet, words);
        return;
    }
    const std::optional<Figure> explored =
        scene.kind == LessonScene::Kind::Explorer ? std::optional(explorerFigure(scene)) : std::nullopt;
    words.title = words.title.isEmpty() && explored ? explored->title : words.title;
    words.corner = explored ? QString() : markup(positionOf(*snapshot));
    QRectF band = sheet.adjusted(14, 8, -14, 0);
    band.setHeight(words.heightFor(band.width()));
    words.paintBand(surface.painter(), theme, band);
    const QRectF room(QPointF(8, band.bottom() + 3), sheet.bottomRight() - QPointF(8, 8));
    if (explored)
        surface.draw(*explored, room);
    else
        drawPanels(surface, theme, scene, sceneOf(scene, snapshot, withAnswers), room);
}

QImage slideImage(const LessonScene& scene, const std::shared_ptr<const Snapshot>& snapshot,
                  const Theme& theme, int width)
{
    const double scale = width / slideSize.width();
    QImage image((slideSize * scale).toSize(), QImage::Format_RGB32);
    {
        Surface surface(image, Surface::Medium::Bitmap, theme, scale);
        drawSlide(surface, theme, scene, snapshot, true);
    }
    return image;
}

Task<QByteArray> slidesPdf(Course course, bool withAnswers, bool greyscale)
{
    constexpr double pixelsPerInch = 85.3;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    const bool hasTitle = !localised(course.title).isEmpty();
    preparePdf(writer, localised(hasTitle ? course.title : course.entries.front().notes.title),
               slideSize / pixelsPerInch);
    const Theme& theme = themeOf({.greyscale = greyscale});
    std::optional<Surface> surface(std::in_place, writer, Surface::Medium::Vector, theme,
                                   writer.resolution() / pixelsPerInch);
    Index pages = 0;
    for (Index done = 0; const Course::Entry& entry : course.entries) {
        std::vector<LessonScene> script = scriptOf(entry.load());
        if (pages == 0)
            addTitleCard(script, course.title);
        Timeline timeline;
        for (const LessonScene& scene : script) {
            std::shared_ptr<const Snapshot> snapshot;
            if (scene.run) {
                timeline.setRun(*scene.run);
                for (bool goesOn = true; goesOn;) {
                    goesOn = wind(timeline, scene.step);
                    co_yield TaskProgress{done, std::ssize(course.entries)};
                }
                snapshot = std::make_shared<const Snapshot>(
                    timeline.snapshot(selectedIn(scene.framing, timeline.state().network())));
            }
            for (const LessonScene& page : pagesOf(scene, snapshot, withAnswers)) {
                if (pages++ > 0)
                    writer.newPage();
                drawSlide(*surface, theme, page, snapshot, withAnswers);
            }
        }
        ++done;
    }
    surface.reset();
    co_return buffer.data();
}

} // namespace nc
