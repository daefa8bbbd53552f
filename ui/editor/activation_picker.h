#pragma once

// Small questions asked in place on the canvas. A click elsewhere or Escape cancels them.
#include "core/activations/activation.h"

#include <QPoint>

class QString;
class QWidget;

namespace nc {

/// Every activation function as a thumbnail with its name.
void pickActivation(QWidget* parent, QPoint globalAt, const Activation& present,
                    const std::function<void(const Activation&)>& accept);

void typeText(QWidget* parent, QPoint globalAt, const QString& text,
              const std::function<void(const QString&)>& accept);

} // namespace nc
