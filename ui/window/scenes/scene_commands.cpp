#include "ui/window/scenes/scene_commands.h"

#include "core/experiment/review.h"
#include "core/experiment/traits.h"
#include "ui/course/script.h"
#include "ui/explorer/explorer.h"
#include "ui/text/translate.h"
#include "ui/window/activation_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/scenes/scene_editor.h"
#include "ui/window/workspace.h"

namespace nc {

SceneCommands::SceneCommands(MainWindow& window) : QObject(&window), m_window(window) {}

LessonScene SceneCommands::screenAsScene() const
{
    if (const auto* explorer = qobject_cast<ActivationExplorer*>(m_window.page()))
        return explorer->scene();
    Session& session = m_window.session();
    session.player().pause();
    session.player().sync();
    const Scene& shown = session.scene();
    LessonScene scene{.step = session.player().target(),
                      .run = shown.snapshot->run,
                      .view = shown.view,
                      .framing = m_window.workspace().framing(),
                      .phase = shown.phase};
    // With those that only lack room, as the strip of scenes itself may take it.
    scene.view->panels = m_window.workspace().wantedPanels();
    return scene;
}

/// Scenes that are kept stand for themselves, so the opening that the notes would make joins the first of
/// them.
void SceneCommands::add(std::size_t index, LessonScene scene)
{
    Session& session = m_window.session();
    const Experiment& experiment = session.document().experiment();
    if (!isAuthored(experiment.notes) && !session.document().hasStaleNotes() &&
        !localised(experiment.notes.text).isEmpty()) {
        const LessonScene opening = completed(openingOf(experiment), experiment);
        if (scene.run && scene.step == 0) {
            std::tie(scene.text, scene.question, scene.answer) =
                std::tie(opening.text, opening.question, opening.answer);
        } else {
            session.edit(tr("Edit a scene"), [opening](Draft& draft) {
                draft.notes.scenes.insert(draft.notes.scenes.begin(), opening)->title = {};
            });
            index += scene.kind == LessonScene::Kind::Card && index == 0 ? 0 : 1;
        }
    }
    (new SceneEditor(session, index, std::move(scene), &m_window))->open();
    emit chosen(index);
}

void SceneCommands::keepScreen()
{
    LessonScene scene = screenAsScene();
    const Notes& notes = m_window.session().notes();
    const std::size_t index = scene.run ? placeForScene(notes.scenes, scene.step) : notes.scenes.size();
    add(index, std::move(scene));
}

void SceneCommands::addCard()
{
    add(placeForScene(m_window.session().notes().scenes, m_window.session().player().target()),
        {.kind = LessonScene::Kind::Card});
}

void SceneCommands::edit(std::size_t index)
{
    (new SceneEditor(m_window.session(), index, std::nullopt, &m_window))->open();
}

void SceneCommands::show(std::size_t index)
{
    Session& session = m_window.session();
    const Experiment experiment = session.document().experiment();
    const LessonScene& scene = experiment.notes.scenes[index];
    if (scene.kind == LessonScene::Kind::Explorer)
        showExplorer(m_window).showScene(scene, zoomIn(scene.framing, "main"));
    if (scene.kind != LessonScene::Kind::Run)
        return;
    session.adopt(tr("Go to a scene"), scene.run.value_or(experiment.run),
                  scene.view.value_or(experiment.view), scene.step);
    session.player().seek(scene.step, scene.phase);
    m_window.workspace().setFraming(scene.framing);
    if (!scene.canBeShown())
        session.notify(mismatchOf(scene, experiment), Session::Tone::Failure);
}

void SceneCommands::replaceByScreen(std::size_t index)
{
    m_window.session().edit(tr("Edit a scene"), [index, scene = screenAsScene()](Draft& draft) mutable {
        LessonScene& old = draft.notes.scenes[index];
        std::tie(scene.title, scene.text, scene.question, scene.answer, scene.cue, scene.goesByPhases) =
            std::tie(old.title, old.text, old.question, old.answer, old.cue, old.goesByPhases);
        old = scene;
    });
}

void SceneCommands::renew(std::size_t index)
{
    m_window.session().edit(tr("Edit a scene"),
                            [index, run = m_window.session().document().experiment().run](Draft& draft) {
                                LessonScene& scene = draft.notes.scenes[index];
                                scene.isOutdated = false;
                                scene.run = scene.view ? std::optional(run) : std::nullopt;
                            });
}

void SceneCommands::move(std::size_t from, std::size_t to)
{
    m_window.session().edit(tr("Move a scene"), [=](Draft& draft) {
        std::vector<LessonScene>& scenes = draft.notes.scenes;
        const LessonScene scene = scenes[from];
        scenes.erase(scenes.begin() + static_cast<std::ptrdiff_t>(from));
        scenes.insert(scenes.begin() + static_cast<std::ptrdiff_t>(to), scene);
    });
    emit chosen(to);
}

void SceneCommands::remove(std::size_t index)
{
    m_window.session().edit(tr("Remove a scene"), [index](Draft& draft) {
        draft.notes.scenes.erase(draft.notes.scenes.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

QString mismatchOf(const LessonScene& scene, const Experiment& experiment)
{
    if (!scene.isOutdated)
        return {};
    if (!scene.run)
        return plain(Message::tr("The run has changed since this scene was written, so it is skipped. If it "
                                 "still holds, right-click it and say so."));
    const auto setupAtScene = [&](const Run& run) {
        Setup setup = *run.start;
        for (const auto& event : run.events) {
            if (event->plan && event->step <= scene.step)
                setup.plan = *event->plan;
        }
        return setup;
    };
    const Setup own = setupAtScene(*scene.run);
    const Setup now = setupAtScene(experiment.run);
    const std::vector<Trait> present = traitsOf(now.network, now.plan, now.data->dataset());
    std::vector<Message> differences;
    if (!isSameTask(*own.data, *now.data))
        differences.push_back(Message::tr("other data"));
    for (const Trait& trait : traitsOf(own.network, own.plan, own.data->dataset())) {
        if (std::ranges::none_of(present, [&](const Trait& other) {
                return other.key == trait.key && other.value == trait.value;
            }))
            differences.push_back(trait.text);
    }
    differences.resize(std::min<std::size_t>(differences.size(), 4));
    return plain(
        Message::tr("This scene keeps the run that it was made with, which has %1.")
            .arg(differences.empty() ? Message::tr("other weights or edits") : joined(differences, ", ")));
}

} // namespace nc
