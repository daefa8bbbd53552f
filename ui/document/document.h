#pragma once

#include "core/file/experiment.h"

#include <QObject>
#include <QUndoStack>

namespace nc {

/// The open experiment, its file and its undo history. Opening another is itself undoable, so switching
/// lessons needs no question and loses nothing.
class Document : public QObject {
    Q_OBJECT

public:
    /// Where an experiment came from. All its edits share one.
    struct Source {
        QString path;         ///< Empty until it is saved.
        std::string lessonId; ///< Empty unless it is a built-in lesson.
        Experiment opened;
        Experiment saved;
        bool hasUnsavedEdits = false;
        bool isRecovered = false; ///< No file holds even what was opened.
    };

    Document();

    const Experiment& experiment() const { return m_now.experiment; }
    const Source& source() const { return *m_now.source; }
    QString name() const { return nameOf(*m_now.source); }
    bool isModified() const { return source().hasUnsavedEdits; }
    /// The names of other experiments that were left with unsaved edits.
    QStringList leftUnsaved() const;
    QUndoStack& undoStack() { return m_undo; }

    /// `stepNow` is where Undo comes back to.
    void open(Experiment experiment, const QString& path, const std::string& lessonId, Step stepNow);
    /// Edits with the same gesture, unless it is 0, undo as one.
    void change(const QString& action, Experiment after, Step stepNow, Step stepAfter, int gesture = 0);
    /// The open experiment is a spare copy, and counts as unsaved until it is saved.
    void markRecovered();
    /// Throws an Error, leaving the old file and the open work as they were.
    void save(const QString& path, const State& onScreen);

signals:
    /// `step` is where to show the run if it is another one.
    void changed(nc::Step step);
    void opened();

private:
    struct Version {
        Experiment experiment;
        std::shared_ptr<Source> source;
        Step step = 0;
    };
    class Replace;

    static QString nameOf(const Source& source);
    void adopt(const Version& version);

    Version m_now;
    std::vector<std::shared_ptr<Source>> m_sources;
    QUndoStack m_undo;
};

} // namespace nc
