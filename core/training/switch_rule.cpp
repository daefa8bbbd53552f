#include "core/training/switch_rule.h"

#include "core/data/generators.h"
#include "core/rules/rule.h"
#include "core/training/fit.h"
#include "core/training/trainer.h"

#include <utility>

namespace nc {

namespace {
Origin originOf(const Dataset& dataset)
{
    return dataset.source.empty() || findById(generators(), dataset.source) ? Origin::BuiltIn : Origin::Table;
}

void suitLayersToRule(Network& network, const Stage& stage)
{
    const Activation usual(stage.rule->usualActivation);
    const bool drawsBoundaries = stage.rule->geometry == Rule::Geometry::Boundary;
    for (const int index : stage.layersIn(network)) {
        Layer& layer = network.layers[index];
        const bool bothSmooth = layer.activation->kind->chain && usual.kind->chain;
        const bool bothSteps = layer.activation->isStep() && usual.isStep();
        if (!(drawsBoundaries && bothSmooth) && !bothSteps)
            layer.activation = usual;
        if (!usual.isCompetitive())
            layer.net = Layer::Net::Dot;
        if (drawsBoundaries != layer.hasBias())
            layer.bias = Vector::Zero(drawsBoundaries ? layer.size : 0);
        if (usual.isCompetitive() && layer.size == 1)
            network.resize(index, 3);
    }
}
} // namespace

Message switchRule(Setup& setup, int index, std::string_view ruleId)
{
    const Stage old = setup.stage(index);
    Stage stage(ruleId);
    stage.layers = old.layers;
    stage.settings.set("seed", old.settings["seed"]);
    setup.plan.resize(std::max<std::size_t>(setup.plan.size(), index + 1), stage);
    setup.plan[index] = stage;

    const bool readsAlike = !old.rule->learns || old.rule->geometry == stage.rule->geometry;
    if (setup.plan.size() > 1 || !stage.rule->learns || findDataProblem(setup) ||
        (readsAlike && !findTrainingProblem(setup, stage))) {
        return {};
    }
    Setup adapted = setup;
    suitLayersToRule(adapted.network, stage);
    Dataset dataset = setup.data->dataset();
    dataset.classNames = setup.data->classNames();
    dataset.labels = setup.data->labels();
    fitToData(adapted, std::move(dataset), originOf(setup.data->dataset()));
    forgetWeights(adapted);
    drawMissingWeights(adapted);
    if (findTrainingProblem(adapted, adapted.plan[index]))
        return {};
    setup = std::move(adapted);
    const Layer& output = setup.network.layers[setup.network.outputLayers().back()];
    return Message::tr(
               "To suit this rule the network has new weights, and layer \"%1\" is now: %2. Undo brings "
               "the old one back.")
        .arg(output.name)
        .arg(output.activation->kind->title);
}

void setNetInput(Setup& setup, int index, Layer::Net net)
{
    Layer& layer = setup.network.layers[index];
    if (std::exchange(layer.net, net) == net)
        return;
    const bool competes = layer.activation->isCompetitive();
    layer.bias = Vector::Zero(net == Layer::Net::Dot && !competes ? layer.size : 0);
    if (!competes)
        return;
    Dataset dataset = setup.data->dataset();
    const bool isTable = originOf(dataset) == Origin::Table;
    dataset.scale = net == Layer::Net::Dot ? Scale::Unit : isTable ? Scale::Standardise : Scale::None;
    setup.data = share(std::move(dataset));
    if (isTable) // The weights were in the old scaling's units.
        forgetWeights(setup);
}

} // namespace nc
