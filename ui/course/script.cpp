#include "ui/course/script.h"

#include "core/learning/rule.h"
#include "core/training/trainer.h"
#include "ui/layout/arrangement.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
bool hasPanel(const std::vector<std::string>& panels, const std::string& panel)
{
    return std::ranges::count(panels, panel) > 0;
}

/// Where the run stops by itself, or as far as it gets in a moment.
Step endOf(const Run& run)
{
    Trainer trainer(run);
    trainer.advanceTo(25 * trainer.stepsInSlice(), Trainer::Stops::Obey);
    return trainer.state().progress.step;
}

/// The panels of an experiment that its lesson does not hide.
std::vector<std::string> panelsToPresent(const Experiment& experiment)
{
    const Scene start = sceneAt(experiment, 0);
    std::vector<std::string> panels = panelsShown(start);
    std::erase_if(panels, [&](const std::string& panel) {
        return panel == "side" || hasPanel(experiment.notes.hidden, panel);
    });
    if (!panels.empty() && isWide(panels.front(), start)) // A slide has no room beside it or under it.
        panels.resize(1);
    return panels.empty() ? std::vector<std::string>{"main"} : panels;
}

} // namespace

LessonScene openingOf(const Experiment& experiment)
{
    const Notes& notes = experiment.notes;
    LessonScene opening{
        .text = notes.text, .question = notes.question, .answer = notes.answer, .view = experiment.view};
    std::vector<std::string>& panels = opening.view->panels = panelsToPresent(experiment);
    // Arithmetic that is part of the point is gone through. Otherwise it would only give the answer away.
    opening.goesByPhases = std::ranges::find(panels, "arithmetic") <
                           panels.begin() + std::min<std::ptrdiff_t>(3, std::ssize(panels));
    if (!opening.goesByPhases)
        std::erase(panels, "arithmetic");
    return opening;
}

bool isAuthored(const Notes& notes)
{
    return std::ranges::any_of(notes.scenes, [](const LessonScene& scene) {
        return scene.view || scene.kind != LessonScene::Kind::Run;
    });
}

LessonScene completed(LessonScene scene, const Experiment& experiment)
{
    if (scene.title.in("").empty() && scene.kind == LessonScene::Kind::Run)
        scene.title = experiment.notes.title;
    if (scene.kind != LessonScene::Kind::Run)
        return scene;
    if (!scene.run)
        scene.run = experiment.run;
    if (!scene.view) { // A stop is about where the run has come to, and not about its next step.
        scene.view = experiment.view;
        scene.view->panels = panelsToPresent(experiment);
        if (scene.view->panels.size() > 1)
            std::erase(scene.view->panels, "arithmetic");
    }
    if (scene.view->panels.empty())
        scene.view->panels = panelsToPresent({*scene.run, {}, *scene.view});
    if (std::vector<std::string>& panels = scene.view->panels;
        scene.goesByPhases && std::ranges::find(panels, "arithmetic") - panels.begin() >=
                                  std::min<std::ptrdiff_t>(3, std::ssize(panels)))
        putAt(panels, "arithmetic", 1);
    return scene;
}

std::vector<LessonScene> scriptOf(const Experiment& experiment)
{
    std::vector<LessonScene> script;
    std::ranges::copy_if(experiment.notes.scenes, std::back_inserter(script), &LessonScene::canBeShown);
    if (script.empty() || !isAuthored(experiment.notes)) {
        script.insert(script.begin(), openingOf(experiment));
        const Setup& setup = *experiment.run.start;
        const Step end = setup.learns() || setup.network.hasDelays() ? endOf(experiment.run) : 0;
        if (end > std::ranges::max(script, {}, &LessonScene::step).step)
            script.push_back({.step = end});
    }
    for (LessonScene& scene : script)
        scene = completed(std::move(scene), experiment);
    return script;
}

void addTitleCard(std::vector<LessonScene>& script, const Localised& title)
{
    if (!localised(title).isEmpty() && script.front().kind != LessonScene::Kind::Card)
        script.insert(script.begin(), {.kind = LessonScene::Kind::Card, .title = title});
}

std::size_t placeForScene(const std::vector<LessonScene>& scenes, Step step)
{
    // Last, but for the stops that come later in the run.
    std::size_t place = scenes.size();
    while (place > 0 && scenes[place - 1].kind == LessonScene::Kind::Run && !scenes[place - 1].view &&
           !scenes[place - 1].isOutdated && scenes[place - 1].step > step)
        --place;
    return place;
}

Scene sceneOf(const LessonScene& scene, std::shared_ptr<const Snapshot> snapshot, bool reveals)
{
    Scene shown{.snapshot = std::move(snapshot),
                .view = scene.view.value_or(View()),
                .phase = !reveals && (scene.goesByPhases || answersByArithmetic(scene)) ? 0
                         : scene.goesByPhases                                           ? Scene::wholeStep
                                                                                        : scene.phase,
                .hidesUpdate = hidesUpdate(scene)};
    shown.selected = selectedIn(scene.framing, shown.network());
    return shown;
}

bool hidesUpdate(const LessonScene& scene)
{
    return !scene.view || !hasPanel(scene.view->panels, "arithmetic");
}

bool answersByArithmetic(const LessonScene& scene)
{
    return !scene.question.in("").empty() && !scene.goesByPhases && !hidesUpdate(scene) && scene.phase != 0;
}

std::optional<NeuronId> selectedIn(const Framing& framing, const Network& network)
{
    if (!framing.selected)
        return std::nullopt;
    const NeuronId neuron{network.layerNamed(framing.selected->layer), framing.selected->index};
    return network.contains(neuron) ? std::optional(neuron) : std::nullopt;
}

std::optional<QRectF> zoomIn(const Framing& framing, const std::string& panel)
{
    const auto found = framing.zooms.find(panel);
    if (found == framing.zooms.end())
        return std::nullopt;
    const auto [left, low, right, high] = found->second;
    return QRectF(QPointF(left, low), QPointF(right, high));
}

} // namespace nc
