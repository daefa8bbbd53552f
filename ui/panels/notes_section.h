#pragma once

#include "core/experiment/experiment.h"

#include <QWidget>

class QVBoxLayout;

namespace nc {

class Session;

/// A lesson's title, text, question, exercise and challenge.
class NotesSection : public QWidget {
    Q_OBJECT

public:
    explicit NotesSection(Session& session, QWidget* parent = nullptr);

private:
    void rebuild();
    void markDone();
    void addQuestion();
    void addChallenge();

    Session& m_session;
    Notes m_notes;
    QVBoxLayout* m_layout;
    bool m_isDone = false;
};

} // namespace nc
