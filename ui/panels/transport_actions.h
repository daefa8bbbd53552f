#pragma once

#include <QObject>

class QAction;

namespace nc {

class Session;

/// The commands that move through a run, with their keys. The menu and the transport bar share them.
struct TransportActions {
    TransportActions(Session& session, QObject* parent);

    QAction* play;
    QAction* phaseForward;
    QAction* stepForward;
    QAction* epochForward;
    QAction* phaseBack;
    QAction* stepBack;
    QAction* epochBack;
    QAction* moveOn; ///< For a clicker: through the phases of this step, then to the next stop or step.
    QAction* moveBack;
    QAction* toStart;
    QAction* toEnd;
    QAction* restart;
    QAction* newWeights;
};

} // namespace nc
