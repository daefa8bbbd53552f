#include "core/data/rows.h"

#include <numeric>

namespace nc {

Dataset withRows(const Dataset& dataset, const std::vector<int>& rows)
{
    Dataset result = dataset;
    result.inputs = dataset.inputs(rows, Eigen::all);
    if (dataset.targets.cols() > 0)
        result.targets = dataset.targets(rows, Eigen::all);
    result.labels.clear();
    if (!dataset.classNames.empty()) {
        for (const int row : rows)
            result.labels.push_back(dataset.labels[row]);
    }
    return result;
}

std::vector<int> allRows(Index count)
{
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Dataset withNamedClasses(const Samples& samples)
{
    Dataset dataset = samples.dataset();
    dataset.classNames = samples.classNames();
    dataset.labels = samples.labels();
    return dataset;
}

Dataset withoutClass(const Samples& samples, int label)
{
    std::vector<int> rows = allRows(samples.size());
    std::erase_if(rows, [&](int row) { return samples.labels()[row] == label; });
    Dataset dataset = withRows(withNamedClasses(samples), rows);
    dataset.classNames.erase(dataset.classNames.begin() + label);
    for (int& each : dataset.labels)
        each -= each > label ? 1 : 0;
    dataset.targets = Matrix();
    return dataset;
}

} // namespace nc
