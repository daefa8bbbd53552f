#include "core/learning/probe.h"

namespace nc {

bool preparesInputs(const Setup& setup)
{
    const Samples& data = *setup.data;
    return (data.dataset().scale != Scale::None || !data.dataset().features.empty()) && data.x().cols() > 0 &&
           data.x().cols() == setup.network.inputSize();
}

Vector probeRow(const Setup& setup)
{
    const Probe& probe = setup.probe;
    const Index inputs = setup.network.inputSize();
    Vector input = probe.input.size() == inputs ? probe.input : Vector(Vector::Zero(inputs));
    if (!preparesInputs(setup))
        return input;
    const Samples& data = *setup.data;
    const Dataset& dataset = data.dataset();
    // Preparing can lose a length or a column, so what was typed is kept for as long as it still holds.
    if (probe.row.size() == dataset.inputs.cols() && data.prepared(probe.row).isApprox(input))
        return probe.row;
    if (dataset.features.empty())
        return data.unscaled(input);
    Vector columns = Vector::Zero(dataset.inputs.cols());
    for (Index j = 0; j < inputs; ++j) {
        if (dataset.features[j].kind == Feature::Kind::Column)
            columns(dataset.features[j].first) = input(j);
    }
    return data.unscaled(columns);
}

void setProbeRow(Setup& setup, const Vector& row)
{
    const bool prepares = preparesInputs(setup);
    const Vector input = prepares ? Vector(setup.data->prepared(row)) : row;
    if (!input.allFinite())
        throw Error(Message::tr("This input is too large for the network to take."));
    setup.probe.input = input;
    setup.probe.row = prepares ? row : Vector();
}

std::vector<Index> columnsBehind(const Setup& setup, Index input)
{
    const std::vector<Feature>& features = setup.data->dataset().features;
    if (features.empty() || !preparesInputs(setup))
        return {input};
    const Feature& feature = features[input];
    if (feature.kind == Feature::Kind::Product && feature.first != feature.second)
        return {feature.first, feature.second};
    return {feature.first};
}

} // namespace nc
