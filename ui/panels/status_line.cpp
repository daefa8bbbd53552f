#include "ui/panels/status_line.h"

#include "ui/editor/network_canvas.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"
#include "ui/text/typesetter.h"
#include "ui/widgets/appearance.h"

#include <QPainter>

namespace nc {

StatusLine::StatusLine(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_noticeTimer.setSingleShot(true);
    connect(&m_noticeTimer, &QTimer::timeout, this, &StatusLine::dismissNotice);
    connect(&session, &Session::noticed, this, [this](const QString& text, Session::Tone tone) {
        m_notice = text;
        m_tone = tone;
        // A failure stays until the user does something else.
        if (tone == Session::Tone::Failure)
            m_noticeTimer.stop();
        else
            m_noticeTimer.start(4000 + 50 * static_cast<int>(text.size()));
        refresh();
    });
    connect(&session.documents(), &Documents::changed, this, &StatusLine::dismissNotice);
    connect(&session, &Session::sceneChanged, this, [this, step = Step{0}]() mutable {
        const Step now = m_session.scene().snapshot->step();
        const bool hasStopped = m_session.scene().state().progress.stop != Stop::None ||
                                std::ranges::binary_search(m_session.player().stops(), now);
        if (std::exchange(step, now) != now && hasStopped)
            m_notice.clear();
        refresh();
    });
    connect(&Appearance::instance(), &Appearance::changed, this, &QWidget::updateGeometry);
    refresh();
}

QSize StatusLine::sizeHint() const
{
    // Room for a stop is kept all through a lesson, so that the figures do not jump.
    return {400, qRound((m_hasStops ? 46 : 34) * magnification())};
}

void StatusLine::dismissNotice()
{
    m_notice.clear();
    refresh();
}

void StatusLine::mousePressEvent(QMouseEvent*)
{
    dismissNotice();
}

void StatusLine::refresh()
{
    const Snapshot& snapshot = *m_session.scene().snapshot;
    QString text;
    Colour::Role role = Colour::Accent;
    const auto& stops = m_session.notes().scenes;
    if (std::exchange(m_hasStops, !stops.empty()) != !stops.empty())
        updateGeometry();
    const auto stop = std::ranges::find_if(stops, [&](const LessonScene& each) {
        return each.kind == LessonScene::Kind::Run && each.step == snapshot.step() && !each.isOutdated &&
               !localised(each.text).isEmpty();
    });
    const bool isAtStop =
        stop != stops.end() && std::ranges::binary_search(m_session.player().stops(), stop->step);
    m_isAtStop = isAtStop && m_notice.isEmpty() && !snapshot.problem;
    const QString firstStep = snapshot.problem ? firstStepsHint(snapshot.network()) : QString();
    if (m_isAtStop) {
        text = localised(stop->text);
        if (const Message why = verdict(*snapshot.state, *snapshot.evaluation); !why.empty())
            text += "   " + markup(why);
    } else if (!m_notice.isEmpty()) {
        text = escaped(m_notice.toStdString());
        role = m_tone == Session::Tone::Failure ? Colour::Alarm : Colour::Positive;
        if (snapshot.problem && m_tone != Session::Tone::Failure) {
            text = markup(snapshot.problem->message) + "   " + text;
            role = Colour::Negative;
        }
    } else if (!firstStep.isEmpty()) {
        text = escaped(firstStep.toStdString());
        role = Colour::Positive;
    } else if (snapshot.problem) {
        text = markup(snapshot.problem->message);
        // One who only draws a figure lacks nothing.
        const Scene& scene = m_session.scene();
        role = scene.data().size() == 0 && !scene.view.positions.empty() ? Colour::Muted : Colour::Negative;
    } else {
        std::vector<Message> sentences = remarks(snapshot);
        if (const Message why = verdict(*snapshot.state, *snapshot.evaluation); !why.empty())
            sentences.insert(sentences.begin(), why);
        text = markup(joined(sentences, " "));
    }
    if (text.isEmpty()) {
        text =
            markup(Message::tr("Space plays and pauses.   ← → move a step,  Shift a phase,  Ctrl an epoch.   "
                               "Drag anything in the plot; click a weight to type it."));
        role = Colour::Muted;
    }
    if (text == m_markup && role == m_colourRole)
        return;
    m_markup = text;
    m_colourRole = role;
    setAccessibleName(markupToPlain(text));
    setToolTip(role == Colour::Muted ? QString() : asTip(accessibleName()));
    update();
}

void StatusLine::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Colour colour(static_cast<Colour::Role>(m_colourRole));
    const bool isHint = colour.role == Colour::Muted;
    if (!isHint) {
        painter.setPen(QPen(theme()(colour.pale(0.45)), 1));
        painter.setBrush(theme()(colour.pale(m_isAtStop ? 1 : 0.11)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    }
    painter.scale(magnification(), magnification());
    const QSizeF room = QSizeF(size()) / magnification() - QSizeF(28, 0);
    Typeset text;
    for (int size = isHint ? 12 : m_isAtStop ? 16 : 14; size >= leastType; --size) {
        text = Typeset(m_markup, {1.0 * size}, room.width());
        if (text.size().height() <= room.height())
            break;
    }
    if (text.size().height() > room.height())
        text = elided(m_markup, {leastType}, room.width());
    text.paintAt(painter, {14, room.height() / 2}, Qt::AlignLeft,
                 m_isAtStop ? theme().paper
                 : isHint   ? theme().muted
                            : theme().ink);
}

} // namespace nc
