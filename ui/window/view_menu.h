#pragma once

#include <QMenu>

namespace nc {

class MainWindow;

/// The theme, the panels, the size of text, numbers, notation and language.
void fillViewMenu(QMenu& menu, MainWindow& window);

} // namespace nc
