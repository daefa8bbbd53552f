#include "ui/files/lessons.h"

#include "core/file/notes_alone.h"
#include "ui/files/experiment_file.h"
#include "ui/files/text_file.h"

#include <QDir>

namespace nc {

const std::vector<Lesson>& lessons()
{
    static const std::vector<Lesson> catalogue = [] {
        std::vector<Lesson> found;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList({"*.nchalk"}, QDir::Files, QDir::Name))
            found.push_back({file.completeBaseName().section('-', 1).toStdString(), file.filePath()});
        return found;
    }();
    return catalogue;
}

QString lessonPath(const std::string& id)
{
    if (const Lesson* lesson = findById(lessons(), id))
        return lesson->path;
    throw Error(
        Message::tr("there is no lesson \"%1\": the lessons are %2").arg(id).arg(listOfIds(lessons())));
}

Experiment openLesson(const std::string& id)
{
    return openExperiment(lessonPath(id));
}

const Course& builtInCourse()
{
    static const Course course = [] {
        Course read;
        for (const Lesson& lesson : lessons())
            read.entries.push_back({lesson.id, readNotesAlone(readTextFile(lesson.path)),
                                    [&lesson] { return openLesson(lesson.id); }});
        return read;
    }();
    return course;
}

} // namespace nc
