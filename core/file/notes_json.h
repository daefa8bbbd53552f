#pragma once

// The parts of a file that do not affect training.
#include "core/experiment/experiment.h"
#include "core/file/field.h"

namespace nc {

/// The keys `title` and `notes` of an object.
Notes readNotes(const Field& object);
void writeNotes(const Notes& notes, Json& object);

/// The key `view` of an object.
View readView(const Field& object);
void writeView(const View& view, Json& object);

} // namespace nc
