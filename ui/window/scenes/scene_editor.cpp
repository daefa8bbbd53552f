#include "ui/window/scenes/scene_editor.h"

#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace nc {

SceneEditor::SceneEditor(Session& session, std::size_t index, std::optional<LessonScene> added,
                         QWidget* parent)
    : NotesDialog(session, added ? tr("Keep a scene") : tr("Edit a scene"), parent)
{
    setWindowTitle(tr("Scene %1").arg(index + 1));
    if (added) {
        notes.scenes.insert(notes.scenes.begin() + static_cast<std::ptrdiff_t>(index), *std::move(added));
        NotesDialog::apply();
    }
    LessonScene& scene = notes.scenes[index];
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins({});
    QPlainTextEdit* title = createBox("title", 1, scene.title);
    QPlainTextEdit* text = createBox("text", 4, scene.text);
    QPlainTextEdit* cue = createBox("cue", 3, scene.cue);
    cue->setPlaceholderText(tr("Not shown to the hall, and left out of a copy for students"));
    form->addRow(tr("Title"), title);
    form->addRow(tr("Text"), text);
    form->addRow(tr("Question"), createBox("question", 2, scene.question));
    form->addRow(tr("Answer"), createBox("answer", 2, scene.answer));
    form->addRow(tr("Your notes"), cue);
    if (scene.kind == LessonScene::Kind::Run) {
        title->setPlaceholderText(markupToPlain(localised(notes.title)));
        auto* phases = new QCheckBox(tr("Go through the next step by phases"));
        phases->setChecked(scene.goesByPhases);
        connect(phases, &QCheckBox::toggled, this, [this, &scene](bool isOn) {
            scene.goesByPhases = isOn;
            apply();
        });
        form->addRow(QString(), phases);
    }
    setContent(content);
    (scene.kind == LessonScene::Kind::Card ? title : text)->setFocus();
}

} // namespace nc
