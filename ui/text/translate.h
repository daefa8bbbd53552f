#pragma once

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/experiment/experiment.h"

#include <QString>

namespace nc {

/// The code of the language in use, such as "en".
std::string language();
/// Installs that language's translations, where there are any.
void setLanguage(const std::string& code);

/// In the language in use, for a label or a terminal.
QString plain(const Message& message);
/// The same for the typesetter, with users' text escaped.
QString markup(const Message& message);
QString localised(const Localised& text);
/// Markup that shows a user's text as it is.
QString escaped(const std::string& text);

/// A number rounded for reading.
QString rounded(double value, int significantDigits = numberStyle().digits);

} // namespace nc
