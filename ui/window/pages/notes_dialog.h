#pragma once

#include "ui/session/session.h"

#include <QDialog>

class QPlainTextEdit;

namespace nc {

class NotePreview;

/// Edits the notes in the language in use, as one undoable change. What is typed goes into the document at
/// once, so that the spare copy has it too, and only Discard takes it out again.
class NotesDialog : public QDialog {
    Q_OBJECT

public:
    void done(int result) override;

protected:
    /// `action` names the change for Undo.
    NotesDialog(Session& session, QString action, QWidget* parent);

    void setContent(QWidget* content);
    QPlainTextEdit* createBox(const char* name, int lines, Localised& text);
    virtual void apply();

    Notes notes;

private:
    Session& m_session;
    QString m_action;
    NotePreview* m_preview;
    bool m_hasEdited = false;
};

} // namespace nc
