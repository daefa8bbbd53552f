#pragma once

#include "core/experiment/course.h"

#include <QString>

namespace nc {

struct Lesson {
    std::string id;
    QString path;
};

/// The resources :/lessons/NNN-id.nchalk, in the order of their names.
const std::vector<Lesson>& lessons();

/// Both throw an Error that lists the known ids.
QString lessonPath(const std::string& id);
Experiment openLesson(const std::string& id);

/// Its notes are read when it is first asked for, which start-up never does.
const Course& builtInCourse();

} // namespace nc
