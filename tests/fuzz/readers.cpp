// libFuzzer's way into the two readers; see scripts/fuzz. Anything but an Error is a fault.
#include "core/file/format.h"
#include "core/table/table.h"
#include "core/training/timeline.h"

namespace {
void openAndTrain(std::string_view text)
{
    const nc::Experiment experiment = nc::readExperiment(text);
    // Large ones are within the limits, and would only slow the search.
    const nc::Setup& start = *experiment.run.start;
    if ((start.network.weightCount() + start.network.outputSize()) * (start.data->size() + 1) > 5000)
        return;
    nc::Trainer trainer(experiment.run, nc::openingState(experiment.run));
    trainer.advanceTo(trainer.state().progress.step + 5);
    trainer.traceNext();
    nc::evaluate(trainer.state());
    nc::writeExperiment(experiment, trainer.state());
}
} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    const std::string_view text(reinterpret_cast<const char*>(bytes), size);
    try {
        if (text.starts_with('{'))
            openAndTrain(text);
        else
            nc::readTable(text);
    } catch (const nc::Error& refusal) {
        return refusal.message().empty() ? -1 : 0;
    }
    return 0;
}
