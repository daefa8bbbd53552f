#pragma once

#include "ui/widgets/card.h"

class QMenu;

namespace nc {

class Session;

/// The live diagram, in its card.
class NetworkPanel : public Card {
    Q_OBJECT

public:
    explicit NetworkPanel(Session& session, QWidget* parent = nullptr);

    /// Puts its commands in the window's Network menu.
    void fillMenu(QMenu& menu);

private:
    Session& m_session;
};

} // namespace nc
