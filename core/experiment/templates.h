#pragma once

#include "core/experiment/experiment.h"

namespace nc {

/// A network of one of the textbook topologies, ready to play.
struct NetworkTemplate {
    std::string id;
    Message title;
    Experiment (*make)() = nullptr;
};

const std::vector<NetworkTemplate>& networkTemplates();

/// No layers and no data yet, but a rule that can train whatever layers are added.
Experiment emptyExperiment();

} // namespace nc
