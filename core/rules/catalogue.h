#pragma once

#include "core/learning/definition.h"

namespace nc::learning {

Rule perceptron();
Rule gradient();
Rule hebb();
Rule oja();
Rule instar();
Rule outstar();
Rule wta();
Rule kohonen();
Rule hopfield();
Rule run();

} // namespace nc::learning
