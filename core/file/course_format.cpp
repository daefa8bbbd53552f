#include "core/file/course_format.h"

#include "core/file/experiment_json.h"
#include "core/file/notes_json.h"

namespace nc {

Course readCourse(std::string_view text, const CourseSource& source)
{
    const Json json = parseJson(text);
    const Field file(json);
    checkFormat(file);
    file.allowKeys({"format", "title", "course"});
    Course course{readNotes(file).title};
    const Field list = file["course"];
    if (list.size() == 0)
        throw list.mustBe(Message::tr("a list of one experiment or more"));
    for (Index i = 0; i < list.size(Course::mostEntries); ++i) {
        const Field item = list.item(i);
        item.allowKeys({"id", "lesson", "file", "experiment"});
        const auto id = item.find("id");
        const auto lesson = item.find("lesson");
        const auto name = item.find("file");
        if (item.members().size() != (id ? 2U : 1U))
            throw item.mustBe(Message::tr("an object with one of lesson, file and experiment"));
        if (const auto& named = lesson ? lesson : name) {
            const std::string given = named->text();
            course.add(id ? id->text() : given.substr(0, given.rfind(".nchalk")),
                       named->blame([&] { return lesson ? source.lesson(given) : source.file(given); }));
        } else {
            course.add(id ? id->text() : "experiment", item.blame([&] {
                return readExperimentJson(Field(item["experiment"].json()), source.data);
            }));
        }
    }
    return course;
}

std::string writeCourse(const Course& course)
{
    Json json{{"format", fileFormat}};
    writeNotes({.title = course.title}, json);
    for (const Course::Entry& entry : course.entries) {
        const Experiment experiment = entry.load();
        json["course"].push_back(
            {{"id", entry.id}, {"experiment", experimentJson(experiment, openingState(experiment.run))}});
    }
    return fileText(json);
}

} // namespace nc
