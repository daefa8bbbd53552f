#pragma once

#include <QStringList>

namespace nc {

// LaTeX does not break a displayed formula, so that is done here, by the widths of its usual font.

/// Roughly, in ems.
double latexWidthOf(const QString& markup);

/// A formula between dollar signs, as lines of LaTeX no wider than so many ems.
QStringList formulaAsLatexLines(const QString& markup, double width);

} // namespace nc
