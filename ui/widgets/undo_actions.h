#pragma once

#include "ui/session/documents.h"

#include <QAction>

namespace nc {

/// Undo and Redo, with their keys. They name what they would do.
QList<QAction*> createUndoActions(Documents& documents, QObject* parent);

} // namespace nc
