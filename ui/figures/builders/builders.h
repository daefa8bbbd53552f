#pragma once

#include "ui/figures/catalogue.h"

namespace nc::figures {

FigureKind decision();
FigureKind vectors();
FigureKind clusters();
FigureKind competition();
FigureKind error();
FigureKind weights();
FigureKind network();
FigureKind arithmetic();

} // namespace nc::figures
