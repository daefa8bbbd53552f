#pragma once

#include "ui/figures/catalogue.h"

namespace nc::figures {

FigureKind operatingPoint();

} // namespace nc::figures
