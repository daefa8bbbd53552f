#pragma once

#include "ui/diagram/diagram_layout.h"

namespace nc {

// What belongs to one neuron and stands round it: its name, its reading, its output, its bias and its own
// loop.

/// Gives each its side, and stubs and loops their lines. The other wires must be in place. Round a neuron
/// that was placed by hand, each takes the side that is clearest.
void attachToNeurons(DiagramLayout& layout, const Network& network);

/// The room of an input's name, or of what stands at the tip of an output's arrow.
QRectF nameRoom(const DiagramLayout& layout, const Network& network, const DiagramLayout::Node& node);
QLineF outputArrow(const DiagramLayout& layout, const DiagramLayout::Node& node);
/// Null if nothing is written there.
QRectF readingRoom(const DiagramLayout& layout, const Network& network, const DiagramLayout::Node& node);
/// The room of the weight of a stub or a loop.
QRectF labelRoom(const DiagramLayout& layout, const DiagramLayout::Wire& wire);

/// Whether a textbook writes a neuron's name inside it.
bool holdsItsName(const DiagramLayout& layout, const Network& network, const DiagramLayout::Node& node);

} // namespace nc
