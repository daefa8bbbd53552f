#pragma once

#include <QString>

namespace nc {

// How the user likes things shown. It is remembered, and is no part of any experiment.

/// Puts the remembered notation, style of numbers and theme in force.
void adoptPreferences();
/// Remembers one, and puts it in force.
void setPreference(const QString& key, int value);

/// How much larger than usual text is drawn, outside Present.
double preferredTextSize();

} // namespace nc
