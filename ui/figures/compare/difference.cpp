#include "ui/figures/compare/difference.h"

#include "core/experiment/review.h"
#include "core/experiment/traits.h"

namespace nc {

namespace {
/// What one trait was in the course of a run.
struct TraitCourse {
    Trait first;
    Trait last;
    Step changedAt = 0; ///< When it first changed, if it did.
    int changes = 0;

    Message text() const
    {
        if (changes == 0)
            return first.text;
        return (changes == 1 ? Message::tr("%1, from step %2 %3")
                             : Message::tr("%1, from step %2 changing to %3"))
            .arg(first.text)
            .arg(changedAt)
            .arg(last.text);
    }
};

std::vector<TraitCourse> coursesIn(const Run& run)
{
    const Network* network = &run.start->network;
    const Plan* plan = &run.start->plan;
    const Dataset* dataset = &run.start->data->dataset();
    std::vector<TraitCourse> courses;
    for (const Trait& trait : traitsOf(*network, *plan, *dataset))
        courses.push_back({trait, trait});
    for (const auto& event : run.events) {
        network = event->network ? &event->network->frame : network;
        plan = event->plan ? &*event->plan : plan;
        dataset = event->data ? &event->data->added : dataset;
        for (const Trait& trait : traitsOf(*network, *plan, *dataset)) {
            const auto course =
                std::ranges::find(courses, trait.key, [](const auto& each) { return each.first.key; });
            if (course == courses.end() || course->last.value == trait.value)
                continue;
            course->last = trait;
            course->changedAt = course->changes++ == 0 ? event->step : course->changedAt;
        }
    }
    return courses;
}

/// The first step at which one run, and not the other, has an edit of this part; 0 if there is none.
template <class Part>
Step firstOwnEdit(const Run& run, const Run& other, Part Event::* part)
{
    const auto own = std::ranges::mismatch(run.events, other.events).in1;
    const auto found =
        std::find_if(own, run.events.end(), [&](const auto& event) { return ((*event).*part).has_value(); });
    return found == run.events.end() ? 0 : (*found)->step;
}

RunDifference findDifference(const Run& first, const Run& second)
{
    std::array<std::vector<Message>, 2> texts;
    const std::vector<TraitCourse> others = coursesIn(second);
    for (const TraitCourse& course : coursesIn(first)) {
        const auto other =
            std::ranges::find(others, course.first.key, [](const auto& each) { return each.first.key; });
        if (other != others.end() && other->text().plain() != course.text().plain()) {
            texts[0].push_back(course.text());
            texts[1].push_back(other->text());
        }
    }
    const auto addPart = [&](bool startsOtherwise, auto part, const Message& original, const Message& other) {
        const std::array steps{firstOwnEdit(first, second, part), firstOwnEdit(second, first, part)};
        for (std::size_t i = 0; i < 2 && (startsOtherwise || steps[0] + steps[1] > 0); ++i) {
            texts[i].push_back(startsOtherwise && i == 1 ? other
                               : steps[i] > 0 ? Message::tr("%1 from step %2").arg(other).arg(steps[i])
                                              : original);
        }
    };
    const Setup& a = *first.start;
    const Setup& b = *second.start;
    addPart(a.data != b.data && !isSameTask(*a.data, *b.data), &Event::data, Message::tr("original data"),
            Message::tr("other data"));
    addPart(a.probe != b.probe, &Event::probe, Message::tr("original input"), Message::tr("other input"));
    if (texts[0].empty())
        addPart(a.network != b.network, &Event::network, Message::tr("original weights"),
                Message::tr("other weights"));
    const Step parting = first.partingFrom(second);
    return {joined(texts[0], "; "), joined(texts[1], "; "),
            parting == std::numeric_limits<Step>::max() ? 0 : parting};
}
} // namespace

RunDifference differenceBetween(const Run& first, const Run& second)
{
    // Two figures ask at every frame, and a dragged slider leaves hundreds of edits to go through.
    thread_local std::optional<std::tuple<Run, Run, RunDifference>> last;
    if (!last || std::get<0>(*last) != first || std::get<1>(*last) != second)
        last = {first, second, findDifference(first, second)};
    return std::get<2>(*last);
}

} // namespace nc
