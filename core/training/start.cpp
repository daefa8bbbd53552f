#include "core/training/start.h"

#include "core/base/random.h"
#include "core/rules/rule.h"

namespace nc {

namespace {
/// Enough rows to choose a start from.
Matrix someTrainingRows(const Samples& data)
{
    const std::vector<int>& rows = data.trainingRows();
    const Index count = std::min<Index>(std::ssize(rows), 2000);
    Matrix result(count, data.x().cols());
    for (Index i = 0; i < count; ++i)
        result.row(i) = data.x().row(rows[i * std::ssize(rows) / count]);
    return result;
}

Vector randomDirection(Index size, Random& random)
{
    Vector direction(size);
    for (double& component : direction)
        component = random.normal();
    return direction.normalized();
}

Vector directionFacing(const Matrix& x, Random& random)
{
    Vector best;
    Index mostFaced = -1;
    for (int attempt = 0; attempt < 100 && mostFaced < x.rows(); ++attempt) {
        const Vector direction = randomDirection(x.cols(), random);
        const Index faced = ((x * direction.transpose()).array() > 0).count();
        if (faced > mostFaced) {
            mostFaced = faced;
            best = direction;
        }
    }
    return best;
}

/// Greedy k-means++: candidates are drawn in proportion to their squared distance from those chosen.
Matrix spreadSamples(const Matrix& x, Index count, Random& random)
{
    Matrix chosen(count, x.cols());
    Eigen::VectorXd nearest;
    const auto distancesTo = [&](Index row) -> Eigen::VectorXd {
        return (x.rowwise() - x.row(row)).rowwise().squaredNorm();
    };
    for (Index i = 0; i < count; ++i) {
        Index best = random.below(x.rows());
        Eigen::VectorXd after = i == 0 ? distancesTo(best) : nearest;
        for (int attempt = 0; i > 0 && attempt < 4; ++attempt) {
            Index row = 0;
            for (double left = random.uniform(0, nearest.sum()); row + 1 < x.rows() && left >= nearest(row);
                 ++row)
                left -= nearest(row);
            if (const Eigen::VectorXd with = nearest.cwiseMin(distancesTo(row)); with.sum() < after.sum()) {
                after = with;
                best = row;
            }
        }
        chosen.row(i) = x.row(best);
        nearest = after;
    }
    return chosen;
}

double randomWeight(Start start, Index fanIn, Index size, Random& random)
{
    switch (start) {
    case Start::Small:
        return std::round(random.uniform(-10.5, 10.5)) / 10 + 0.0; // Adding 0 clears a minus from zero.
    case Start::Tiny:
        return random.uniform(-0.01, 0.01);
    case Start::Glorot:
        return random.uniform(-1, 1) * std::sqrt(6.0 / static_cast<double>(fanIn + size));
    case Start::He:
        return random.normal() * std::sqrt(2.0 / static_cast<double>(fanIn));
    default:
        return 0;
    }
}

/// A row a neuron, for all the free links into a layer side by side.
Matrix startingWeights(Start start, Index size, Index fanIn, const Samples& data, Random& random)
{
    const bool usesData = start == Start::Facing || start == Start::AtSamples || start == Start::NearMean;
    const Matrix x = usesData ? someTrainingRows(data) : Matrix();
    if (usesData && (x.rows() == 0 || x.cols() != fanIn))
        start = Start::Unit;
    if (start == Start::AtSamples)
        return spreadSamples(x, size, random);

    Matrix weights(size, fanIn);
    if (start == Start::NearMean) {
        const Vector width = x.colwise().maxCoeff() - x.colwise().minCoeff();
        for (double& w : weights.reshaped())
            w = random.uniform(-0.05, 0.05);
        return (weights * width.asDiagonal()).rowwise() + x.colwise().mean();
    }
    for (auto w : weights.rowwise()) {
        if (start == Start::Unit)
            w = randomDirection(fanIn, random);
        else if (start == Start::Facing)
            w = directionFacing(x, random);
        else
            std::generate(w.begin(), w.end(), [&] { return randomWeight(start, fanIn, size, random); });
    }
    return weights;
}

const Stage* firstStageTraining(const Setup& setup, int layer)
{
    for (const Stage& stage : setup.plan) {
        const std::vector<int> layers = stage.layersIn(setup.network);
        if (stage.rule->learns && std::ranges::find(layers, layer) != layers.end())
            return &stage;
    }
    return nullptr;
}

/// Targets far from zero would at first give errors large enough to saturate every hidden neuron.
void startAtMeanTarget(Setup& setup, int index, Start start)
{
    Layer& layer = setup.network.layers[index];
    const Matrix& d = setup.data->d();
    if ((start != Start::Glorot && start != Start::He) || layer.activation->kind->id != "linear" ||
        d.size() == 0 || setup.network.outputLayers() != std::vector{index} || d.cols() != layer.bias.size())
        return;
    const Vector mean = d.colwise().mean() / layer.activation->slope(0);
    layer.bias = (layer.bias.array().isNaN() && mean.array().abs() > 2 && mean.array().isFinite())
                     .select(mean, layer.bias);
}

void drawLayer(Setup& setup, int index)
{
    Layer& layer = setup.network.layers[index];
    std::vector<Link*> links;
    Index fanIn = 0;
    bool isMissing = layer.bias.hasNaN();
    for (Link& link : setup.network.links) {
        if (link.to == index && (!link.frozen || link.weights.hasNaN())) {
            links.push_back(&link);
            fanIn += link.weights.cols();
            isMissing = isMissing || link.weights.hasNaN();
        }
    }
    if (!isMissing)
        return;

    const Start start = startOf(setup, index);
    const Stage* stage = firstStageTraining(setup, index);
    // Streams count down from the top, clear of those that shuffle the epochs.
    Random random(static_cast<std::uint64_t>((stage ? *stage : setup.stage(0)).settings["seed"]),
                  ~static_cast<std::uint64_t>(index));
    const Matrix drawn = startingWeights(start, layer.size, fanIn, *setup.data, random);
    Index column = 0;
    for (Link* link : links) {
        auto weights = link->weights.array();
        const bool leavesOutSelf = start == Start::ZeroWithoutSelf && link->from == index;
        for (Index i = 0; leavesOutSelf && i < layer.size; ++i) {
            if (std::isnan(weights(i, i)))
                link->setPresent(i, i, false);
        }
        weights = weights.isNaN().select(drawn.middleCols(column, weights.cols()), weights);
        column += weights.cols();
    }
    startAtMeanTarget(setup, index, start);
    for (double& bias : layer.bias) {
        const double value = randomWeight(start, std::max<Index>(fanIn, 1), layer.size, random);
        if (std::isnan(bias))
            bias = start == Start::Glorot || start == Start::He ? value / 2 : value;
    }
}
} // namespace

Start startOf(const Setup& setup, int layer)
{
    const Stage* stage = firstStageTraining(setup, layer);
    return stage ? stage->rule->start(setup, *stage, setup.network.layers[layer]) : Start::Small;
}

void drawMissingWeights(Setup& setup)
{
    for (int layer = 0; layer < setup.network.layerCount(); ++layer)
        drawLayer(setup, layer);
}

void forgetWeights(Setup& setup)
{
    for (int index = 0; index < setup.network.layerCount(); ++index) {
        if (setup.learns() && !firstStageTraining(setup, index))
            continue;
        if (Layer& layer = setup.network.layers[index]; layer.learnsBias())
            layer.bias.setConstant(notANumber);
        for (Link& link : setup.network.links) {
            if (link.to != index || link.frozen)
                continue;
            link.weights.setConstant(notANumber);
            if (!link.isFull())
                link.weights = link.present.select(link.weights, 0);
        }
    }
    noteFreshWeights(setup);
}

void noteFreshWeights(Setup& setup)
{
    const Network& network = setup.network;
    const auto keepsWhatItLearnt = [&](const Link& link) {
        return link.frozen && std::ranges::none_of(setup.untrained->links, [&](const Link& old) {
                   const bool isThisLink =
                       setup.untrained->layers[old.to].name == network.layers[link.to].name;
                   return identical(old.weights, link.weights) || (isThisLink && old.frozen);
               });
    };
    if (setup.isTrained() && std::ranges::any_of(network.links, keepsWhatItLearnt))
        return;
    setup.untrained = nullptr;
    setup.data = remeasured(setup.data);
}

void drawNewWeights(Setup& setup)
{
    if (setup.plan.empty())
        setup.plan.push_back(setup.stage(0)); // Somewhere to keep the seed.
    for (Stage& stage : setup.plan)
        stage.settings.set("seed",
                           std::fmod(stage.settings["seed"] + 1, stage.settings.find("seed")->maximum));
    forgetWeights(setup);
    drawMissingWeights(setup);
}

} // namespace nc
