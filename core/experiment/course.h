#pragma once

#include "core/experiment/experiment.h"

namespace nc {

/// Experiments in the order in which they are taught.
struct Course {
    static constexpr std::size_t mostEntries = 500;

    struct Entry {
        std::string id; ///< No other of the course has it.
        Notes notes;
        std::function<Experiment()> load;
    };

    /// At the end, under `wanted` or an id like it. Throws an Error if there is no room.
    Entry& add(const std::string& wanted, Experiment experiment);

    Localised title;
    std::vector<Entry> entries;
};

/// Whether its lessons come in chapters, rather than each from a different one.
bool hasChapters(const Course& course);

} // namespace nc
