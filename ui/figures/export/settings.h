#pragma once

#include "core/file/experiment.h"
#include "ui/figures/figure.h"

namespace nc {

inline constexpr double cmPerInch = 2.54;

struct ExportSettings {
    /// These with whatever a view has stored in their place. Values out of range are brought within it.
    ExportSettings updatedFrom(const View& view) const;
    void storeIn(View& view) const;
    const Theme& theme() const { return greyscale ? Theme::greyscale() : Theme::light(); }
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
    bool inPixels = false; ///< The size was asked for in pixels.
};

/// A size and a type size that go together.
struct ExportPreset {
    void applyTo(ExportSettings& settings) const;

    std::string id;
    Message title;
    double widthCm = 0;
    double heightCm = 0;
    double fontPoints = 0;
};

const std::vector<ExportPreset>& exportPresets();

/// One text of a figure that a user may replace.
struct Wording {
    std::string key; ///< In View::texts.
    Message role;
    QString original;
};

/// The key of a figure's "title", "x" or "y".
std::string wordingKey(const QString& figureName, const std::string& part);
/// The title, each different axis label, then the legend's entries.
std::vector<Wording> wordingsOf(Figure figure, const QString& name);
/// With the view's texts in place of its own. An empty one takes an entry out of the legend.
Figure reworded(Figure figure, const QString& name, const View& view);

} // namespace nc
