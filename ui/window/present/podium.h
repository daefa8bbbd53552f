#pragma once

#include "ui/course/lecture.h"

#include <QWidget>

namespace nc {

class FigureView;
class Workspace;

/// Holds the workspace. In a lecture it puts the scene's words over it, or a card or a function in its place.
class Podium : public QWidget {
    Q_OBJECT

public:
    Podium(Session& session, Workspace* workspace);

    /// Null ends it.
    void setLecture(const Lecture* lecture);
    /// As plain text.
    QString text() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class WordsView;

    void stageScene();
    void arrange();
    void refresh();
    void showFunctions();

    Workspace* m_workspace;
    WordsView* m_words;
    FigureView* m_functions;
    const Lecture* m_lecture = nullptr;
    LessonScene m_explored; ///< With the point where it has been dragged.
};

} // namespace nc
