#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

// A textbook draws a fully recurrent layer as one that is fed by a delayed copy of its own outputs.

/// The network with that copy as a last layer of inputs, if it is to be drawn so. Weights keep their ids.
std::optional<Network> withDelayedCopy(DiagramLayout& layout, const Network& network);

inline bool isDelayedCopy(const Layer& layer)
{
    return layer.name.empty();
}

/// Leads each output round through a delay to its copy, which then ceases to be a layer.
void closeLoopThroughDelays(DiagramLayout& layout);

} // namespace nc
