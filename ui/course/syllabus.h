#pragma once

// The built-in lessons as a course.
#include "ui/session/session.h"

namespace nc {

struct SyllabusEntry {
    std::string id;
    Notes notes;
};

/// In order. The notes are read when first asked for, which start-up never does.
const std::vector<SyllabusEntry>& syllabus();

/// The open lesson's place among the built-in ones, or −1.
int lessonIndex(Session& session);
void showLesson(Session& session, const std::string& id);
/// Opens the lesson that many places on, if there is one.
void turnLesson(Session& session, int by);

} // namespace nc
