#pragma once

#include "core/experiment/experiment.h"
#include "core/file/field.h"

namespace nc {

/// The keys `title` and `notes` of an object.
Notes readNotes(const Field& object);
void writeNotes(const Notes& notes, Json& object);

/// A text that a user wrote. Throws an Error if it is too long.
std::string readNote(const Field& field);

Localised readLocalised(const Field& field);
Json localisedJson(const Localised& text);

} // namespace nc
