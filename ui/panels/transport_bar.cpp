#include "ui/panels/transport_bar.h"

#include "core/learning/rule.h"
#include "core/rules/gradient/topology.h"
#include "ui/course/words.h"
#include "ui/panels/transport_actions.h"
#include "ui/plot/geometry.h"
#include "ui/session/session.h"
#include "ui/text/translate.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/markup_label.h"
#include "ui/widgets/parameter_field.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace nc {

namespace {
constexpr int speedNotches = 100;
constexpr double slowestSpeed = 0.12;
constexpr double speedDecades = 6;
constexpr Step mostScrubNotches = 10'000;
constexpr Step longestEvenScrub = 200;

double speedAt(int notch)
{
    return notch == speedNotches ? infinity
                                 : slowestSpeed * std::pow(10, speedDecades * notch / speedNotches);
}

/// A long run is spread by logarithms, so that its first steps move the scrubber as plainly as its last
/// epochs.
double shareOfRun(Step step, Step length)
{
    const auto spread = [&](Step some) {
        return length <= longestEvenScrub ? static_cast<double>(some)
                                          : std::log1p(static_cast<double>(some) / 16);
    };
    return spread(step) / spread(length);
}

Step stepOfRun(double share, Step length)
{
    const auto whole = static_cast<double>(length);
    return std::llround(length <= longestEvenScrub ? share * whole
                                                   : 16 * std::expm1(share * std::log1p(whole / 16)));
}

/// A picture over a word, since "phase", "step" and "epoch" have no symbols that everyone knows.
class TransportButton : public QToolButton {
public:
    enum class Symbol { Back, Play, Phase, Step, Epoch };

    TransportButton(QAction* action, Symbol symbol, const Message& word, const Player& player)
        : m_symbol(symbol), m_word(markup(word), {leastType}), m_player(player)
    {
        setDefaultAction(action);
        setAccessibleName(action->text());
        setFocusPolicy(Qt::TabFocus);
        setAutoRepeat(symbol != Symbol::Play);
        keepMagnified(this,
                      {std::max(symbol == Symbol::Play ? 48 : 42, qRound(m_word.size().width()) + 8), 44});
    }

private:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter.setBrush(
            theme()(Colour(Colour::Positive).pale(underMouse() && m_symbol != Symbol::Play ? 0.13 : 0)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.setPen(Qt::NoPen);
        painter.scale(magnification(), magnification());
        const QSizeF usual = QSizeF(size()) / magnification();
        const auto triangle = [&](double left, double width, double half) {
            painter.drawPolygon(QPolygonF({{left, -half}, {left + width, 0}, {left, half}}));
        };
        if (m_symbol == Symbol::Play) {
            painter.translate(usual.width() / 2, usual.height() / 2);
            painter.setBrush(theme()(Colour(Colour::Positive).pale(underMouse() ? 0.85 : 1)));
            painter.drawEllipse(QPointF(), 21, 21);
            painter.setBrush(theme().paper);
            if (m_player.isPlaying())
                painter.drawRects(QList<QRectF>{{-7.5, -9, 5.5, 18}, {2, -9, 5.5, 18}});
            else
                triangle(-6, 17, 10);
            return;
        }
        m_word.paintAt(painter, {usual.width() / 2, usual.height() - 1}, Qt::AlignBottom, theme().muted);
        painter.translate(usual.width() / 2, 15);
        painter.scale(m_symbol == Symbol::Back ? -1 : 1, 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().ink);
        if (m_symbol == Symbol::Phase) {
            triangle(-4, 9, 6);
        } else if (m_symbol == Symbol::Epoch) {
            triangle(-10, 9, 7.5);
            triangle(-2, 9, 7.5);
            painter.drawRect(QRectF(7, -7.5, 2.5, 15));
        } else {
            triangle(-7, 11, 7.5);
            painter.drawRect(QRectF(4.5, -7.5, 2.5, 15));
        }
    }

    Symbol m_symbol;
    Typeset m_word;
    const Player& m_player;
};

QPushButton* pushButtonFor(QAction* action)
{
    auto* button = new QPushButton(action->text());
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

Message speedText(double speed)
{
    if (std::isinf(speed))
        return Message::tr("full speed");
    if (speed < 1)
        return Message::tr("phase by phase");
    return Message::tr("%n step(s) a second", nullptr, std::llround(snapped(speed, roundStep(speed / 20))));
}
} // namespace

TransportBar::TransportBar(Session& session, const TransportActions& actions, QWidget* parent)
    : QFrame(parent), m_session(session),
      m_position(new MarkupLabel({}, {14, true}, Colour::Ink, MarkupLabel::Overflow::Elide)),
      m_scrubber(createSlider(1)), m_speed(createSlider(speedNotches)),
      m_speedText(new MarkupLabel({}, {leastType}, Colour::Muted, MarkupLabel::Overflow::Elide))
{
    setObjectName("bar");
    Player& player = session.player();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 5, 10, 5);
    layout->setSpacing(2);
    layout->addWidget(m_restart = pushButtonFor(actions.restart));
    layout->addSpacing(8);
    using Symbol = TransportButton::Symbol;
    layout->addWidget(new TransportButton(actions.stepBack, Symbol::Back, Message::tr("back"), player));
    layout->addWidget(m_play = new TransportButton(actions.play, Symbol::Play, {}, player));
    layout->addWidget(new TransportButton(actions.phaseForward, Symbol::Phase, Message::tr("phase"), player));
    layout->addWidget(new TransportButton(actions.stepForward, Symbol::Step, Message::tr("step"), player));
    layout->addWidget(new TransportButton(actions.epochForward, Symbol::Epoch, Message::tr("epoch"), player));
    layout->addSpacing(12);
    keepMagnified(m_position, {206, 24});
    keepMagnified(m_speedText, {136, 17});
    layout->addWidget(m_position);

    m_scrubber->setObjectName("scrubber");
    m_scrubber->setAccessibleName(tr("Position in the run"));
    m_scrubber->setToolTip(
        tr("Drag to any step. Dots are the lesson's stops; triangles are edits and changes of stage."));
    layout->addWidget(m_scrubber, 1);
    layout->addSpacing(20);
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("From one phase at a time to as fast as the machine goes"));
    keepMagnified(m_speed, {136, 20});
    auto* pace = new QVBoxLayout;
    pace->setSpacing(0);
    pace->addWidget(m_speed);
    pace->addWidget(m_speedText);
    layout->addLayout(pace);
    layout->addSpacing(14);
    layout->addWidget(m_newWeights = pushButtonFor(actions.newWeights));

    connect(m_scrubber, &QSlider::valueChanged, this, [this](int notch) {
        m_session.player().seek(stepOfRun(1.0 * notch / m_scrubber->maximum(), m_length));
    });
    connect(m_speed, &QSlider::valueChanged, this, [&player](int notch) { player.setSpeed(speedAt(notch)); });
    connect(&Appearance::instance(), &Appearance::changed, this, [this] { resizeEvent(nullptr); });
    connect(&player, &Player::changed, this, &TransportBar::refresh);
    connect(&session.documents(), &Documents::changed, this, &TransportBar::refresh);
    refresh();
}

void TransportBar::refresh()
{
    const Player& player = m_session.player();
    const Snapshot& snapshot = *player.snapshot();
    m_play->update();
    m_position->setMarkup(markup(positionOf(snapshot)));
    m_speedText->setMarkup(markup(speedText(player.speed())));
    if (!m_speed->isSliderDown()) {
        const QSignalBlocker quiet(m_speed);
        m_speed->setValue(
            qRound(std::min(1.0, std::log10(player.speed() / slowestSpeed) / speedDecades) * speedNotches));
    }
    if (m_scrubber->isSliderDown())
        return;

    const Step before = m_length;
    const State& state = *snapshot.state;
    // Where the end is unknown, the limit of epochs is the best guess at it.
    const Step epochsLeft = static_cast<Step>(state.stage().settings["epochs"]) - state.progress.stageEpoch;
    const Step limit = snapshot.step() - state.progress.position + epochsLeft * snapshot.epochLength;
    m_length = std::max({snapshot.end.value_or(limit), snapshot.furthest,
                         player.stops().empty() ? 0 : player.stops().back(), Step{1}});
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setMaximum(static_cast<int>(m_length <= longestEvenScrub ? m_length : mostScrubNotches));
    m_scrubber->setSingleStep(m_length <= longestEvenScrub ? 1 : mostScrubNotches / 50);
    m_scrubber->setValue(qRound(shareOfRun(snapshot.step(), m_length) * m_scrubber->maximum()));

    std::vector<Step> marked;
    marked.reserve(snapshot.run.events.size());
    for (const auto& event : snapshot.run.events)
        marked.push_back(event->step);
    for (const Milestone& milestone : milestones(state))
        marked.push_back(milestone.step);
    for (std::size_t i = 1; i < snapshot.history.size(); ++i) {
        if (snapshot.history[i]->stage != snapshot.history[i - 1]->stage)
            marked.push_back(snapshot.history[i]->step);
    }
    const bool haveStopsMoved = std::exchange(m_stops, player.stops()) != player.stops();
    if (std::exchange(m_marked, marked) != marked || haveStopsMoved || before != m_length)
        update();
}

/// What a narrow window has no room for is still in the Run menu.
void TransportBar::resizeEvent(QResizeEvent*)
{
    const double room = width() / magnification();
    m_newWeights->setVisible(room > 930);
    m_restart->setVisible(room > 820);
    m_speed->setVisible(room > 700);
    m_speedText->setVisible(room > 700);
}

void TransportBar::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    const QRectF groove = m_scrubber->geometry().adjusted(8, 0, -8, 0);
    for (const Step step : m_stops)
        painter.drawEllipse(
            QPointF(groove.left() + groove.width() * shareOfRun(step, m_length), groove.center().y() + 14),
            3.5, 3.5);
    for (const Step step : m_marked) {
        const QPointF tip(groove.left() + groove.width() * shareOfRun(step, m_length),
                          groove.center().y() - 9);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-4, -7), tip + QPointF(4, -7)}));
    }
}

} // namespace nc
