#pragma once

#include "ui/session/session.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QTabWidget;

namespace nc {

class MarkupLabel;

/// Edits the notes in the language in use, as one undoable change. What is typed goes into the document at
/// once, so that the spare copy has it too, and only Discard takes it out again.
class NotesEditor : public QDialog {
    Q_OBJECT

public:
    /// Ids and plain titles.
    using Parts = std::vector<std::pair<std::string, QString>>;

    NotesEditor(Session& session, QWidget* parent);

    /// Adds a stop at the step on screen, unless there is one, and goes to its text.
    void addStopHere();
    void done(int result) override;

private:
    void apply();
    void discard();
    QWidget* createTextsTab();
    QWidget* createStopsTab();
    QWidget* createChallengeTab();
    QWidget* createChecklist(const Parts& parts, std::vector<std::string>& checked);
    /// A box for whichever text `target` gives at the time of typing.
    QPlainTextEdit* createBox(const char* name, int lines, const std::function<Localised*()>& target);
    void listStops(int current);

    Session& m_session;
    Notes m_notes;
    Challenge m_challenge;
    bool m_hasEdited = false;
    QTabWidget* m_tabs;
    MarkupLabel* m_preview;
    QLabel* m_unknown;
    QListWidget* m_stops = nullptr;
    QPlainTextEdit* m_stopText = nullptr;
};

} // namespace nc
