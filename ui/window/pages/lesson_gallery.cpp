#include "ui/window/pages/lesson_gallery.h"

#include "ui/course/syllabus.h"
#include "ui/figures/catalogue.h"
#include "ui/files/lessons.h"
#include "ui/plot/surface.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/markup_label.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace nc {

namespace {
constexpr QSize lessonTileSize(208, 186);
constexpr QRect thumbnailRect(8, 8, 192, 128);

QImage thumbnailOf(const Scene& scene, double pixelRatio)
{
    QImage image(thumbnailRect.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(theme().paper);
    const FigureKind* kind = figureFor(FigureKind::Place::Main, scene);
    if (!kind)
        return image;
    Figure figure = buildFigure(*kind, scene);
    figure.caption.clear();
    figure.legend.clear();
    for (Plot& plot : figure.plots) {
        plot.title.clear();
        plot.x.label = plot.y.label = {};
        plot.x.hidden = plot.y.hidden = true;
        std::erase_if(plot.marks, [](const Mark& mark) { return std::holds_alternative<Label>(mark); });
    }
    const double scale = figure.drawing ? 0.4 : 0.6;
    Surface(image, Surface::Medium::Bitmap, theme(), scale * pixelRatio)
        .draw(figure, {QPointF(), QSizeF(thumbnailRect.size()) / scale});
    return image;
}
} // namespace

class LessonGallery::Tile : public QAbstractButton {
public:
    Tile(LessonGallery& gallery, const SyllabusEntry& entry, int number)
        : id(entry.id), m_gallery(gallery),
          m_title(QString("\\a{%1}  ").arg(number) + localised(entry.notes.title), {13, true},
                  thumbnailRect.width() - 4)
    {
        setObjectName(QString::fromStdString(id));
        setAccessibleName(markupToPlain(localised(entry.notes.title)));
        setToolTip(asTip(markupToPlain(localised(entry.notes.text))));
        setFixedSize(lessonTileSize);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        connect(&Appearance::instance(), &Appearance::changed, this, [this] { m_picture = {}; });
    }
    QSize sizeHint() const override { return lessonTileSize; }

    const std::string id;
    Scene scene;

private:
    void paintEvent(QPaintEvent*) override
    {
        if (!scene.snapshot)
            QTimer::singleShot(0, &m_gallery, &LessonGallery::askForThumbnail);
        else if (m_picture.isNull())
            m_picture = thumbnailOf(scene, devicePixelRatioF());
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(
            QPen(hasFocus() || underMouse() ? theme()(Colour::Positive) : theme().faint, hasFocus() ? 2 : 1));
        painter.setBrush(theme().paper);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        painter.drawImage(thumbnailRect, m_picture);
        m_title.paint(painter, thumbnailRect.bottomLeft() + QPoint(3, 7), theme().ink, theme().muted);
    }
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
            m_gallery.moveFocus(*this, event->key());
        else
            QAbstractButton::keyPressEvent(event);
    }

    LessonGallery& m_gallery;
    Typeset m_title;
    QImage m_picture;
};

LessonGallery::LessonGallery(MainWindow& window)
    : CoursePage(window, markup(Message::tr("Lessons"))), m_worker([this] {
          QMetaObject::invokeMethod(this, &LessonGallery::takeThumbnail, Qt::QueuedConnection);
      })
{
    Session& session = window.session();
    FlowLayout* row = nullptr;
    QString chapter;
    for (const SyllabusEntry& entry : syllabus()) {
        if (const QString name = localised(entry.notes.chapter);
            std::exchange(chapter, name) != name || !row) {
            body().addSpacing(8);
            body().addWidget(new MarkupLabel(chapter, {15, true}));
            body().addLayout(row = new FlowLayout);
            row->setSpacing(10);
        }
        auto* tile = new Tile(*this, entry, static_cast<int>(m_tiles.size()) + 1);
        connect(tile, &Tile::clicked, this, [&session, &entry] { showLesson(session, entry.id); });
        row->addWidget(tile);
        m_tiles.push_back(tile);
    }
    body().addStretch(1);
    Tile* present = m_tiles.at(std::max(lessonIndex(session), 0));
    setFocusProxy(present);
    QTimer::singleShot(0, this, [this, present] { scroller().ensureWidgetVisible(present); });
}

void LessonGallery::askForThumbnail()
{
    const auto wanting = std::ranges::find_if(
        m_tiles, [](const Tile* tile) { return !tile->scene.snapshot && !tile->visibleRegion().isEmpty(); });
    if (m_awaited || wanting == m_tiles.end())
        return;
    m_awaited = *wanting;
    const Experiment experiment = openLesson(m_awaited->id);
    m_awaited->scene.view = experiment.view;
    m_worker.send({.run = experiment.run, .playFor = 20'000});
}

void LessonGallery::takeThumbnail()
{
    m_awaited->scene.snapshot = m_worker.waitForReply().snapshot;
    m_awaited->scene.isRacing = true;
    std::exchange(m_awaited, nullptr)->update();
    QTimer::singleShot(0, this, &LessonGallery::askForThumbnail);
}

void LessonGallery::moveFocus(const Tile& from, int key)
{
    const int by = key == Qt::Key_Right || key == Qt::Key_Down ? 1 : -1;
    const bool changesRow = key == Qt::Key_Up || key == Qt::Key_Down;
    Tile* best = nullptr;
    for (auto i = std::ranges::find(m_tiles, &from) - m_tiles.begin() + by; i >= 0 && i < std::ssize(m_tiles);
         i += by) {
        Tile* tile = m_tiles[i];
        if (changesRow && tile->y() == from.y())
            continue;
        if (best && (!changesRow || tile->y() != best->y()))
            break;
        if (!best || std::abs(tile->x() - from.x()) < std::abs(best->x() - from.x()))
            best = tile;
    }
    if (best) {
        best->setFocus();
        scroller().ensureWidgetVisible(best);
    }
}

} // namespace nc
