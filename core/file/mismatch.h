#pragma once

#include "core/learning/state.h"

namespace nc {

/// The first way in which the parts of a setup do not fit each other, told in the file's keys.
std::optional<Message> findMismatch(const Setup& setup);

} // namespace nc
