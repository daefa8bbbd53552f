#pragma once

#include "core/training/state.h"

namespace nc {

enum class Origin {
    Table,  ///< In units of its own: it is scaled, and the rule's settings for tables are taken.
    BuiltIn ///< Made to be used as it is, unless the rule needs unit vectors.
};

/// Whether some stage would learn from targets, or be scored against them.
bool usesTargets(const Plan& plan);

/// Puts other data into a setup: scales it as the first rule needs, codes its classes to suit the output,
/// and fits the input and output layers to it. Weights that no longer suit are left for
/// drawMissingWeights(). Throws an Error if the network cannot be fitted.
void fitToData(Setup& setup, Dataset dataset, Origin origin);

/// Codes the classes afresh for the output's activation, if the targets stand for classes.
void recodeClasses(Setup& setup);

} // namespace nc
