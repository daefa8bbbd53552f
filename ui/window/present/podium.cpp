#include "ui/window/present/podium.h"

#include "ui/course/slides.h"
#include "ui/text/markup.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/figure_view.h"
#include "ui/window/workspace.h"

#include <QPainter>

namespace nc {

namespace {
constexpr QMarginsF bandMargins(7, 2, 7, 2);
}

class Podium::WordsView : public QWidget {
public:
    using QWidget::QWidget;

    Words words;
    std::optional<Words> card; ///< All that a card will come to say.

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(magnification(), magnification());
        const QRectF room({}, QSizeF(size()) / magnification());
        if (card)
            words.paintCard(painter, theme(), room, *card);
        else
            words.paintBand(painter, theme(), room - bandMargins);
    }
};

Podium::Podium(Session& session, Workspace* workspace)
    : m_workspace(workspace), m_words(new WordsView(this)), m_functions(new FigureView(this))
{
    workspace->setParent(this);
    m_functions->setObjectName("functions");
    connect(&session, &Session::sceneChanged, this, &Podium::refresh);
    connect(&Appearance::instance(), &Appearance::changed, this, &Podium::arrange);
    connect(m_functions, &FigureView::edited, this, [this](const QString&, const Change& change) {
        Draft draft; // A figure edits a draft, so the sum travels in the probe of an empty one.
        change(draft);
        m_explored.point = draft.setup.probe.input(0);
        showFunctions();
    });
    arrange();
}

void Podium::setLecture(const Lecture* lecture)
{
    if (m_lecture)
        disconnect(m_lecture, nullptr, this, nullptr);
    m_lecture = lecture;
    if (lecture) {
        connect(lecture, &Lecture::staged, this, &Podium::stageScene);
        connect(lecture, &Lecture::changed, this, [this] {
            arrange();
            refresh();
        });
    }
    arrange();
}

QString Podium::text() const
{
    const Words& words = m_words->words;
    return markupToPlain(QStringList{words.title, words.text, words.question, words.answer}.join('\n'))
        .simplified();
}

void Podium::stageScene()
{
    const LessonScene& scene = m_lecture->scene();
    arrange();
    if (scene.kind == LessonScene::Kind::Run)
        m_workspace->setFraming(scene.framing);
    if (scene.kind == LessonScene::Kind::Explorer) {
        m_explored = scene;
        showFunctions();
    }
}

void Podium::showFunctions()
{
    const auto setSum = [](Draft& draft, Index, double s) {
        draft.setup.probe.input = Vector::Constant(1, s);
    };
    Figure figure = m_explored.functions.front().isOfLayer() ? explorerFigure(m_explored)
                                                             : explorerFigure(m_explored, setSum);
    for (Plot& plot : figure.plots)
        plot.zoomable = false;
    m_functions->setFigure(std::move(figure));
}

/// The band has room for all that its scene will say, so the figures keep still.
void Podium::arrange()
{
    const LessonScene::Kind kind = m_lecture ? m_lecture->scene().kind : LessonScene::Kind::Run;
    int band = 0;
    if (kind == LessonScene::Kind::Card) {
        band = height();
    } else if (m_lecture) {
        const double room = width() / magnification() - bandMargins.left() - bandMargins.right();
        double tallest = Words{.text = "x\nx"}.heightFor(room);
        for (const Words::Turn turn : Words::turnsOf(m_lecture->scene()))
            tallest = std::max(tallest, Words::of(m_lecture->scene(), turn, false).heightFor(room));
        band = qCeil((tallest + bandMargins.top() + bandMargins.bottom()) * magnification());
    }
    m_words->setGeometry(0, 0, width(), band);
    m_words->setVisible(m_lecture != nullptr);
    for (QWidget* widget : std::array<QWidget*, 2>{m_workspace, m_functions}) {
        if (band < height())
            widget->setGeometry(0, band, width(), height() - band);
    }
    m_workspace->setVisible(kind == LessonScene::Kind::Run);
    m_functions->setVisible(kind == LessonScene::Kind::Explorer);
}

void Podium::refresh()
{
    if (!m_lecture)
        return;
    const LessonScene& scene = m_lecture->scene();
    m_words->words = m_lecture->words();
    if (scene.kind == LessonScene::Kind::Explorer && m_words->words.title.isEmpty())
        m_words->words.title = m_functions->figure().title;
    m_words->card = scene.kind == LessonScene::Kind::Card
                        ? std::optional(Words::of(scene, Words::Turn::Answer, true))
                        : std::nullopt;
    m_words->update();
}

void Podium::resizeEvent(QResizeEvent*)
{
    arrange();
}

} // namespace nc
