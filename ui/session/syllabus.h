#pragma once

#include "core/experiment/course.h"
#include "ui/session/documents.h"

namespace nc {

/// The course in use: the built-in one, or that of a file. Every change to such a course is written at once.
class Syllabus : public QObject {
    Q_OBJECT

public:
    explicit Syllabus(Documents& documents) : m_documents(documents) {}

    const Course& course() const;
    int size() const;
    bool isBuiltIn() const { return m_path.isEmpty(); }
    const QString& path() const { return m_path; }

    void use(Course course, const QString& path);
    void useBuiltIn();
    /// Writes a new course, and uses it. These two throw an Error, and then nothing changes.
    void create(Course course, const QString& path);
    void change(const std::function<void(Course&)>& change);

    /// The lesson id of an entry's documents, which tells it from those of other courses.
    std::string lessonId(int index) const;
    /// −1 if it is of no entry.
    int indexOf(const Document& document) const;
    /// An entry of a file's course as it was left, if that has unsaved work; else as it is in the course.
    Documents::Shared documentOf(int index) const;

    /// These are remembered on this computer.
    /// Writes it without the lecturer's own notes.
    void copyForStudents(const QString& path) const;

    /// The entry's own id, out of what lessonId() gave; or "experiment" for what is in no course.
    static QString entryIdIn(const std::string& lessonId);

    bool isDone(int index) const;
    void setDone(int index, bool isDone);

signals:
    void changed();

private:
    Documents& m_documents;
    Course m_course;
    QString m_path;
    QString m_stamp;
};

} // namespace nc
