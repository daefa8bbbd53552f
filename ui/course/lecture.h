#pragma once

#include "ui/course/words.h"
#include "ui/session/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace nc {

/// Goes through the scenes of an experiment, and on through its course, one press at a time. Each scene is
/// shown on a scratch copy, so the documents stay as they were prepared.
class Lecture : public QObject {
    Q_OBJECT

public:
    enum class Start {
        Usual, ///< From the first scene if the experiment has any that were kept; else as Here.
        Here,  ///< With the screen as it is.
    };

    explicit Lecture(Session& session);

    void start(Start where);
    /// Gives the window back its own document, with any change that is on screen.
    void end();

    void forward();
    void back();
    /// Takes back whatever has been done to this scene.
    void restore();
    /// To the start of another experiment of the course.
    void turn(int by);

    const LessonScene& scene() const { return m_script[m_scene]; }
    /// Null at the end of an experiment.
    const LessonScene* next() const
    {
        return m_scene + 1 < m_script.size() ? &m_script[m_scene + 1] : nullptr;
    }
    /// The same, or else the first of the next experiment.
    std::optional<LessonScene> upcoming() const;
    Words words() const;
    /// The experiment's place in the course, or −1, and the scene's in the experiment.
    std::pair<int, std::size_t> place() const { return {m_lesson, m_scene}; }
    std::size_t sceneCount() const { return m_script.size(); }
    qint64 secondsTaken() const { return m_sinceStart.elapsed() / 1000; }
    bool isPlaying() const { return m_timer.isActive(); }

signals:
    /// The session has been given the scene's run and view.
    void staged();
    void changed();

private:
    enum class Arrival { Playing, AtStart, AtEnd };

    std::vector<LessonScene> scriptFor(const Experiment& experiment, int lesson) const;
    void enter(Documents::Shared document);
    void showScratch(Experiment experiment, Step step);
    void goTo(std::size_t scene, Arrival arrival);
    void play();
    void arrive();
    int phaseShown() const;
    int phaseCount();

    Session& m_session;
    Documents::Shared m_document;
    std::map<int, Documents::Shared>
        m_visited; ///< By place in the course, so that going back finds the same.
    int m_lesson = -1;
    std::vector<LessonScene> m_script;
    std::size_t m_scene = 0;
    std::size_t m_turn = 0;
    int m_phase = 0;
    bool m_isAside = false; ///< It began somewhere after the scene in hand.
    Run m_prepared;         ///< What the scratch copy began as.

    QTimer m_timer;
    QElapsedTimer m_sinceStart;
    QElapsedTimer m_clock; ///< Of the play to a scene.
    Step m_from = 0;
};

} // namespace nc
