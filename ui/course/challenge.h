#pragma once

// What a lesson's challenge comes to at the step on screen.
#include "ui/document/document.h"
#include "ui/figures/scene.h"

namespace nc {

struct ChallengeState {
    bool isMet = false;
    Message text; ///< That it is met, or what is lacking.
};

/// The document must have a challenge.
ChallengeState checkChallenge(const Document& document, const Scene& scene);

} // namespace nc
