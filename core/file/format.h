#pragma once

// An experiment as the text of a .nchalk file; see docs/file-format.md.
#include "core/experiment/experiment.h"
#include "core/file/data_source.h"
#include "core/file/overrides.h"

namespace nc {

/// The most that the text may take. The largest data and network fit into it.
inline constexpr std::int64_t largestExperimentFile = std::int64_t{4} << 30;

/// Changes to a file as it is read. They come before its missing weights are drawn.
struct Adjustments {
    /// In a saved run these take effect at the saved step.
    std::vector<Override> overrides;
    /// Reads a table for this setup. It takes the place of the data and starts a new run: from the trained
    /// weights if it is more of their data, and otherwise from those weights that still fit.
    std::function<Dataset(const Setup&)> table;
    /// Hears what the table has changed besides.
    std::function<void(const Message&)> remark = [](const Message&) {};
};

/// The text that was to be an experiment is a course.
class IsCourseError : public Error {
public:
    using Error::Error;
};

/// Ready to train. Throws an Error that names the key, the value and the mend. Without a source, the file
/// must hold its own data.
Experiment readExperiment(std::string_view text, const DataSource& source = {},
                          const Adjustments& adjustments = {});

/// Self-contained, with the state on screen. Throws an Error if the text would be too large to read back.
std::string writeExperiment(const Experiment& experiment, const State& onScreen);

/// The same experiment, starting from the state on screen. Its file is never too large.
Experiment withoutPast(Experiment experiment, const State& onScreen);

/// Where a run stands when it is opened: its saved state, or else its start.
State openingState(const Run& run);

} // namespace nc
