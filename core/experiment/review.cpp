#include "core/experiment/review.h"

#include <algorithm>

namespace nc {

void reviewNotes(Experiment& edited, const Run& before, const Experiment& opened)
{
    const Run& run = edited.run;
    if (run.differsOnlyInNames(before))
        return;
    const Step parting = edited.notes.stops.empty() ? 0 : run.partingFrom(before);
    const Step asOpenedUntil = edited.notes.stops.empty() ? 0 : run.partingFrom(opened.run);
    for (LessonStop& stop : edited.notes.stops) {
        const bool wasInForce = std::ranges::count(opened.notes.stops, LessonStop{stop.step, stop.text}) > 0;
        stop.isOutdated =
            (stop.isOutdated || stop.step >= parting) && !(wasInForce && stop.step < asOpenedUntil);
    }
    if (auto& challenge = edited.notes.challenge;
        challenge && !isSameTask(*run.start->data, *before.start->data)) {
        challenge->isOutdated = false;
        challenge->isOutdated =
            challenge != opened.notes.challenge || !isSameTask(*run.start->data, *opened.run.start->data);
    }
}

std::vector<Step> stopsInForce(const Notes& notes)
{
    std::vector<Step> steps;
    for (const LessonStop& stop : notes.stops) {
        if (!stop.isOutdated)
            steps.push_back(stop.step);
    }
    return steps;
}

bool isSameTask(const Samples& a, const Samples& b)
{
    return &a == &b ||
           (identical(a.dataset().inputs, b.dataset().inputs) && a.trainingRows() == b.trainingRows() &&
            (a.classCount() > 0 ? a.labels() == b.labels()
                                : identical(a.dataset().targets, b.dataset().targets)));
}

} // namespace nc
