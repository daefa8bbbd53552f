#pragma once

#include <string>

namespace nc {

/// Takes the language that the user last chose, else the system's, unless one has been set already.
void adoptPreferredLanguage();
/// Sets and remembers a language; an empty code follows the system.
void preferLanguage(const std::string& code);
std::string preferredLanguage();
/// The first of the system's languages that the program speaks, else English.
std::string systemLanguage();

} // namespace nc
