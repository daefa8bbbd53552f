#include "ui/window/present/console.h"

#include "ui/course/slides.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/scroller.h"

#include <QGridLayout>
#include <QLabel>

namespace nc {

Console::Console(const Lecture& lecture, const QString& keys)
    : m_lecture(lecture), m_place(new MarkupLabel({}, {14, true})), m_cue(new MarkupLabel({}, {14})),
      m_picture(new QLabel)
{
    setWindowTitle(tr("Lecturer's notes"));
    setAttribute(Qt::WA_QuitOnClose, false);
    m_cue->setObjectName("cue");
    m_picture->setObjectName("next");
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->setAlignment(Qt::AlignTop);
    auto* time = new MarkupLabel("0:00", {14, true}, Colour::Muted, MarkupLabel::Overflow::Elide);
    auto* notes = new QWidget;
    notes->setObjectName("clear");
    auto* column = new QVBoxLayout(notes);
    column->setContentsMargins({});
    column->addWidget(m_cue);
    column->addStretch(1);
    auto* heading = new QHBoxLayout;
    heading->addWidget(new MarkupLabel(markup(Message::tr("Next scene")), {14, true}), 1);
    heading->addWidget(time);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 16, 20, 12);
    grid->setSpacing(16);
    grid->addWidget(m_place, 0, 0);
    grid->addLayout(heading, 0, 1);
    grid->addWidget(new Scroller(notes), 1, 0);
    grid->addWidget(m_picture, 1, 1);
    grid->addWidget(new MarkupLabel(escaped(keys.toStdString()), {leastType}, Colour::Muted), 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    resize(1000, 560);

    auto* ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [this, time] {
        const qint64 seconds = m_lecture.secondsTaken();
        time->setMarkup(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
    });
    ticker->start(1000);
    connect(&lecture, &Lecture::changed, this, &Console::refresh);
    refresh();
}

void Console::refresh()
{
    const LessonScene& scene = m_lecture.scene();
    m_place->setMarkup(
        markup(Message::tr("Scene %1 of %2").arg(m_lecture.place().second + 1).arg(m_lecture.sceneCount())) +
        (localised(scene.title).isEmpty() ? "" : " · " + localised(scene.title)));
    QStringList parts{localised(scene.cue).isEmpty() ? localised(scene.text) : localised(scene.cue)};
    for (const auto& [label, text] : {std::pair(Message::tr("Predict:"), localised(scene.question)),
                                      {Message::tr("Answer:"), localised(scene.answer)}}) {
        if (!text.isEmpty())
            parts << "\\b{" + markup(label) + "} " + text;
    }
    m_cue->setMarkup(parts.join("\n\n").trimmed());
    previewNext();
}

void Console::previewNext()
{
    // While the hall watches a run play, the processor is for that.
    if (m_previewer.isBusy() || m_lecture.isPlaying() ||
        std::exchange(m_previewed, m_lecture.place()) == m_lecture.place())
        return;
    m_next = m_lecture.upcoming();
    m_snapshot = nullptr;
    paintNext();
    if (!m_next || !m_next->run)
        return;
    m_previewer.fetch({*m_next->run, m_next->step}, [this](std::shared_ptr<const Snapshot> snapshot) {
        m_snapshot = std::move(snapshot);
        paintNext();
        previewNext();
    });
}

void Console::paintNext()
{
    m_picture->clear();
    if (!m_next || (m_next->run && !m_snapshot))
        return;
    const double width = std::max(100.0, slideSize.scaled(m_picture->size(), Qt::KeepAspectRatio).width());
    QPixmap picture =
        QPixmap::fromImage(slideImage(*m_next, m_snapshot, theme(), qRound(width * devicePixelRatioF())));
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(picture);
}

void Console::resizeEvent(QResizeEvent*)
{
    paintNext();
}

} // namespace nc
