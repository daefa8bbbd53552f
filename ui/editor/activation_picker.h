#pragma once

// The choice of a function on the canvas. A click elsewhere or Escape cancels it.
#include "core/network/network.h"

#include <QPoint>

class QWidget;

namespace nc {

/// Every activation function as a thumbnail with its name, with those that were typed for this network.
void pickActivation(QWidget* parent, QPoint globalAt, const Activation& present, const Network& network,
                    const std::function<void(const Activation&)>& accept);

} // namespace nc
