#pragma once

#include <map>
#include <optional>
#include <string>

namespace nc {

inline constexpr double cmPerInch = 2.54;

struct ExportSettings {
    /// Settings as named numbers, which is how they are stored.
    using Numbers = std::map<std::string, double>;

    /// Takes its own keys out of the numbers; nothing if there are none.
    static std::optional<ExportSettings> takeFrom(Numbers& numbers);
    Numbers numbers() const;
    ExportSettings withinLimits() const;
    double pixelsPerCm() const { return dpi / cmPerInch; }
    bool operator==(const ExportSettings&) const = default;

    static constexpr double leastCm = 2;
    static constexpr double mostCm = 200;
    static constexpr int leastDpi = 30;
    static constexpr int mostDpi = 2400;
    static constexpr double leastPoints = 4;
    static constexpr double mostPoints = 72;

    double widthCm = 16;
    double heightCm = 0; ///< 0 follows the figure's own shape.
    int dpi = 300;
    double fontPoints = 10;
    bool withTitle = false;
    bool withLegend = true;
    bool greyscale = false;
    bool transparent = false;
    bool editableText = false; ///< An SVG's letters are left to the reader's fonts.
    bool inPixels = false;     ///< The size was asked for in pixels.
};

} // namespace nc
