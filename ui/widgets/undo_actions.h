#pragma once

#include "ui/document/documents.h"

#include <QAction>

namespace nc {

/// Undo and Redo, with their keys. They name what they would do.
QList<QAction*> createUndoActions(Documents& documents, QObject* parent);

} // namespace nc
