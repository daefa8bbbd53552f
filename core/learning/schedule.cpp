#include "core/learning/schedule.h"

#include "core/base/random.h"
#include "core/learning/rule.h"

namespace nc {

Schedule::Schedule(const Stage& stage)
    : seed(static_cast<std::uint64_t>(stage.settings["seed"])),
      epochs(static_cast<Step>(stage.settings["epochs"]))
{
    if (stage.rule->learns) {
        rate = stage.settings["rate"];
        decay = stage.settings["rate_decay"];
        isShuffled = stage.settings.is("order", "shuffled");
    }
}

double Schedule::rateAt(const Progress& progress) const
{
    return decay == 1 ? rate : rate * std::pow(decay, static_cast<double>(progress.stageEpoch));
}

void Schedule::arrange(std::vector<int>& order, const Samples& data, const Progress& progress) const
{
    order = data.trainingRows();
    if (isShuffled)
        Random(seed, progress.epoch).shuffle(order);
}

} // namespace nc
