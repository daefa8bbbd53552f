#include "ui/text/fonts.h"

#include <map>

namespace nc {

namespace {
constexpr const char* formulaFamily = "STIXGeneral";
}

CachedFont& fontOf(const Face& face)
{
    static std::map<std::tuple<int, bool, bool, bool, bool>, CachedFont> fonts;
    const int pixels = std::max(1, qRound(face.size * (face.serif ? formulaScale : 1)));
    const auto [entry, isNew] =
        fonts.try_emplace({pixels, face.bold, face.italic, face.serif, face.isNumber});
    if (isNew) {
        QFont font(face.serif ? formulaFamily : "Inter");
        // Formulas and numbers change at every frame, and lose nothing without kerning and ligatures.
        const int shaping = face.serif || face.isNumber ? QFont::PreferNoShaping : 0;
        font.setStyleHint(face.serif ? QFont::Serif : QFont::SansSerif,
                          static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | shaping));
        font.setPixelSize(pixels);
        font.setWeight(!face.bold ? QFont::Normal : face.serif ? QFont::Bold : QFont::DemiBold);
        font.setItalic(face.italic);
        // Unhinted widths hold at every scale, so a layout suits screen and paper alike.
        font.setHintingPreference(QFont::PreferNoHinting);
        entry->second.font = font;
    }
    return entry->second;
}

QFont fontNamed(const QString& family, bool isBold, bool isItalic)
{
    return fontOf({.bold = isBold, .italic = isItalic, .serif = family == formulaFamily}).font;
}

} // namespace nc
