#include "app/export_options.h"

#include "core/base/numbers.h"

#include <QRegularExpression>

namespace nc {

namespace {
void applySize(const QString& text, std::optional<double> dpi, ExportSettings& settings)
{
    if (const ExportPreset* preset = findById(exportPresets(), text.toStdString())) {
        preset->applyTo(settings);
        return;
    }
    static const QRegularExpression form(R"(^([0-9]+\.?[0-9]*)(?:[x×]([0-9]+\.?[0-9]*))?(cm|px|)$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        throw UsageError(
            Message::tr("--size is \"%1\", but must be such as 12cm, 12x8cm or 800x600px, or one of %2")
                .arg(text.toStdString())
                .arg(listOfIds(exportPresets())));
    }
    settings.inPixels = match.captured(3) != "cm";
    if (settings.inPixels && !dpi) // Type is then as large as on a screen.
        settings.dpi = 96;
    const double unitsPerCm = settings.inPixels ? settings.pixelsPerCm() : 1;
    settings.widthCm = match.captured(1).toDouble() / unitsPerCm;
    settings.heightCm = match.captured(2).toDouble() / unitsPerCm;
    if (settings != settings.withinLimits()) {
        throw UsageError(Message::tr("--size is \"%1\", but each side must be from %2 to %3 cm at %4 dpi")
                             .arg(text.toStdString())
                             .arg(ExportSettings::leastCm)
                             .arg(ExportSettings::mostCm)
                             .arg(settings.dpi));
    }
}
} // namespace

void declareLookOptions(QCommandLineParser& parser)
{
    declareOption(parser, {"size"}, "SIZE",
                  Message::tr("page, column, slide, or such as 12cm, 12x8cm or 800x600px."));
    declareOption(parser, {"dpi"}, "N", Message::tr("Dots an inch: 300, or 96 with a size in pixels."));
    declareOption(parser, {"font-size"}, "POINTS", Message::tr("The size of the type when printed."));
    declareOption(parser, {"greyscale"}, {}, Message::tr("Draws in shades of grey."));
    declareOption(
        parser, {"editable-text"}, {},
        Message::tr("Leaves the letters of an SVG to the reader's fonts, so that they can be edited."));
    declareOption(parser, {"transparent"}, {}, Message::tr("Leaves out the white background."));
    declareOption(parser, {"title"}, "TEXT", Message::tr("Adds a title. Formulas go between dollar signs."));
    declareOption(parser, {"x-label"}, "TEXT", Message::tr("The label of the axis across."));
    declareOption(parser, {"y-label"}, "TEXT", Message::tr("The label of the axis up."));
    declareOption(parser, {"legend"}, "N=TEXT",
                  Message::tr("Rewords the legend's Nth entry. May be repeated."));
    declareOption(parser, {"no-legend"}, {}, Message::tr("Leaves out the legend."));
}

std::optional<double> numberWithin(const QCommandLineParser& parser, const QString& name, double least,
                                   double most)
{
    if (!parser.isSet(name))
        return std::nullopt;
    const auto number = typedNumber(parser.value(name).toStdString());
    if (!number || *number < least || *number > most) {
        throw UsageError(Message::tr("--%1 is \"%2\", but must be a number from %3 to %4")
                             .arg(name.toStdString())
                             .arg(parser.value(name).toStdString())
                             .arg(least)
                             .arg(most));
    }
    return number;
}

ExportSettings exportSettingsOf(const QCommandLineParser& parser, const View& view)
{
    ExportSettings settings = view.exportSettings.value_or(ExportSettings());
    const auto dpi = numberWithin(parser, "dpi", ExportSettings::leastDpi, ExportSettings::mostDpi);
    settings.dpi = qRound(dpi.value_or(settings.dpi));
    if (parser.isSet("size"))
        applySize(parser.value("size"), dpi, settings);
    settings.fontPoints =
        numberWithin(parser, "font-size", ExportSettings::leastPoints, ExportSettings::mostPoints)
            .value_or(settings.fontPoints);
    settings.greyscale = settings.greyscale || parser.isSet("greyscale");
    settings.editableText = settings.editableText || parser.isSet("editable-text");
    settings.transparent = settings.transparent || parser.isSet("transparent");
    settings.withLegend = settings.withLegend && !parser.isSet("no-legend");
    if (parser.isSet("title"))
        settings.withTitle = !parser.value("title").isEmpty();
    return settings;
}

View withWordings(const QCommandLineParser& parser, const Figure& figure, const QString& name, View view)
{
    for (const auto& [option, part] : {std::pair("title", "title"), {"x-label", "x"}, {"y-label", "y"}}) {
        if (parser.isSet(option))
            view.texts[wordingKey(name, part)] = parser.value(option).toStdString();
    }
    for (const QString& change : parser.values("legend")) {
        const int number = change.section('=', 0, 0).toInt();
        if (!change.contains('=') || number < 1 || number > std::ssize(figure.legend)) {
            throw UsageError(
                Message::tr("--legend is \"%1\", but must be N=TEXT, and the legend has %2 entries")
                    .arg(change.toStdString())
                    .arg(figure.legend.size()));
        }
        view.texts[wordingKey(name, "legend." + figure.legend[number - 1].text.toStdString())] =
            change.section('=', 1).toStdString();
    }
    return view;
}

} // namespace nc
