#pragma once

#include "ui/session/session.h"

namespace nc {

/// Making a course of one's own, and changing it.
class CourseCommands : public QObject {
    Q_OBJECT

public:
    CourseCommands(Session& session, QWidget* window);

    /// It begins with the open experiment.
    void askToCreate();
    void askToRename();
    void askToCopyForStudents();
    void addOpenExperiment();
    void askToAddFile();
    void addLesson(const std::string& id);
    void move(int from, int to);
    /// The experiment waits among the unsaved work, in case that was a slip.
    void remove(int index);

private:
    Experiment experimentOnScreen();
    void add(const QString& name, const std::function<Experiment()>& make);

    Session& m_session;
    QWidget* m_window;
};

/// An experiment that opens at this state.
Experiment savedAt(Experiment experiment, const State& state);

} // namespace nc
