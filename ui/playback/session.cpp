#include "ui/playback/session.h"

#include "core/rules/rule.h"
#include "ui/document/stops.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
bool wasRescaled(const Samples& before, const Samples& after)
{
    return before.dataset().scale == Scale::Standardise && after.dataset().scale == Scale::Standardise &&
           before.dataset().source == after.dataset().source && before.mean().size() == after.mean().size() &&
           !after.mean().isApprox(before.mean());
}
} // namespace

Session::Session() : m_scene{.snapshot = m_player.snapshot()}
{
    connect(&m_player, &Player::changed, this, &Session::updateScene);
    connect(&m_document, &Document::changed, this, [this](Step step) {
        if (m_document.experiment().view.option("speed", 0) != m_scene.view.option("speed", 0))
            takeSpeedFromView();
        m_player.setStops(stopsInForce(m_document));
        m_player.setRun(m_document.experiment().run, step);
        updateScene();
    });
    connect(&m_document, &Document::opened, this, [this] {
        m_player.pause();
        if (m_player.pinned())
            m_player.setPinned(false);
        takeSpeedFromView();
        m_scene.hover = {};
        select(std::nullopt);
    });
}

void Session::takeSpeedFromView()
{
    const double speed = m_document.experiment().view.option("speed", Player::usualSpeed);
    m_player.setSpeed(speed > 1e6 ? infinity : std::max(speed, 0.1));
}

void Session::updateScene()
{
    // Until the worker catches up, the old scene stays whole rather than half new.
    if (m_player.snapshot()->run != m_document.experiment().run)
        return;
    m_scene.snapshot = m_player.snapshot();
    m_scene.pinned = m_player.pinned();
    m_scene.view = m_document.experiment().view;
    m_scene.phase = m_player.phase();
    m_scene.isRacing = m_player.isRacing();
    const auto forgetIfGone = [this](auto& part) {
        if (part && !m_scene.network().contains(*part))
            part.reset();
    };
    forgetIfGone(m_scene.selected);
    forgetIfGone(m_scene.hover.neuron);
    forgetIfGone(m_scene.hover.weight);
    emit sceneChanged();
}

void Session::open(Experiment experiment, const QString& path, const std::string& lessonId)
{
    m_player.pause();
    m_player.sync();
    const QString left = m_document.isModified() ? m_document.name() : QString();
    m_document.open(std::move(experiment), path, lessonId, m_player.snapshot()->step());
    if (!m_document.experiment().run.saved)
        m_player.sync();
    notify(left.isEmpty()
               ? left
               : tr("Your unsaved changes to “%1” were set aside. Undo brings them back.").arg(left));
}

bool Session::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        notify(plain(error.message()), Tone::Failure);
        return false;
    }
}

bool Session::edit(const QString& action, const Change& change)
{
    // Play goes on after the edit, and a standing picture must be exact even if the edit comes to nothing.
    if (m_player.isRacing())
        m_player.syncState();
    else
        m_player.sync();
    const std::shared_ptr<const State> now = m_player.snapshot()->state;
    const Experiment before = m_document.experiment();
    Draft draft{now->setup, before.notes, before.view};
    if (!attempt([&] { change(draft); }))
        return false;
    drawMissingWeights(draft.setup);

    Experiment after{before.run, std::move(draft.notes), std::move(draft.view)};
    if (draft.startsAnew)
        after.run = Run(std::move(draft.setup));
    else if (draft.setup != now->setup)
        after.run = before.run.edited(*now, std::move(draft.setup));
    if (after == before)
        return true;

    const Step step = now->progress.step;
    const bool goesOn = after.run.start == before.run.start;
    const bool dropsEdits = !draft.startsAnew && after.run != before.run && !before.run.events.empty() &&
                            before.run.events.back()->step > step;
    m_document.change(action, std::move(after), step, goesOn ? step : 0, m_isInGesture ? m_gestures : 0);
    m_player.sync();
    if (dropsEdits)
        notify(tr("The run now branches here, without the edits that came later. Undo brings them back."));
    else if (!draft.startsAnew && wasRescaled(now->data(), m_scene.data()))
        notify(
            tr("The columns are standardised, so this edit shifts every sample's scaled values a little."));
    return true;
}

void Session::beginGesture(bool holdsTraining)
{
    ++m_gestures;
    m_isInGesture = true;
    m_player.hold(holdsTraining);
}

void Session::endGesture()
{
    m_isInGesture = false;
    m_player.hold(false);
}

void Session::restartIn(Draft& draft) const
{
    draft.setup = *m_document.experiment().run.restarted(m_scene.state()).start;
    draft.startsAnew = true;
}

void Session::restart()
{
    m_player.pause();
    m_player.sync();
    if (m_document.experiment().run.events.empty()) {
        m_player.seek(0);
        return;
    }
    edit(tr("Restart"), [this](Draft& draft) { restartIn(draft); });
}

void Session::drawNewWeights()
{
    edit(tr("New weights"), [this](Draft& draft) {
        restartIn(draft);
        nc::drawNewWeights(draft.setup);
    });
    const auto isZero = [](const Link& link) { return link.frozen || link.weights.isZero(0); };
    if (m_scene.snapshot->rule().learns && std::ranges::all_of(m_scene.network().links, isZero))
        notify(tr("With these settings learning starts from zero weights. Drag or type others to start "
                  "elsewhere."));
}

bool Session::useData(Dataset dataset, Origin origin)
{
    return edit(tr("Change the data"), [&](Draft& draft) {
        restartIn(draft);
        fitToData(draft.setup, std::move(dataset), origin);
    });
}

void Session::select(std::optional<NeuronId> neuron)
{
    m_scene.selected = neuron;
    m_player.setFocus(neuron);
    updateScene();
}

void Session::setHover(const Hover& hover)
{
    if (std::exchange(m_scene.hover, hover) != hover)
        updateScene();
}

} // namespace nc
