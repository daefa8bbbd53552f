#pragma once

class QAction;
class QMenu;
class QWidget;

#include <QList>

namespace nc {

class MainWindow;

void fillLessonsMenu(QMenu& menu, MainWindow& window);

/// Adds comparing and presenting to the View menu, and gives their buttons, with one for `exports`, for the
/// right of the menu bar.
QWidget* createModeButtons(QMenu& view, MainWindow& window, const QList<QAction*>& exports);

void fillCourseMenu(QMenu& menu, MainWindow& window);

} // namespace nc
