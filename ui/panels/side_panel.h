#pragma once

#include "ui/widgets/card.h"

namespace nc {

class Session;

/// What to learn: the notes, the data and the settings, one under another.
class SidePanel : public Card {
    Q_OBJECT

public:
    explicit SidePanel(Session& session, QWidget* parent = nullptr);

signals:
    void lessonsWanted();
};

} // namespace nc
