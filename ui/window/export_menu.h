#pragma once

class QMenu;

namespace nc {

class MainWindow;

/// Adds the ways of exporting to the File menu.
void fillExportMenu(QMenu& menu, MainWindow& window);

} // namespace nc
