#pragma once

// What the window is timed on, besides its lessons.
#include "core/base/random.h"
#include "core/data/generators.h"
#include "core/experiment/fit.h"
#include "core/experiment/pattern_edits.h"
#include "core/training/start.h"
#include "ui/files/lessons.h"

namespace nc::bench {

inline Experiment endless(Setup setup)
{
    setup.plan[0].settings.set("epochs", 1e9);
    if (setup.plan[0].settings.find("goal"))
        setup.plan[0].settings.set("goal", 0);
    drawMissingWeights(setup);
    return {Run(setup)};
}

inline Experiment largeNetwork(Index rows)
{
    Setup setup = *openLesson("backpropagation").run.start;
    Dataset dataset{.inputs = Matrix(rows, 784),
                    .classNames = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}};
    Random random(1);
    for (double& value : dataset.inputs.reshaped())
        value = random.uniform();
    for (int row = 0; row < rows; ++row)
        dataset.labels.push_back(row % 10);
    setup.network.resize(1, 128);
    setup.plan[0].settings.set("batch", 64);
    fitToData(setup, dataset, Origin::BuiltIn);
    return endless(setup);
}

inline Experiment largeMemory()
{
    const Experiment lesson = openLesson("hopfield");
    Draft draft{*lesson.run.start, {}, lesson.view};
    setRaster(draft, {32, 32});
    drawMissingWeights(draft.setup);
    return {Run(draft.setup), {}, draft.view};
}

inline Experiment manyPoints()
{
    Setup setup = *openLesson("backpropagation").run.start;
    fitToData(setup, findById(generators(), "moons")->make(100'000, 0.2, 1), Origin::BuiltIn);
    return endless(setup);
}

} // namespace nc::bench
