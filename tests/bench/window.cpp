// Times the real window at 1920×1080 with software rendering, and prints a Markdown table.
// Usage: bench_window [LESSON...]   With lessons, it only lists their frame times.
#include "core/base/random.h"
#include "core/data/generators.h"
#include "core/training/start.h"
#include "core/training/timeline.h"
#include "ui/document/lessons.h"
#include "ui/figures/memory/pattern_edits.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace {
using namespace nc;

double milliseconds(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

template <class Work>
double timeOf(Work work, clockid_t clock = CLOCK_MONOTONIC)
{
    const double begun = milliseconds(clock);
    work();
    return milliseconds(clock) - begun;
}

double percentile95(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[(times.size() - 1) * 95 / 100];
}

void spin(int time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void settle(Session& session)
{
    session.player().sync();
    QApplication::processEvents();
    QApplication::processEvents();
}

/// The UI thread's processor time from one snapshot to the next, during play at the lesson's own speed or at
/// 60 steps a second if that is faster.
double playingFrameTime(Session& session)
{
    Player& player = session.player();
    player.setSpeed(std::max(player.speed(), 60.0));
    settle(session);
    std::vector<double> times;
    const auto deadline = QDeadlineTimer(4000);
    double spent = 0;
    for (auto shown = player.snapshot(); times.size() < 42 && !deadline.hasExpired();) {
        spent += timeOf(
            [&] {
                if (!player.isPlaying())
                    player.play();
                if (player.isPlaying())
                    QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                QApplication::sendPostedEvents();
            },
            CLOCK_THREAD_CPUTIME_ID);
        if (std::exchange(shown, player.snapshot()) != player.snapshot())
            times.push_back(std::exchange(spent, 0));
    }
    player.pause();
    return times.size() > 2 ? percentile95({times.begin() + 2, times.end()}) : 0;
}

Experiment endless(Setup setup)
{
    setup.plan[0].settings.set("epochs", 1e9);
    drawMissingWeights(setup);
    return {Run(setup)};
}

Experiment largeNetwork()
{
    Setup setup = *openLesson("backpropagation").run.start;
    Dataset dataset{.inputs = Matrix(1000, 784),
                    .classNames = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}};
    Random random(1);
    for (double& value : dataset.inputs.reshaped())
        value = random.uniform();
    for (int row = 0; row < 1000; ++row)
        dataset.labels.push_back(row % 10);
    setup.network.resize(1, 128);
    setup.plan[0].settings.set("batch", 64);
    fitToData(setup, dataset, Origin::BuiltIn);
    return endless(setup);
}

Experiment largeMemory()
{
    const Experiment lesson = openLesson("hopfield");
    Draft draft{*lesson.run.start, {}, lesson.view};
    setRaster(draft, {32, 32});
    drawMissingWeights(draft.setup);
    return {Run(draft.setup), {}, draft.view};
}

double residentMegabytes()
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void printRow(const QString& what, double value, const char* unit, const char* target)
{
    std::printf("| %s | %.3g %s | %s |\n", qPrintable(what), value, unit, target);
    std::fflush(stdout);
}

void timeFrames(Session& session, const QStringList& only)
{
    std::vector<std::pair<double, std::string>> frames;
    for (const Lesson& lesson : lessons()) {
        if (!only.isEmpty() && only[0] != "all" && !only.contains(QString::fromStdString(lesson.id)))
            continue;
        session.open(openLesson(lesson.id));
        frames.emplace_back(playingFrameTime(session), lesson.id);
        if (!only.isEmpty())
            printRow(QString::fromStdString(lesson.id), frames.back().first, "ms", "8 ms");
    }
    if (!only.isEmpty())
        return;
    std::ranges::sort(frames);
    printRow("A frame while training, 95th percentile: the median lesson", frames[frames.size() / 2].first,
             "ms", "8 ms");
    printRow(QString("The same, the slowest lesson (`%1`)").arg(frames.back().second.c_str()),
             frames.back().first, "ms", "8 ms");

    Setup many = *openLesson("backpropagation").run.start;
    fitToData(many, findById(generators(), "moons")->make(100'000, 0.2, 1), Origin::BuiltIn);
    session.open(endless(many));
    printRow("A frame with 100,000 points", playingFrameTime(session), "ms", "16 ms");
    session.open(largeMemory());
    printRow("A frame of recall on a 32×32 Hopfield grid", playingFrameTime(session), "ms", "16 ms");
    session.player().seek(10);
    settle(session);
    printRow("The same, from asking for a tick to having painted it",
             timeOf([&] {
                 for (int tick = 0; tick < 30; ++tick) {
                     session.player().stepBy(5);
                     settle(session);
                 }
             }) / 30,
             "ms", "–");
    session.open(largeNetwork());
    printRow("A frame with 784-128-10", playingFrameTime(session), "ms", "16 ms");
}

void timeLongRun(Session& session)
{
    Player& player = session.player();
    const Experiment experiment = endless(*openLesson("backpropagation").run.start);
    session.open(experiment);
    player.seek(1'000'000);
    while (player.snapshot()->step() < 1'000'000)
        spin(5);
    Random random(1);
    std::vector<double> seeks;
    seeks.reserve(40);
    while (seeks.size() < 40) {
        seeks.push_back(timeOf([&] {
            player.seek(random.below(1'000'000));
            player.sync();
        }));
    }
    printRow("Seeking in a million steps, 95th percentile, before painting", percentile95(seeks), "ms",
             "16 ms");

    constexpr Step alone = 10'000'000;
    const double withoutWindow = alone / timeOf([&] { Trainer(experiment.run).advanceTo(alone); });
    player.seek(0);
    player.setSpeed(infinity);
    player.play();
    const double playing = timeOf([&] {
        while (player.snapshot()->step() < 100'000'000)
            spin(100);
    });
    printRow("Full speed in the window, against the trainer alone",
             100 * player.snapshot()->step() / playing / withoutWindow, "%", "80%");
    printRow("Memory after 100 million steps", residentMegabytes(), "MB", "300 MB");
    printRow("An edit taking effect at full speed", timeOf([&] {
                 session.edit({}, [](Draft& draft) { draft.setup.plan[0].settings.set("rate", 0.05); });
                 QApplication::sendPostedEvents();
             }),
             "ms", "50 ms");
    spin(100);
    printRow("Pausing at full speed", timeOf([&] {
                 player.pause();
                 settle(session);
             }),
             "ms", "50 ms");
    printRow("Processor time in an idle second", timeOf([] { spin(1000); }, CLOCK_PROCESS_CPUTIME_ID), "ms",
             "none");
}
} // namespace

int main(int argc, char** argv)
{
    const double begun =
        milliseconds(CLOCK_MONOTONIC) - milliseconds(CLOCK_PROCESS_CPUTIME_ID); // Loading counts too.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    MainWindow window;
    window.session().open(openLesson("perceptron"));
    window.resize(1920, 1080);
    window.show();
    settle(window.session());
    std::printf("| What | Measured | Target |\n|---|---|---|\n");
    printRow("Start to first picture", milliseconds(CLOCK_MONOTONIC) - begun, "ms", "300 ms");

    const QStringList only = QApplication::arguments().mid(1);
    if (only.isEmpty())
        timeLongRun(window.session());
    timeFrames(window.session(), only);
}
