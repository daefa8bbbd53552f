#pragma once

#include "ui/window/pages/notes_dialog.h"

namespace nc {

/// Edits the words of one scene.
class SceneEditor : public NotesDialog {
    Q_OBJECT

public:
    /// With `added`, that scene is first put in at this place.
    SceneEditor(Session& session, std::size_t index, std::optional<LessonScene> added, QWidget* parent);
};

} // namespace nc
