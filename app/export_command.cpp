#include "app/options.h"

namespace nc {

namespace {
void exportFromCommandLine(const QCommandLineParser& parser)
{
    loadExperiment(parser);
    throw Error(Message::tr("this build cannot export figures"));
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
