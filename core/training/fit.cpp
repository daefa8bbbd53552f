#include "core/training/fit.h"

#include "core/rules/rule.h"
#include "core/training/start.h"

namespace nc {

namespace {
/// The last of the layers takes whatever the others leave.
void fitLayers(Network& network, const std::vector<int>& layers, Index size)
{
    for (std::size_t i = 0; i + 1 < layers.size(); ++i)
        size -= network.layers[layers[i]].size;
    const std::string& name = network.layers[layers.back()].name;
    if (size < 1)
        throw Error(Message::tr("the data has too few columns to leave any for layer \"%1\"").arg(name));
    if (size > limits::neuronsInLayer) {
        throw Error(Message::tr("layer \"%1\" would need %2 neurons, and the limit is %3")
                        .arg(name)
                        .arg(size)
                        .arg(limits::neuronsInLayer));
    }
    network.resize(layers.back(), size);
}

Matrix codesFor(const Setup& setup, int classes)
{
    const Activation& f = *setup.network.layers[setup.network.outputLayers().back()].activation;
    const bool firesOrNot =
        std::ranges::any_of(setup.plan, [](const Stage& s) { return s.rule->needsZeroTarget; });
    const bool bipolar = f.range().low < 0 && !firesOrNot;
    return classCodes(classes, bipolar ? -1 : 0, f.isOfLayer());
}

void codeLabels(Dataset& dataset, const Matrix& codes)
{
    dataset.targets = codes(dataset.labels, Eigen::all);
    dataset.targetNames.resize(codes.cols() == std::ssize(dataset.targetNames) ? codes.cols() : 0);
}

/// A bounded output cannot reach numeric targets beyond its range.
void suitOutputToNumbers(Setup& setup, const Matrix& targets)
{
    Layer& layer = setup.network.layers[setup.network.outputLayers().back()];
    const Range range = layer.activation->range();
    const bool reaches = targets.minCoeff() >= range.low && targets.maxCoeff() <= range.high;
    if (!layer.activation->kind->chain || (reaches && !layer.activation->isOfLayer()))
        return;
    layer.activation = Activation("linear");
    for (Stage& stage : setup.plan) {
        if (stage.settings.find("loss")) {
            stage.settings.set("loss", "squared");
            // The sigmoid's slope no longer damps each change.
            stage.settings.set("rate", std::min(stage.settings["rate"], 0.01));
        }
    }
}

/// The power of ten that is of the size of a table's numeric targets' spread.
double unitOfTargets(const Dataset& dataset)
{
    if (dataset.scale != Scale::Standardise || !dataset.classNames.empty() || dataset.targets.size() == 0)
        return 1;
    const Matrix centred = dataset.targets.rowwise() - dataset.targets.colwise().mean();
    const double spread = centred.stableNorm() / std::sqrt(static_cast<double>(centred.size()));
    return spread > 0 ? std::pow(10.0, std::clamp(std::round(std::log10(spread)), -3.0, 12.0)) : 1;
}

/// Targets stay in their own units, such as grams. A linear output of slope k, with a rate k² times smaller,
/// learns just as it would on targets divided by k, and both changes can be seen in the settings.
void suitOutputToUnit(Setup& setup, const Dataset& dataset)
{
    Activation& f = *setup.network.layers[setup.network.outputLayers().back()].activation;
    if (f.kind->id != "linear" || setup.plan.empty() || !setup.plan.back().settings.find("optimiser"))
        return;
    const double unit = unitOfTargets(dataset);
    const double before = f.settings["k"] == unitOfTargets(setup.data->dataset()) ? f.settings["k"] : 1;
    if (unit == before)
        return;
    f.settings.set("k", unit);
    if (Settings& settings = setup.plan.back().settings; !settings.is("optimiser", "adam"))
        settings.set("rate", std::min(settings["rate"] * (before / unit) * (before / unit),
                                      settings.find("rate")->maximum));
    forgetWeights(setup);
}
} // namespace

bool usesTargets(const Plan& plan)
{
    return plan.empty() || std::ranges::any_of(plan, [](const Stage& stage) {
               return stage.rule->takesTargets &&
                      !(stage.settings.find("teacher") && stage.settings["teacher"] == 0);
           });
}

void fitToData(Setup& setup, Dataset dataset, Origin origin)
{
    Network& network = setup.network;
    const Network before = network;
    const std::vector<int> inputs = network.inputLayers();
    const std::vector<int> outputs = network.outputLayers();

    const Scale needed = setup.stage(0).rule->scale(network);
    dataset.scale = origin == Origin::Table || needed == Scale::Unit ? needed : Scale::None;
    for (Stage& stage : setup.plan) {
        for (const auto& [id, value] : stage.rule->tableSettings) {
            if (origin == Origin::Table)
                stage.settings.set(id, value);
        }
    }

    const Index width = dataset.features.empty() ? dataset.inputs.cols() : std::ssize(dataset.features);
    if (!inputs.empty() || !outputs.empty())
        fitLayers(network, inputs.empty() ? outputs : inputs, width);
    const auto classes = static_cast<int>(dataset.classNames.size());
    if (inputs.empty() || outputs.empty() || !usesTargets(setup.plan)) {
        dataset.targets = Matrix();
        dataset.targetNames.clear();
        const bool clusters = !outputs.empty() &&
                              network.layers[outputs.back()].activation->isCompetitive() &&
                              !network.layers[outputs.back()].lattice;
        if (clusters && origin == Origin::Table && classes > 2)
            fitLayers(network, outputs, classes);
    } else {
        if (classes > 0)
            codeLabels(dataset, codesFor(setup, classes));
        else if (dataset.targets.size() > 0)
            suitOutputToNumbers(setup, dataset.targets);
        if (dataset.targets.cols() > 0)
            fitLayers(network, outputs, dataset.targets.cols());
        suitOutputToUnit(setup, dataset);
    }
    if (network.weightCount() > limits::weights) {
        throw Error(Message::tr("the network would need %1 weights, and the limit is %2")
                        .arg(network.weightCount())
                        .arg(limits::weights));
    }
    setup.data = share(std::move(dataset));
    setup.probe = {};

    const auto startsFromData = [&](int layer) {
        const Start start = startOf(setup, layer);
        return start == Start::Facing || start == Start::AtSamples || start == Start::NearMean;
    };
    if (!network.hasShapeOf(before) || std::ranges::any_of(Wiring(network).order, startsFromData))
        forgetWeights(setup);
}

void recodeClasses(Setup& setup)
{
    const Samples& data = *setup.data;
    if (data.codes().size() == 0 || setup.network.outputLayers().empty())
        return;
    const double low = codesFor(setup, 2).minCoeff();
    Dataset dataset = data.dataset();
    dataset.targets = (data.d().array() == 1).select(data.d(), low);
    if (!identical(dataset.targets, data.d()))
        setup.data = share(std::move(dataset));
}

} // namespace nc
