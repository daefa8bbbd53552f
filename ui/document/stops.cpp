#include "ui/document/stops.h"

namespace nc {

std::vector<Step> stopsInForce(const Document& document)
{
    const Experiment& now = document.experiment();
    const Experiment& written = document.source().saved;
    Step last = std::numeric_limits<Step>::max();
    if (!now.notes.stops.empty() && now.notes.stops == written.notes.stops) {
        if (now.run.start != written.run.start && *now.run.start != *written.run.start)
            return {};
        const auto [mine, theirs] = std::ranges::mismatch(now.run.events, written.run.events);
        if (mine != now.run.events.end())
            last = (*mine)->step;
        if (theirs != written.run.events.end())
            last = std::min(last, (*theirs)->step);
    }
    std::vector<Step> steps;
    for (const LessonStop& stop : now.notes.stops) {
        if (stop.step < last)
            steps.push_back(stop.step);
    }
    return steps;
}

} // namespace nc
