#pragma once

#include "ui/export/files.h"

class QWidget;

namespace nc {

/// Does work on this thread, where figures must be drawn. If it lasts, a dialog shows its progress and can
/// cancel it, which throws an Error.
void runWithProgress(QWidget* parent, const std::function<void(const ExportProgress&)>& work);

} // namespace nc
