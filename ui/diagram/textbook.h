#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

// A network as a textbook prints it: squares for inputs, plain circles for neurons, and arrows.

double widestWeightSymbol(const Network& network, double type);
/// Says under each column what it is, and what dashes mean.
void addTextbookCaptions(DiagramLayout& layout, const Network& network);

/// All of a layout whose style is not the live one, with the network's present weights.
LineArt lineArtOf(const DiagramLayout& layout, const Network& network);

} // namespace nc
