#pragma once

#include "ui/figures/catalogue.h"

namespace nc::figures {

FigureKind surface();
FigureKind fit();
FigureKind series();
FigureKind hiddenSpace();
FigureKind gradients();
FigureKind confusion();
FigureKind accuracy();

} // namespace nc::figures
