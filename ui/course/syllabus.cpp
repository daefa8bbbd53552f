#include "ui/course/syllabus.h"

#include "core/file/notes_alone.h"
#include "ui/files/lessons.h"

#include <QFile>

namespace nc {

const std::vector<SyllabusEntry>& syllabus()
{
    static const std::vector<SyllabusEntry> entries = [] {
        std::vector<SyllabusEntry> read;
        for (const Lesson& lesson : lessons()) {
            QFile file(lesson.path);
            file.open(QIODevice::ReadOnly);
            read.push_back({lesson.id, readNotesAlone(file.readAll().toStdString())});
        }
        return read;
    }();
    return entries;
}

int lessonIndex(Session& session)
{
    const Lesson* lesson = findById(lessons(), session.document().lessonId());
    return lesson ? static_cast<int>(lesson - lessons().data()) : -1;
}

void showLesson(Session& session, const std::string& id)
{
    session.attempt([&] { session.open(openLesson(id), {}, id); });
}

void turnLesson(Session& session, int by)
{
    if (const int index = lessonIndex(session) + by; index >= 0 && index < std::ssize(lessons()))
        showLesson(session, lessons()[index].id);
}

} // namespace nc
