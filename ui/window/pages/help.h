#pragma once

class QWidget;

namespace nc {

class MainWindow;

/// A page of every key that the menus have.
QWidget* createShortcutSheet(MainWindow& window);

/// Shows the tooltip of whatever has the keyboard.
void explainFocus(MainWindow& window);

} // namespace nc
