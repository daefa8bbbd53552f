#pragma once

#include "core/experiment/draft.h"
#include "core/experiment/selection.h"

namespace nc {

/// The selected neurons and layers with the links among them, as the text of an experiment file.
std::string copiedText(const Network& network, const Selection& selection);
/// Adds the network of such a text. Returns its layers.
std::vector<int> pasteText(Draft& draft, const std::string& text);

} // namespace nc
