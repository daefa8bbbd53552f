#pragma once

// Bringing a user's table into the open experiment.
#include <QString>

#include <functional>
#include <string>

class QMenu;
class QWidget;

namespace nc {

class Session;
struct Experiment;
struct TableRequest;

/// Puts the commands on data in the window's Data menu.
void fillDataMenu(QMenu& menu, Session& session);

void askForTable(QWidget* parent, Session& session);
/// Shows how the file is read, and uses it if the user agrees.
void importTable(QWidget* parent, Session& session, const QString& path);

/// Shows a window that is starting on a table; the dialog appears only if the reading is long or fails.
/// Unless the request names a setup, the table gets the lesson that suits it, loaded by id.
void showWithTable(QWidget& window, Session& session, TableRequest request,
                   const std::function<Experiment(const std::string&)>& loadLesson);

} // namespace nc
