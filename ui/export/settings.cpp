#include "ui/export/settings.h"

namespace nc {

namespace {
/// A text that several plots share is visited for each of them, under one key.
void eachWording(Figure& figure, const QString& name,
                 const std::function<void(const Wording&, QString&)>& visit)
{
    visit({wordingKey(name, "title"), Message::tr("Title"), figure.title}, figure.title);
    for (const bool isAcross : {true, false}) {
        QStringList seen;
        for (Plot& plot : figure.plots) {
            Axis& axis = isAcross ? plot.x : plot.y;
            if (axis.hidden || (axis.label.isEmpty() && figure.plots.size() > 1))
                continue;
            if (!seen.contains(axis.label))
                seen << axis.label;
            const qsizetype index = seen.indexOf(axis.label);
            const std::string part = (isAcross ? "x" : "y") + (index > 0 ? std::to_string(index + 1) : "");
            visit({wordingKey(name, part), isAcross ? Message::tr("Axis across") : Message::tr("Axis up"),
                   axis.label},
                  axis.label);
        }
    }
    int axes = 0;
    for (Plot& plot : figure.plots) {
        for (Mark& mark : plot.marks) {
            if (auto* label = std::get_if<Label>(&mark); label && label->namesAxis)
                visit({wordingKey(name, "axis" + std::to_string(++axes)), Message::tr("Axis"), label->text},
                      label->text);
        }
    }
    // By text, since entries come and go from step to step.
    for (LegendEntry& entry : figure.legend)
        visit({wordingKey(name, "legend." + entry.text.toStdString()), Message::tr("Legend"), entry.text},
              entry.text);
}
} // namespace

void ExportPreset::applyTo(ExportSettings& settings) const
{
    settings.widthCm = widthCm;
    settings.heightCm = heightCm;
    settings.fontPoints = fontPoints;
    settings.inPixels = false;
}

const std::vector<ExportPreset>& exportPresets()
{
    static const std::vector<ExportPreset> presets{{"page", Message::tr("Page"), 16, 0, 10},
                                                   {"column", Message::tr("Column"), 8.5, 0, 7},
                                                   {"slide", Message::tr("Slide"), 25.4, 14.3, 16}};
    return presets;
}

std::string wordingKey(const QString& figureName, const std::string& part)
{
    return "export." + figureName.toStdString() + '.' + part;
}

std::vector<Wording> wordingsOf(Figure figure, const QString& name)
{
    std::vector<Wording> wordings;
    eachWording(figure, name, [&](const Wording& wording, QString&) {
        if (std::ranges::find(wordings, wording.key, &Wording::key) == wordings.end())
            wordings.push_back(wording);
    });
    return wordings;
}

Figure reworded(Figure figure, const QString& name, const View& view)
{
    eachWording(figure, name, [&](const Wording& wording, QString& text) {
        if (const auto found = view.texts.find(wording.key); found != view.texts.end())
            text = QString::fromStdString(found->second);
    });
    std::erase_if(figure.legend, [](const LegendEntry& entry) { return entry.text.isEmpty(); });
    return figure;
}

} // namespace nc
