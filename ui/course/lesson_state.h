#pragma once

// What a lesson's stops and challenge come to at the step on screen.
#include "ui/document/document.h"
#include "ui/figures/scene.h"

namespace nc {

/// The steps of the stops that still apply: a stop speaks of the run that it was written for.
std::vector<Step> stopsInForce(const Document& document);

struct ChallengeState {
    bool isMet = false;
    Message text; ///< That it is met, or what is lacking.
};

/// The document must have a challenge.
ChallengeState checkChallenge(const Document& document, const Scene& scene);

} // namespace nc
