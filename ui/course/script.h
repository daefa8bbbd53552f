#pragma once

#include "ui/session/scene.h"

namespace nc {

/// The room that a scene is laid out for: a wide screen, at the type size of a hall.
inline constexpr QSizeF slideSize(853, 480);

/// The scenes that an experiment is presented in, each with its title, run and view. One that has only
/// stops opens with its notes, and plays to its end.
std::vector<LessonScene> scriptOf(const Experiment& experiment);
/// Whether it has any scene that is more than a stop.
bool isAuthored(const Notes& notes);
/// The scene that its notes make.
LessonScene openingOf(const Experiment& experiment);
/// One of its scenes, with what it takes from the experiment.
LessonScene completed(LessonScene scene, const Experiment& experiment);

/// Puts a course's title before its first script, unless that begins with a card of its own.
void addTitleCard(std::vector<LessonScene>& script, const Localised& title);

/// Where a scene that is kept at this step goes among the others.
std::size_t placeForScene(const std::vector<LessonScene>& scenes, Step step);

/// A scene as figures are built from it. With `reveals`, at its last phase; else at its first.
Scene sceneOf(const LessonScene& scene, std::shared_ptr<const Snapshot> snapshot, bool reveals);
/// Whether the change that is about to be made has no place in it.
bool hidesUpdate(const LessonScene& scene);
/// Whether it asks a question beside solved arithmetic, which must then wait for the answer.
bool answersByArithmetic(const LessonScene& scene);

std::optional<NeuronId> selectedIn(const Framing& framing, const Network& network);
std::optional<QRectF> zoomIn(const Framing& framing, const std::string& panel);

} // namespace nc
