#pragma once

// An experiment as the text of a .nchalk file; see docs/file-format.md.
#include "core/file/data_source.h"
#include "core/file/experiment.h"
#include "core/file/overrides.h"

namespace nc {

/// Changes to a file as it is read. They come before its missing weights are drawn.
struct Adjustments {
    /// In a saved run these take effect at the saved step.
    std::vector<Override> overrides;
    /// Takes the place of the data, and starts a new run from the weights that still fit.
    std::optional<Dataset> table;
};

/// Ready to train. Throws an Error that names the key, the value and the mend. Without a source, the file
/// must hold its own data.
Experiment readExperiment(std::string_view text, const DataSource& source = {},
                          const Adjustments& adjustments = {});

/// Self-contained, with the state on screen. Throws an Error if the text would be too large to read back.
std::string writeExperiment(const Experiment& experiment, const State& onScreen);

/// Where a run stands when it is opened: its saved state, or else its start.
State openingState(const Run& run);

} // namespace nc
