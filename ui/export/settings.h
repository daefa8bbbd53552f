#pragma once

#include "core/experiment/experiment.h"
#include "ui/plot/figure.h"

namespace nc {

inline const Theme& themeOf(const ExportSettings& settings)
{
    return settings.greyscale ? Theme::greyscale() : Theme::light();
}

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
