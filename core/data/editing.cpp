#include "core/data/editing.h"

namespace nc {

namespace {
void appendRow(Matrix& matrix, const Vector& row)
{
    matrix.conservativeResize(matrix.rows() + 1, row.size());
    matrix.bottomRows(1) = row;
}

void eraseRow(Matrix& matrix, Index row)
{
    const Index below = matrix.rows() - row - 1;
    matrix.middleRows(row, below) = matrix.bottomRows(below).eval();
    matrix.conservativeResize(matrix.rows() - 1, Eigen::NoChange);
}
} // namespace

Dataset withRow(const Samples& samples, const Vector& input, int label, const Vector& target)
{
    Dataset dataset = samples.dataset();
    appendRow(dataset.inputs, input);
    if (samples.hasTargets())
        appendRow(dataset.targets, samples.classCount() > 0 ? Vector(samples.codes().row(label)) : target);
    if (!dataset.classNames.empty())
        dataset.labels.push_back(label);
    return dataset;
}

Dataset withoutRow(const Samples& samples, Index row)
{
    Dataset dataset = samples.dataset();
    eraseRow(dataset.inputs, row);
    if (samples.hasTargets())
        eraseRow(dataset.targets, row);
    if (!dataset.classNames.empty())
        dataset.labels.erase(dataset.labels.begin() + row);
    return dataset;
}

Dataset oneAgainstRest(Dataset dataset, int label, std::string rest)
{
    dataset.classNames = {std::move(rest), dataset.classNames[label]};
    for (int& each : dataset.labels)
        each = each == label ? 1 : 0;
    dataset.targets = Matrix();
    return dataset;
}

} // namespace nc
