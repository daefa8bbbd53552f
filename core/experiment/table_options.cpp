#include "core/experiment/table_options.h"

#include "core/data/rows.h"
#include "core/experiment/fit.h"
#include "core/training/prediction.h"

namespace nc {

TableOptions optionsForTraining(const Setup& setup, TableOptions options)
{
    const Network& network = setup.network;
    options.mayBePatterns =
        !usesTargets(setup.plan) || (network.inputSize() == 0 && network.outputSize() > 0);
    if (setup.isTrained())
        options.model = withRows(setup.data->dataset(), {});
    return options;
}

TableOptions optionsForPrediction(const Setup& setup, TableOptions options)
{
    options.model = layoutOf(setup);
    options.isForPrediction = true;
    return options;
}

} // namespace nc
