#include "core/experiment/course.h"

namespace nc {

Course::Entry& Course::add(const std::string& wanted, Experiment experiment)
{
    if (entries.size() == mostEntries)
        throw Error(Message::tr("A course has at most %1 experiments.").arg(mostEntries));
    std::string id = wanted;
    for (int number = 2; findById(entries, id); ++number)
        id = wanted + '-' + std::to_string(number);
    Notes notes = experiment.notes;
    return entries.emplace_back(
        Entry{id, std::move(notes), [experiment = std::move(experiment)] { return experiment; }});
}

bool hasChapters(const Course& course)
{
    std::size_t chapters = 0;
    for (std::size_t i = 0; i < course.entries.size(); ++i) {
        if (course.entries[i].notes.chapter.texts.empty())
            return false;
        chapters += i == 0 || course.entries[i].notes.chapter != course.entries[i - 1].notes.chapter ? 1 : 0;
    }
    return chapters > 1 && 3 * chapters <= course.entries.size();
}

} // namespace nc
