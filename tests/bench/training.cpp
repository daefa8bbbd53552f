// Usage: bench_training EXPERIMENT.nchalk…
// Prints a line for each: the samples a CPU second of the trainer, of a new timeline, and of evaluation.
#include "core/file/format.h"
#include "core/training/timeline.h"

#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>
#include <utility>

namespace {
using namespace nc;

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The best of three runs of 0.2 s. `work` does about as many more samples as it is asked to, and returns
/// how many it did.
template <class Work>
double samplesPerSecond(Work work)
{
    double best = 0;
    Step portion = 64;
    for (int run = 0; run < 3; ++run) {
        const double start = cpuSeconds();
        double elapsed = 0;
        Step done = 0;
        while (elapsed < 0.2) {
            done += work(portion);
            const double before = std::exchange(elapsed, cpuSeconds() - start);
            if (elapsed - before < 0.005)
                portion = std::min<Step>(2 * portion, 1 << 24);
        }
        best = std::max(best, static_cast<double>(done) / elapsed);
    }
    return best;
}

/// Goes some steps on by `advance`, and makes sure that they were really taken.
template <class Machine, class Advance>
double stepsPerSecond(Machine& machine, Advance advance)
{
    return samplesPerSecond([&](Step steps) {
        const Step goal = machine.state().progress.step + steps;
        advance(goal);
        if (machine.state().progress.step != goal)
            throw std::runtime_error("the run cannot go on");
        return steps;
    });
}

void measure(const char* path)
{
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    const Run run = readExperiment(text.str(), {}, {}).run;
    Trainer trainer(run);
    Timeline timeline(run);
    std::cout << stepsPerSecond(trainer, [&](Step step) { trainer.advanceTo(step); }) << ' '
              << stepsPerSecond(timeline, [&](Step step) { timeline.seek(step); }) << ' '
              << samplesPerSecond([&](Step) { return evaluate(trainer.state()).outputs.rows(); }) << '\n';
}
} // namespace

int main(int argc, char** argv)
{
    try {
        for (int i = 1; i < argc; ++i)
            measure(argv[i]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
