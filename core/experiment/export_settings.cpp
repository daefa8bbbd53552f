#include "core/experiment/export_settings.h"

#include <algorithm>

namespace nc {

namespace {
/// Calls `visit(key, member, least, most)` for each setting.
template <class Settings, class Visit>
void eachExportSetting(Settings& settings, Visit visit)
{
    visit("export.width", settings.widthCm, Settings::leastCm, Settings::mostCm);
    visit("export.height", settings.heightCm, 0, Settings::mostCm);
    visit("export.dpi", settings.dpi, Settings::leastDpi, Settings::mostDpi);
    visit("export.font", settings.fontPoints, Settings::leastPoints, Settings::mostPoints);
    visit("export.title", settings.withTitle, 0, 1);
    visit("export.legend", settings.withLegend, 0, 1);
    visit("export.greyscale", settings.greyscale, 0, 1);
    visit("export.transparent", settings.transparent, 0, 1);
    visit("export.editable", settings.editableText, 0, 1);
    visit("export.pixels", settings.inPixels, 0, 1);
}
} // namespace

std::optional<ExportSettings> ExportSettings::takeFrom(Numbers& numbers)
{
    ExportSettings settings;
    const std::size_t before = numbers.size();
    eachExportSetting(settings, [&]<class T>(const char* key, T& value, double least, double most) {
        if (const auto stored = numbers.extract(key))
            value = static_cast<T>(std::clamp(stored.mapped(), least, most));
    });
    return numbers.size() < before ? std::optional(settings.withinLimits()) : std::nullopt;
}

ExportSettings::Numbers ExportSettings::numbers() const
{
    Numbers numbers;
    eachExportSetting(*this, [&](const char* key, double value, double, double) { numbers[key] = value; });
    return numbers;
}

ExportSettings ExportSettings::withinLimits() const
{
    ExportSettings settings = *this;
    eachExportSetting(settings, []<class T>(const char*, T& value, double least, double most) {
        value = static_cast<T>(std::clamp<double>(value, least, most));
    });
    if (settings.heightCm > 0)
        settings.heightCm = std::max(settings.heightCm, leastCm);
    return settings;
}

} // namespace nc
