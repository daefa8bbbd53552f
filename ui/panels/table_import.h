#pragma once

// Bringing a user's table into the open experiment.
#include <QString>

class QMenu;
class QWidget;

namespace nc {

class Session;

/// Puts the commands on data in the window's Data menu.
void fillDataMenu(QMenu& menu, Session& session);

void askForTable(QWidget* parent, Session& session);
void importTable(QWidget* parent, Session& session, const QString& path);

} // namespace nc
