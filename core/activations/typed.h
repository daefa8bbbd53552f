#pragma once

#include "core/activations/activation.h"

namespace nc {

/// The function f(s) that a user has typed. Any other letter in it is a parameter. Its derivative is worked
/// out unless it is given, as a formula in s and y. The same texts always give the same kind, which lasts as
/// long as the program. Throws an Error, which is a FormulaError where the fault has a place.
const ActivationKind& typedActivation(const std::string& f, const std::string& derivative = {});

/// An id from the catalogue, or a formula that begins "f(s) =".
Activation activationFromText(const std::string& text);

} // namespace nc
