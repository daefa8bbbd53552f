#pragma once

#include "ui/session/scene.h"

namespace nc {

/// The room that a scene is laid out for: a wide screen, at the type size of a hall.
inline constexpr QSizeF slideSize(853, 480);

/// The scenes that an experiment is presented in, each with its title, run and view. Unless its author has
/// made a beginning, one is made from its notes; and with no stop to play to, it plays to its end.
std::vector<LessonScene> scriptOf(const Experiment& experiment);
/// One of its scenes likewise.
LessonScene completed(LessonScene scene, const Experiment& experiment);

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
