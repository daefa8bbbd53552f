#pragma once

#include "core/activations/activation.h"

class QWidget;

namespace nc {

/// Asks for an activation function as a formula, and plots it while it is typed. It starts from `present` if
/// that was typed, and else from the last formula that was.
void askForFormula(QWidget* parent, const Activation& present,
                   const std::function<void(const Activation&)>& accept);

} // namespace nc
