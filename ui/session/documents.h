#pragma once

#include "ui/session/document.h"

#include <QObject>
#include <QTimer>

namespace nc {

/// The document on screen, and those that were left with unsaved work. Opening another therefore needs no
/// question and loses nothing.
class Documents : public QObject {
    Q_OBJECT

public:
    using Shared = std::shared_ptr<Document>;

    Documents();

    Document& current() const { return *m_current; }
    const Shared& shared() const { return m_current; }
    /// The others that have unsaved work, the last one left first.
    const std::vector<Shared>& setAside() const { return m_setAside; }
    /// Those, after the current one if it has any too.
    std::vector<Shared> unsaved() const;

    /// A new document, or one that was set aside.
    void show(Shared document);
    /// Gives up the current document for another.
    void replace(Shared document);

    /// Edits with the same gesture, unless it is 0, undo as one.
    void change(const QString& action, History::Version after, Step stepNow, int gesture = 0);
    /// As Document::save().
    bool save(const QString& path, const State& onScreen);
    /// The current document has been saved as this lesson of a course.
    void markSavedAs(std::string lessonId);
    /// Keeps a document that is in no file among those with unsaved work.
    void setAside(Shared document);
    /// Makes the experiment on screen the first that there was.
    void forgetHistory();
    /// For a document that was made up on the spot, and so is in no file.
    void markUnsaved();

    /// What these would do; empty for nothing. Past a document's first edit, Undo goes back to the one
    /// before.
    QString undoAction() const;
    QString redoAction() const;
    void undo();
    void redo();

    /// Looks whether the current document's file is still as it was. This also happens every few seconds.
    void checkFile();

signals:
    /// The current document is about to be left.
    void leaving();
    /// It has been edited or saved, or is another one.
    void changed();
    void opened();
    /// Something else has written its file, or deleted it.
    void fileChanged(bool isGone);

private:
    void turnTo(Shared document, bool keepsCurrent);

    Shared m_current = std::make_shared<Document>();
    bool m_isFirst = true; ///< Nothing has been opened yet.
    std::vector<Shared> m_setAside;
    Shared m_before; ///< Where Undo goes back to, and
    Shared m_after;  ///< where Redo then returns.
    QString m_noticedStamp;
    QTimer m_fileTimer;
};

} // namespace nc
