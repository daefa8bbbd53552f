#pragma once

class QWidget;

namespace nc {

class Session;

/// Opens a dialog that sets which rule trains which layers, stage by stage. OK starts the run again.
void editStages(QWidget* parent, Session& session);

} // namespace nc
