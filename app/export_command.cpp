#include "app/options.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/export/export.h"

namespace nc {

namespace {
const FigureKind& chosenFigure(const QCommandLineParser& parser, const Scene& scene)
{
    if (!parser.isSet("figure")) {
        const FigureKind* main = figureFor(FigureKind::Place::Main, scene);
        return main ? *main : *findById(figureKinds(), "network");
    }
    const std::string id = parser.value("figure").toStdString();
    const FigureKind* kind = findById(figureKinds(), id);
    if (!kind)
        throw UsageError(Message::tr("there is no figure \"%1\": the figures are %2")
                             .arg(id)
                             .arg(listOfIds(figureKinds())));
    if (kind->suits(scene) == 0) {
        std::vector<FigureKind> suited = figureKinds();
        std::erase_if(suited, [&](const FigureKind& other) { return other.suits(scene) == 0; });
        throw Error(Message::tr("figure \"%1\" cannot show this experiment: choose one of %2")
                        .arg(id)
                        .arg(listOfIds(suited)));
    }
    return *kind;
}

void exportFromCommandLine(const QCommandLineParser& parser)
{
    const QString path = parser.value("output");
    if (path.isEmpty())
        throw UsageError(Message::tr("say where to write the figure, with -o OUT"));
    try {
        formatOf(path);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
    const Scene scene = sceneAt(loadExperiment(parser), countOption(parser, "step"));
    exportFigure(buildFigure(chosenFigure(parser, scene), scene), path);
}

void declareExport(QCommandLineParser& parser)
{
    declareExperimentOptions(parser);
    declareOption(parser, {"figure"}, "ID", Message::tr("The figure, if not the experiment's main one."));
    declareOption(parser, {"step"}, "N", Message::tr("The step to show, counted from the start."));
    declareOption(parser, {"activation"}, "ID",
                  Message::tr("Plots an activation function, in place of FILE."));
    declareOption(parser, {"o", "output"}, "OUT",
                  Message::tr("The file to write; its extension picks the format."));
}
} // namespace

Command exportCommand()
{
    return {.id = "export",
            .arguments = "FILE -o OUT",
            .summary = Message::tr("Writes a figure."),
            .display = Command::Display::Offscreen,
            .declare = declareExport,
            .run = exportFromCommandLine};
}

} // namespace nc
