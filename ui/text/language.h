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

/// The decimal mark of the user's spreadsheet, for copied cells and CSV files: the one that was chosen, else
/// the system's. Where the system names no region, it is that of the language in use.
char spreadsheetDecimalMark();
void setSpreadsheetDecimalMark(char mark);

} // namespace nc
