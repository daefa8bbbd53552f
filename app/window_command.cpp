#include "app/options.h"
#include "ui/document/lessons.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace nc {

namespace {
void openWindow(const QCommandLineParser& parser)
{
    MainWindow window;
    Session& session = window.session();
    const QString path = argumentOf(parser);
    const bool isTable = !path.isEmpty() && !isExperimentFile(path);
    const std::string lesson = parser.isSet("lesson") ? parser.value("lesson").toStdString() : "perceptron";
    const Experiment experiment =
        loadExperiment(parser, isTable || path.isEmpty() ? lessonPath(lesson) : experimentPath(parser));
    // With --set or --data it is no longer what the file holds, and Save must not replace the file unasked.
    const bool isTheFile = !isTable && !parser.isSet("set") && !parser.isSet("data");
    session.open(experiment, isTheFile ? path : QString(),
                 isTable || path.isEmpty() ? lesson : std::string());
    if (isTable)
        session.useData(loadTable(parser, path).dataset, Origin::Table);
    window.show();
    QApplication::exec();
}
} // namespace

Command windowCommand()
{
    return {.arguments = "[FILE]",
            .summary = Message::tr("Opens the window on an experiment, a table or a lesson."),
            .display = Command::Display::Screen,
            .declare = declareExperimentOptions,
            .run = openWindow};
}

} // namespace nc
