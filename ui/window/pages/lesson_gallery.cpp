#include "ui/window/pages/lesson_gallery.h"

#include "ui/figures/catalogue.h"
#include "ui/plot/surface.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/card.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/markup_label.h"
#include "ui/window/course_commands.h"
#include "ui/window/course_menus.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

namespace nc {

namespace {
constexpr QSize lessonTileSize(208, 186);
constexpr QRect thumbnailRect(8, 8, 192, 128);

QImage thumbnailOf(const Scene& scene, double pixelRatio)
{
    QImage image(thumbnailRect.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(theme().paper);
    const FigureKind* kind = figureFor(FigureKind::Place::Main, scene);
    Figure figure = buildFigure(kind ? *kind : *findById(figureKinds(), "network"), scene);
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

/// Every word must be somewhere in the notes, in the language in use or in English.
bool isFoundBy(const Course::Entry& entry, const QString& search)
{
    const Notes& notes = entry.notes;
    QString all =
        QString::fromStdString(entry.id) + (notes.challenge ? ' ' + LessonGallery::tr("Challenge") : "");
    for (const Localised* text :
         {&notes.title, &notes.chapter, &notes.text, &notes.question, &notes.exercise, &notes.source})
        all += ' ' + localised(*text) + ' ' + QString::fromStdString(text->in("en"));
    for (const LessonScene& scene : notes.scenes)
        all += ' ' + localised(scene.title) + ' ' + localised(scene.text) + ' ' + localised(scene.question);
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}
} // namespace

class LessonGallery::Tile : public QAbstractButton {
public:
    Tile(LessonGallery& gallery, const Syllabus& syllabus, int index)
        : index(index), id(syllabus.lessonId(index)), m_gallery(gallery), m_isDone(syllabus.isDone(index))
    {
        const Course::Entry& entry = syllabus.course().entries[static_cast<std::size_t>(index)];
        const QString title = localised(entry.notes.title);
        m_title = Typeset(QString("\\a{%1}  ").arg(index + 1) + (title.isEmpty() ? escaped(entry.id) : title),
                          {13, true}, thumbnailRect.width() - 4);
        m_hasChallenge = entry.notes.challenge.has_value();
        setObjectName(QString::fromStdString(entry.id));
        setAccessibleDescription(m_isDone ? LessonGallery::tr("Done") : QString());
        setAccessibleName(markupToPlain(localised(entry.notes.title)));
        setToolTip(asTip(markupToPlain(localised(entry.notes.text))));
        setFixedSize(lessonTileSize);
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        connect(&Appearance::instance(), &Appearance::changed, this, [this] { m_picture = {}; });
    }
    QSize sizeHint() const override { return lessonTileSize; }

    const int index;
    const std::string id;

private:
    void paintEvent(QPaintEvent*) override
    {
        if (!m_gallery.m_scenes.contains(id))
            QTimer::singleShot(0, &m_gallery, &LessonGallery::askForThumbnail);
        else if (m_picture.isNull())
            m_picture = thumbnailOf(m_gallery.m_scenes[id], devicePixelRatioF());
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(
            QPen(hasFocus() || underMouse() ? theme()(Colour::Positive) : theme().faint, hasFocus() ? 2 : 1));
        painter.setBrush(theme().paper);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        painter.drawImage(thumbnailRect, m_picture);
        m_title.paint(painter, thumbnailRect.bottomLeft() + QPoint(3, 7), theme().ink, theme().muted,
                      QRectF(rect()));
        if (m_hasChallenge)
            paintBadge(painter, LessonGallery::tr("Challenge"), Qt::AlignLeft, theme().accent);
        if (m_isDone)
            paintBadge(painter, "✓ " + LessonGallery::tr("Done"), Qt::AlignRight, theme()(Colour::Positive));
    }
    static void paintBadge(QPainter& painter, const QString& word, Qt::Alignment side, const QColor& colour)
    {
        const Typeset text(escaped(word.toStdString()), {leastType, true});
        const QRectF rect =
            text.rectAt(QPointF(side == Qt::AlignLeft ? 14 : lessonTileSize.width() - 14, 17), side);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(rect.adjusted(-7, -2, 7, 2), 9, 9);
        text.paint(painter, rect.topLeft(), theme().paper);
    }
    void contextMenuEvent(QContextMenuEvent* event) override
    {
        m_gallery.showMenu(index, event->globalPos());
    }
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
            m_gallery.moveFocus(*this, event->key());
        else if (const QString text = event->text(); !text.isEmpty() && text.front().isLetterOrNumber())
            m_gallery.startSearch(text);
        else
            QAbstractButton::keyPressEvent(event);
    }

    LessonGallery& m_gallery;
    bool m_isDone;
    bool m_hasChallenge = false;
    Typeset m_title;
    QImage m_picture;
};

LessonGallery::LessonGallery(MainWindow& window)
    : CoursePage(window, {}), m_window(window), m_search(new QLineEdit)
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(240);
    addToHeader(m_search);
    QToolButton* course = createButton(tr("Course"), tr("Make a course of your own, or change this one"), {});
    course->setObjectName("link");
    course->setMenu(new QMenu(course));
    course->setPopupMode(QToolButton::InstantPopup);
    fillCourseMenu(*course->menu(), window);
    addToHeader(course);
    auto* notice = new QLabel;
    notice->setObjectName("failure");
    notice->setTextFormat(Qt::PlainText);
    notice->setWordWrap(true);
    notice->hide();
    body().addWidget(notice);
    body().addStretch(1);

    // The window's status line is out of sight.
    connect(&window.session(), &Session::noticed, this, [notice](const QString& text, Session::Tone tone) {
        notice->setText(text);
        notice->setVisible(tone == Session::Tone::Failure);
    });
    connect(&window.session().syllabus(), &Syllabus::changed, this, &LessonGallery::listTiles);
    connect(m_search, &QLineEdit::textChanged, this, &LessonGallery::listTiles);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_tiles.empty())
            m_tiles.front()->click();
    });
    listTiles();
    Tile* present = m_tiles.at(static_cast<std::size_t>(std::max(window.session().lessonIndex(), 0)));
    setFocusProxy(present);
    QTimer::singleShot(0, present, [this, present] { scroller().ensureWidgetVisible(present); });
}

void LessonGallery::listTiles()
{
    Session& session = m_window.session();
    const Course& course = session.syllabus().course();
    setTitle(localised(course.title).isEmpty() ? markup(Message::tr("Lessons")) : localised(course.title));
    setFocusProxy(m_search);
    if (m_list) {
        m_search->setFocus(); // A tile that goes would hand the keyboard to the menu bar.
        m_list->hide();
        m_list->deleteLater();
    }
    m_tiles.clear();
    m_list = new QWidget;
    m_list->setObjectName("clear");
    auto* column = new QVBoxLayout(m_list);
    column->setContentsMargins({});
    FlowLayout* row = nullptr;
    QString chapter;
    for (int index = 0; index < std::ssize(course.entries); ++index) {
        const Course::Entry& entry = course.entries[static_cast<std::size_t>(index)];
        if (!isFoundBy(entry, m_search->text()))
            continue;
        if (const QString name = hasChapters(course) ? localised(entry.notes.chapter) : QString();
            std::exchange(chapter, name) != name || !row) {
            column->addSpacing(8);
            if (!chapter.isEmpty())
                column->addWidget(new MarkupLabel(chapter, {15, true}));
            column->addLayout(row = new FlowLayout);
            row->setSpacing(10);
        }
        auto* tile = new Tile(*this, session.syllabus(), index);
        connect(tile, &Tile::clicked, this, [this, &session, index] {
            session.showLesson(index);
            m_window.showPage(nullptr); // It may have been open already.
        });
        row->addWidget(tile);
        m_tiles.push_back(tile);
    }
    if (m_tiles.empty())
        column->addWidget(
            new MarkupLabel(markup(Message::tr("No lesson has all these words.")), {}, Colour::Muted));
    body().insertWidget(1, m_list);
}

void LessonGallery::startSearch(const QString& text)
{
    m_search->setFocus();
    m_search->insert(text);
}

void LessonGallery::askForThumbnail()
{
    const auto wanting = std::ranges::find_if(m_tiles, [this](const Tile* tile) {
        return !m_scenes.contains(tile->id) && !tile->visibleRegion().isEmpty();
    });
    if (m_previewer.isBusy() || wanting == m_tiles.end())
        return;
    const Experiment experiment =
        m_window.session().syllabus().course().entries[static_cast<std::size_t>((*wanting)->index)].load();
    m_previewer.fetch(
        {.run = experiment.run, .playFor = 20'000},
        [this, id = (*wanting)->id, view = experiment.view](std::shared_ptr<const Snapshot> snapshot) {
            m_scenes[id] = {.snapshot = std::move(snapshot), .view = view, .isRacing = true};
            for (Tile* tile : m_tiles) {
                if (tile->id == id)
                    tile->update();
            }
            askForThumbnail();
        });
}

void LessonGallery::showMenu(int index, QPoint globalAt)
{
    Syllabus& syllabus = m_window.session().syllabus();
    CourseCommands& commands = m_window.courses();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* done = menu->addAction(tr("Done"), this, [this, &syllabus, index](bool isDone) {
        syllabus.setDone(index, isDone);
        listTiles();
    });
    done->setCheckable(true);
    done->setChecked(syllabus.isDone(index));
    if (!syllabus.isBuiltIn()) {
        menu->addSeparator();
        menu->addAction(tr("Move earlier"), [&commands, index] { commands.move(index, index - 1); })
            ->setEnabled(index > 0);
        menu->addAction(tr("Move later"), [&commands, index] { commands.move(index, index + 1); })
            ->setEnabled(index + 1 < syllabus.size());
        menu->addAction(tr("Remove from the course"), [&commands, index] { commands.remove(index); })
            ->setEnabled(syllabus.size() > 1);
    }
    menu->popup(globalAt);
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
