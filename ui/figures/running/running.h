#pragma once

// Figures of a network that runs on inputs set by hand.
#include "ui/figures/catalogue.h"

namespace nc::figures {

FigureKind outputs();
FigureKind activity();
FigureKind freeResponse();
FigureKind truthTable();

} // namespace nc::figures
