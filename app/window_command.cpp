#include "app/options.h"

namespace nc {

namespace {
void openWindow(const QCommandLineParser&)
{
    throw Error(Message::tr("this build has no window"));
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
