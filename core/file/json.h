#pragma once

// JSON as text: safe to read, and pleasant to diff.
#include "core/base/matrix.h"

#include <nlohmann/json.hpp>

namespace nc {

using Json = nlohmann::ordered_json;

/// Throws an Error for bad syntax, a repeated key, deep nesting or too many values. It builds nothing, so
/// an absurd text costs no memory.
void checkJson(std::string_view text);
/// Checks first.
Json parseJson(std::string_view text);

/// A matrix row a line, and the shortest numbers that read back exactly. A number that is not finite is null.
std::string prettyJson(const Json& value);

Json listJson(const Eigen::Ref<const Vector>& values);
Json rowsJson(const Matrix& rows);

/// The start of a long text, for a message.
std::string shortened(const std::string& text);

} // namespace nc
