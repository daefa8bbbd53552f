#pragma once

#include <QString>

#include <optional>

namespace nc {

// The signs that LaTeX has commands for. Reading and writing markup share this one table.

struct LatexSign {
    QChar sign;
    bool isOperator = false; ///< It stands between two things, with a space on either side.
};

/// For a command without its backslash, such as "alpha".
std::optional<LatexSign> signOfCommand(const QString& name);

/// The command that writes a sign in a formula; empty if there is none.
QString commandOfSign(QChar sign);

} // namespace nc
