#pragma once

#include "ui/widgets/card.h"

namespace nc {

class Session;

/// The next step's arithmetic, with the real numbers.
class ArithmeticPanel : public Card {
    Q_OBJECT

public:
    explicit ArithmeticPanel(Session& session, QWidget* parent = nullptr);
};

} // namespace nc
