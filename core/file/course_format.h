#pragma once

#include "core/experiment/course.h"
#include "core/file/data_source.h"

namespace nc {

/// Where the experiments come from that a course only names.
struct CourseSource {
    std::function<Experiment(const std::string& id)> lesson;
    std::function<Experiment(const std::string& name)> file;
    DataSource data;
};

/// Throws an Error that names the key at fault.
Course readCourse(std::string_view text, const CourseSource& source);
/// With every experiment whole. Throws an Error if that is too much for a file.
std::string writeCourse(const Course& course);

} // namespace nc
