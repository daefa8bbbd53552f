#pragma once

#include "core/training/fit.h"
#include "ui/document/document.h"
#include "ui/document/draft.h"
#include "ui/figures/scene.h"
#include "ui/playback/player.h"

namespace nc {

/// What all the panels share, so that none needs another: the document, the player, and the one scene
/// that they all show.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Tone { Information, Failure };

    Session();

    Document& document() { return m_document; }
    Player& player() { return m_player; }
    const Scene& scene() const { return m_scene; }
    const Notes& notes() const { return m_document.experiment().notes; }

    void open(Experiment experiment, const QString& path = {}, const std::string& lessonId = {});

    /// Makes one undoable edit at the step on screen; the scene shows it on return. `action` names it for
    /// Undo. If the change throws an Error, the user is told and nothing changes.
    bool edit(const QString& action, const Change& change);
    /// The edits between these two undo as one.
    void beginGesture(bool holdsTraining = false);
    void endGesture();

    /// Back to the starting weights, keeping the data and settings as they are now.
    void restart();
    void drawNewWeights();
    /// Makes the draft a new run from the starting weights.
    void restartIn(Draft& draft) const;
    /// Starts again on other data, with the network fitted to it.
    bool useData(Dataset dataset, Origin origin);

    void select(std::optional<NeuronId> neuron);
    void setHover(const Hover& hover);

    /// Plain text for the status line.
    void notify(const QString& text, Tone tone = Tone::Information) { emit noticed(text, tone); }
    /// Does something that may throw an Error, and tells the user if it does.
    bool attempt(const std::function<void()>& action);

signals:
    void sceneChanged();
    void noticed(const QString& text, nc::Session::Tone tone);

private:
    void takeSpeedFromView();
    void updateScene();

    Document m_document;
    Player m_player;
    Scene m_scene;
    int m_gestures = 0;
    bool m_isInGesture = false;
};

} // namespace nc
