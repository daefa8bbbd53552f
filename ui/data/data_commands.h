#pragma once

// What the Data menu and the table can both do. Each change is one step of Undo.
#include "core/data/samples.h"

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace nc {

class Session;

/// Replaces the data by data of the same shape, and training goes on.
bool editSamples(Session& session, const QString& action,
                 const std::function<Dataset(const Samples&)>& change);

/// Draws the test rows afresh, and starts again from untrained weights.
void setTestShare(Session& session, double share);

void shuffleSamples(Session& session);
/// Keeps the columns and classes, so that new points can be drawn.
void clearSamples(Session& session);

/// Adding, renaming, deleting and merging classes.
void fillClassesMenu(QMenu& menu, Session& session);

void askToExportData(QWidget* parent, Session& session, bool withPredictions);

} // namespace nc
