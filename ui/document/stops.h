#pragma once

#include "ui/document/document.h"

namespace nc {

/// The steps of the stops that still apply: a stop speaks of the run that it was written for.
std::vector<Step> stopsInForce(const Document& document);

} // namespace nc
