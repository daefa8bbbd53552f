#pragma once

// Figures for data whose rows are pictures.
#include "ui/figures/catalogue.h"

namespace nc::figures {

/// Each neuron's weights from the pixels, as a picture.
FigureKind weightImages();
/// A pad to draw on, beside the network's answer to the drawing.
FigureKind drawingPad();

} // namespace nc::figures
