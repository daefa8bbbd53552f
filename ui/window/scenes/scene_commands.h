#pragma once

#include "core/experiment/experiment.h"

#include <QObject>

namespace nc {

class MainWindow;

/// What an author does with the scenes of the open experiment.
class SceneCommands : public QObject {
    Q_OBJECT

public:
    explicit SceneCommands(MainWindow& window);

    /// These ask for the new scene's words.
    void keepScreen();
    void addCard();

    void edit(std::size_t index);
    /// Sets the screen as the scene has it.
    void show(std::size_t index);
    /// The scene keeps its words.
    void replaceByScreen(std::size_t index);
    /// From now on it shows the experiment's present run.
    void renew(std::size_t index);
    void move(std::size_t from, std::size_t to);
    void remove(std::size_t index);

signals:
    void chosen(std::size_t index);

private:
    LessonScene screenAsScene() const;
    void add(std::size_t index, LessonScene scene);

    MainWindow& m_window;
};

/// What an author must know of a scene that the experiment's run no longer matches; else empty.
QString mismatchOf(const LessonScene& scene, const Experiment& experiment);

} // namespace nc
