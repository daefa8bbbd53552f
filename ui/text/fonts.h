#pragma once

#include <QFontMetricsF>
#include <QHash>

namespace nc {

/// Formulas are set this much larger than words, to look the same size.
inline constexpr double formulaScale = 1.16;

struct Face {
    double size = 13;
    bool bold = false;
    bool italic = false;
    bool serif = false;
    bool accented = false;
    bool isNumber = false;
    bool isUpright = false; ///< Even symbols are.
};

struct CachedFont {
    QFont font;
    QHash<QString, double> widths; ///< Shaping is the dearest part of a frame, and words recur.

    double width(const QString& text)
    {
        if (const auto found = widths.constFind(text); found != widths.constEnd())
            return *found;
        if (widths.size() > 5000)
            widths.clear();
        return widths[text] = QFontMetricsF(font).horizontalAdvance(text);
    }
};

CachedFont& fontOf(const Face& face);
/// The font that text of this family is set in.
QFont fontNamed(const QString& family, bool isBold, bool isItalic);

} // namespace nc
