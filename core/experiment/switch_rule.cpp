#include "core/experiment/switch_rule.h"

#include "core/experiment/fit.h"
#include "core/learning/rule.h"
#include "core/training/start.h"
#include "core/training/trainer.h"

#include <utility>

namespace nc {

namespace {
/// A rate or a seed that was chosen for one rule holds for the next.
void keepCommonSettings(const Settings& old, Settings& settings)
{
    for (const char* id : {"rate", "seed"}) {
        if (const Parameter* was = old.find(id); was && settings.find(id) && old[id] != was->initial)
            settings.set(id, old[id]);
    }
}

void suitLayersToRule(Network& network, const Stage& stage, const Rule& old)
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
        // Between two rules that could both use a bias, having one or not is the user's choice.
        if (drawsBoundaries != layer.hasBias() && !(drawsBoundaries && old.geometry == stage.rule->geometry))
            layer.bias = Vector::Zero(drawsBoundaries ? layer.size : 0);
        if (usual.isCompetitive() && layer.size == 1)
            network.resize(index, 3);
    }
}
} // namespace

void switchRule(Setup& setup, int index, std::string_view ruleId)
{
    const Stage old = setup.stage(index);
    Stage stage(ruleId);
    stage.layers = old.layers;
    keepCommonSettings(old.settings, stage.settings);
    setup.plan.resize(std::max<std::size_t>(setup.plan.size(), index + 1), stage);
    setup.plan[index] = stage;

    const bool readsAlike = !old.rule->learns || old.rule->geometry == stage.rule->geometry;
    if (setup.plan.size() > 1 || !stage.rule->learns || findDataProblem(setup) ||
        (readsAlike && !findTrainingProblem(setup, stage))) {
        return;
    }
    Setup adapted = setup;
    suitLayersToRule(adapted.network, stage, *old.rule);
    Dataset dataset = setup.data->dataset();
    dataset.classNames = setup.data->classNames();
    dataset.labels = setup.data->labels();
    fitToData(adapted, std::move(dataset), originOf(setup.data->dataset()));
    forgetWeights(adapted);
    drawMissingWeights(adapted);
    if (!findTrainingProblem(adapted, adapted.plan[index]))
        setup = std::move(adapted);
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
    if (isTable || setup.isTrained()) // The weights were in the old scaling's units.
        forgetWeights(setup);
}

} // namespace nc
