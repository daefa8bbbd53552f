#include "ui/window/preferences.h"

#include "core/base/numbers.h"
#include "ui/text/notation.h"
#include "ui/widgets/appearance.h"

#include <QSettings>

namespace nc {

void adoptPreferences()
{
    const QSettings settings;
    setNotation(static_cast<Notation>(std::clamp(settings.value("notation").toInt(), 0, 2)));
    setNumberStyle({settings.value("digits", NumberStyle().digits).toInt(),
                    settings.value("showsDecimalComma").toInt() != 0});
    Appearance::instance().setDark(settings.value("dark").toBool());
}

void setPreference(const QString& key, int value)
{
    QSettings().setValue(key, value);
    adoptPreferences();
}

double preferredTextSize()
{
    return std::clamp(QSettings().value("textPercent").toInt(), 100, 200) / 100.0;
}

} // namespace nc
