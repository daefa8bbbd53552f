#pragma once

#include "core/experiment/experiment.h"

namespace nc {

/// The notes in a file's text, without the cost of making its data and network. Throws an Error.
Notes readNotesAlone(std::string_view text);

} // namespace nc
