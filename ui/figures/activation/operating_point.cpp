// Where the neuron in focus works on f and f′: for the sample in hand, and for the whole data set.
#include "core/network/forward.h"
#include "ui/diagram/neurons.h"
#include "ui/figures/activation/graphs.h"
#include "ui/figures/kinds.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
/// The neuron's sum for each row, or for evenly spread rows where all would not fit in a frame.
struct DataSums {
    std::vector<double> sums;
    std::vector<int> labels;
};

DataSums sumsOverData(const Scene& scene, NeuronId neuron)
{
    const Network& network = scene.network();
    const Samples& data = scene.data();
    if (!scene.snapshot->isEvaluated() || network.hasDelays() || network.inputSize() == 0)
        return {};
    const Index count =
        std::min(data.size(), std::clamp<Index>(1'000'000 / (network.weightCount() + 1), 8, 1000));
    const auto rowOf = [&](Index i) { return i * data.size() / count; };
    Matrix x(count, data.x().cols());
    for (Index i = 0; i < count; ++i)
        x.row(i) = data.x().row(rowOf(i));
    const Signals signal = respond(network, Wiring(network), x);
    DataSums result;
    for (Index i = 0; i < count; ++i) {
        if (const double s = signal.s[neuron.layer](i + 1, neuron.index); std::isfinite(s)) {
            result.sums.push_back(s);
            result.labels.push_back(data.labels().empty() ? -1 : data.labels()[rowOf(i)]);
        }
    }
    return result;
}

/// A few samples stand on the graph itself; many make a histogram behind it.
void addDataSums(Plot& plot, const Activation& f, GraphOf graph, const DataSums& data)
{
    if (data.sums.size() <= 24) {
        for (std::size_t i = 0; i < data.sums.size(); ++i)
            plot.add(Points{QPolygonF({QPointF(data.sums[i], heightAt(f, graph, data.sums[i]))}),
                            Marker::ofClass(data.labels[i], 3.6)});
        return;
    }
    constexpr int bins = 40;
    const double width = (plot.x.high - plot.x.low) / bins;
    std::vector<int> counts(bins);
    for (const double s : data.sums) {
        if (const double bin = std::floor((s - plot.x.low) / width); bin >= 0 && bin <= bins)
            ++counts[std::min(static_cast<int>(bin), bins - 1)];
    }
    const double unit = 0.7 * (plot.y.high - plot.y.low) / std::max(std::ranges::max(counts), 1);
    Area bars{.colour = Colour(Colour::Positive).pale(0.28)};
    for (int bin = 0; bin < bins; ++bin) {
        if (counts[bin] > 0)
            bars.rings.push_back(
                cornersOf({plot.x.low + bin * width, plot.y.low, width, counts[bin] * unit}));
    }
    plot.add(bars);
}

Figure buildLayerPoint(const Scene& scene, int layer)
{
    const Trace* next = scene.next();
    const Vector zeros = Vector::Zero(scene.network().layers[layer].size);
    const bool isSummed = scene.hasReached(Trace::Phase::Sum, layer);
    const bool isDone = scene.hasReached(Trace::Phase::Output, layer);
    Figure figure{.plots = layerBars(isSummed ? Vector(next->signal.s[layer].row(next->row)) : zeros,
                                     isDone ? Vector(next->signal.y[layer].row(next->row)) : zeros)};
    if (!isSummed)
        figure.plots[0].marks.clear();
    if (!isDone)
        figure.plots[1].marks.clear();
    return figure;
}

Figure buildNeuronPoint(const Scene& scene, NeuronId neuron)
{
    const Layer& layer = scene.network().layers[neuron.layer];
    const Activation& f = *layer.activation;
    const DataSums data = sumsOverData(scene, neuron);
    const double s = scene.next() ? withoutSpeck(scene.next()->s(neuron)) : notANumber;

    Axis sums = sumAxis({f});
    double reach = std::isfinite(s) ? std::abs(s) : 0;
    for (const double sum : data.sums)
        reach = std::max(reach, std::abs(sum));
    sums.label.clear();
    sums.high = reach > sums.high ? roundStep(std::min(reach, 1e150)) : sums.high;
    sums.low = layer.net == Layer::Net::Distance ? 0 : -sums.high;
    if (scene.zoom)
        std::tie(sums.low, sums.high) = std::pair(scene.zoom->left(), scene.zoom->right());

    const bool isShown = std::isfinite(s) && !scene.isRacing && !scene.showsPresentTick() &&
                         scene.hasReached(Trace::Phase::Sum, neuron.layer);
    Figure figure;
    for (const GraphOf graph : {GraphOf::Value, GraphOf::Slope}) {
        if (graph == GraphOf::Slope && f.isStep()) // It is 0 wherever it exists.
            continue;
        Plot& plot = figure.plots.emplace_back(graphPlot({f}, graph, sums, 0.04));
        plot.zoomable = true;
        addDataSums(plot, f, graph, data);
        if (isShown)
            addOperatingPoint(plot, f, graph, s);
        const QString tip =
            data.sums.empty()
                ? QString()
                : plain(Message::tr(
                      "Where the sums of %n sample(s) fall. Where f′ is near 0 the neuron is saturated.",
                      nullptr, std::ssize(data.sums)));
        plot.pickers.emplace_back([tip](const Pointer&) { return Handle{.tip = tip}; });
    }
    if (isShown)
        figure.reading = markupToPlain("$s$") + " = " + rounded(s) + ",  " +
                         heightReading(f, f.isStep() ? GraphOf::Value : GraphOf::Slope, s);
    return figure;
}

Figure buildOperatingPoint(const Scene& scene)
{
    const NeuronId neuron = *scene.focus();
    const Layer& layer = scene.network().layers[neuron.layer];
    const bool isOfLayer = layer.activation->isOfLayer();
    Figure figure = isOfLayer ? buildLayerPoint(scene, neuron.layer) : buildNeuronPoint(scene, neuron);
    figure.title = markup(layer.activation->kind->title) + " · " +
                   (isOfLayer ? escaped(layer.name) : neuronLabel(scene.network(), neuron));
    figure.columns = static_cast<int>(figure.plots.size());
    figure.aspect = figure.columns == 2 ? 2.6 : 1.8;
    return figure;
}
} // namespace

FigureKind operatingPoint()
{
    const auto suits = [](const Scene& scene) {
        const std::optional<NeuronId> neuron = scene.focus();
        if (!neuron || scene.network().layers[neuron->layer].isInput())
            return Tier::No;
        return scene.network().layers[neuron->layer].activation->isCompetitive() ? Tier::LastResort
                                                                                 : Tier::General;
    };
    return {"operating_point", Message::tr("Operating point"), FigureKind::Place::Detail, suits,
            buildOperatingPoint};
}

} // namespace nc::figures
