#include "core/experiment/templates.h"

#include "core/data/generators.h"
#include "core/experiment/fit.h"
#include "core/network/editing.h"
#include "core/training/start.h"

namespace nc {

namespace blueprints {
namespace {
Experiment ready(Setup setup, double speed, std::vector<std::string> dataChoices = {})
{
    drawMissingWeights(setup);
    return {.run = Run(std::move(setup)),
            .notes = {.dataChoices = std::move(dataChoices)},
            .view = {.speed = speed}};
}

/// On the first of the data sets.
Experiment trained(Network network, const Stage& stage, double speed, std::vector<std::string> dataChoices)
{
    Setup setup{.network = std::move(network), .plan = {stage}};
    const Generator& generator = *findById(generators(), dataChoices.front());
    fitToData(setup, generator.make(generator.usualCount, generator.usualNoise, 1), Origin::BuiltIn);
    return ready(std::move(setup), speed, std::move(dataChoices));
}

Stage descent(double rate, double epochs)
{
    Stage stage("gradient");
    stage.settings.set("rate", rate);
    stage.settings.set("momentum", 0.8);
    stage.settings.set("start", "uniform");
    stage.settings.set("epochs", epochs);
    stage.settings.set("order", "shuffled");
    return stage;
}

/// Two inputs, hidden layers of these sizes, and a logistic output.
Network chainOf(const std::vector<Index>& hidden)
{
    Network network;
    int last = network.addInputs("x", 2);
    for (const Index size : hidden) {
        network.addLayer(freeLayerName(network, "h"), size, Activation("tanh"));
        network.connect(last, last + 1);
        ++last;
    }
    network.connect(last, network.addLayer("y", 1, Activation("logistic")));
    return network;
}

Experiment singleLayer()
{
    return trained(chainOf({}), descent(0.05, 200), 200, {"three_blobs", "blobs", "and", "iris"});
}

Experiment layered()
{
    return trained(chainOf({4, 3}), descent(0.03, 300), 2000, {"moons", "circle", "xor", "iris"});
}

Experiment crossLinks()
{
    Network network = chainOf({1});
    network.connect(0, 2);
    return trained(network, descent(0.3, 3000), 200, {"xor", "and", "or", "moons"});
}

Experiment feedback()
{
    Network network;
    const int x = network.addInputs("x", 1);
    const int h = network.addLayer("h", 1, Activation("tanh"), false);
    const int y = network.addLayer("y", 1, Activation("linear"), false);
    for (const auto& [from, to, weight] : {std::tuple{x, h, 0.5}, {h, y, 1.0}, {y, h, -0.8}, {y, y, 0.9}})
        network.links[join(network, {from}, {to})].weights(0, 0) = weight;
    // With the output's own loop the response overshoots and rings.
    network.links[join(network, {h}, {h})].weights(0, 0) = 0.8;
    return ready({.network = network, .probe = {.input = Vector::Ones(1)}}, 6);
}

Experiment lateralInhibition()
{
    Network network;
    const int x = network.addInputs("x", 3);
    const int y = network.addLayer("y", 3, Activation("semilinear"), false);
    for (Index i = 0; i < 3; ++i)
        join(network, {x, i}, {y, i});
    network.links[0].weights.setIdentity();
    network.links[0].once = true;
    inhibitLaterally(network, y);
    return ready({.network = network, .probe = {.input = Vector{{0.6, 0.9, 0.8}}}}, 2);
}

Experiment hamming()
{
    Network network;
    const int x = network.addInputs("x", 4);
    const int m = network.addLayer("m", 3, Activation("linear"));
    const int y = network.addLayer("y", 3, Activation("semilinear"), false);
    // Half of w·x plus half of the length counts the places where x agrees with a pattern.
    network.links[network.connect(x, m)].weights = Matrix{{1, 1, 1, 1}, {1, 1, -1, -1}, {-1, 1, -1, 1}} / 2;
    network.layers[m].bias.setConstant(2);
    for (Index i = 0; i < 3; ++i)
        join(network, {m, i}, {y, i});
    network.links[1].weights.setIdentity();
    network.links[1].once = true;
    inhibitLaterally(network, y);
    return ready({.network = network, .probe = {.input = Vector{{1, -1, -1, -1}}}}, 2);
}

Experiment fullyConnected()
{
    Network network;
    const int x = network.addInputs("x", 1);
    const int y = network.addLayer("y", 5, Activation("tanh"), false);
    join(network, {x}, {y});
    join(network, {y}, {y});
    return ready({.network = network, .probe = {.input = Vector::Ones(1)}}, 4);
}

Experiment hopfield()
{
    constexpr Index side = 8;
    Dataset pictures{.inputs = Matrix(3, side * side), .imageColumns = side};
    for (Index i = 0; i < side * side; ++i) {
        const Index across = std::abs(2 * (i % side) - (side - 1));
        const Index down = std::abs(2 * (i / side) - (side - 1));
        const auto sign = [](bool isInk) { return isInk ? 1.0 : -1.0; };
        // A plus, a saltire and stripes.
        pictures.inputs.col(i) << sign(across == 1 || down == 1), sign(across == down),
            sign(i / side % 2 == 0);
    }
    Setup setup{.data = share(pictures), .plan = {Stage("hopfield"), Stage("run")}};
    const int y = setup.network.addLayer("y", side * side, Activation("sign"), false);
    setup.network.layers[y].update = Layer::Update::Sequential;
    join(setup.network, {y}, {y});
    setup.probe.state = pictures.inputs.row(0);
    setup.probe.state.head(side) *= -1; // The row that is updated first.
    return ready(std::move(setup), 8);
}

/// A neuron fires when a neighbour has fired, so a wave spreads from the middle.
template <Lattice::Shape shape>
Experiment lattice()
{
    constexpr Index rows = 4;
    constexpr Index columns = 5;
    Network network;
    const int y = network.addLayer("y", rows * columns, Activation("threshold"));
    network.layers[y].lattice = {shape, columns};
    network.layers[y].bias.setConstant(-0.5);
    Link& link = network.links[linkNeighbours(network, y, 1)];
    link.weights = link.present.cast<double>();
    return ready({.network = network, .probe = {.state = Vector::Unit(rows * columns, columns + 2)}}, 1.5);
}

Experiment kohonen()
{
    Network network;
    const int x = network.addInputs("x", 2);
    const int map = network.addLayer("map", 100, Activation("competitive"), false);
    network.layers[map].net = Layer::Net::Distance;
    network.layers[map].lattice = {Lattice::Shape::Hexagonal, 10};
    network.connect(x, map);
    Stage stage("kohonen");
    for (const auto& [id, value] :
         {std::pair{"rate", 0.2}, {"rate_decay", 0.9}, {"radius", 5}, {"radius_decay", 0.85}, {"epochs", 20}})
        stage.settings.set(id, value);
    stage.settings.set("order", "shuffled");
    return trained(network, stage, 500, {"square", "ring", "three_blobs", "iris"});
}
} // namespace
} // namespace blueprints

const std::vector<NetworkTemplate>& networkTemplates()
{
    using namespace blueprints;
    static const std::vector<NetworkTemplate> all{
        {"single_layer", Message::tr("Single layer"), singleLayer},
        {"layered", Message::tr("Layered"), layered},
        {"cross_links", Message::tr("Cross links"), crossLinks},
        {"feedback", Message::tr("Feedback and self links"), feedback},
        {"lateral_inhibition", Message::tr("Lateral inhibition (MAXNET)"), lateralInhibition},
        {"hamming", Message::tr("Hamming network"), hamming},
        {"fully_connected", Message::tr("Fully connected"), fullyConnected},
        {"hopfield", Message::tr("Hopfield network"), hopfield},
        {"rectangular", Message::tr("Rectangular lattice"), lattice<Lattice::Shape::Rectangular>},
        {"hexagonal", Message::tr("Hexagonal lattice"), lattice<Lattice::Shape::Hexagonal>},
        {"kohonen", Message::tr("Kohonen map"), kohonen},
    };
    return all;
}

Experiment emptyExperiment()
{
    return blueprints::ready({.plan = {blueprints::descent(0.3, 3000)}}, 200,
                             {"xor", "and", "circle", "moons"});
}

} // namespace nc
