#include "ui/figures/parts/regions.h"

#include "core/learning/classification.h"
#include "core/network/forward.h"

namespace nc {

namespace {
int gridSideAt(Index cost, bool isRacing, int finest)
{
    return std::clamp(static_cast<int>(std::sqrt((isRacing ? 1.2e6 : 6e6) / static_cast<double>(cost))), 16,
                      isRacing ? finest * 2 / 3 : finest);
}

/// Where wide inputs are a linear function of the place in a plane, and are only weighed, three inputs do
/// for them all: the share of the window across, the share up, and 1.
std::optional<Network> narrowed(const Scene& scene, const Plane& plane, const QRectF& window)
{
    const Network& network = scene.network();
    const Dataset& dataset = scene.data().dataset();
    const std::vector<int> inputs = network.inputLayers();
    const auto measures = [&](const Link& link) {
        return link.from == inputs[0] && network.layers[link.to].net != Layer::Net::Dot;
    };
    if (network.inputSize() <= 3 || inputs.size() != 1 || dataset.scale == Scale::Unit ||
        !dataset.features.empty() || std::ranges::any_of(network.links, measures))
        return std::nullopt;
    Matrix basis = plane.inputsAt((Matrix(3, 2) << window.right(), window.top(), window.left(),
                                   window.bottom(), window.left(), window.top())
                                      .finished());
    basis.topRows(2).rowwise() -= Vector(basis.row(2));
    Network narrow{network.layers};
    narrow.layers[inputs[0]].size = 3;
    for (const Link& link : network.links) {
        narrow.links.push_back(
            link.from != inputs[0] ? link : Link{link.from, link.to, link.weights * basis.transpose()});
    }
    return narrow;
}
} // namespace

bool hasJumps(const Network& network)
{
    return std::ranges::any_of(network.layers, [](const Layer& layer) {
        return !layer.isInput() && !layer.activation->kind->chain;
    });
}

int gridSideFor(const Scene& scene, int finest)
{
    return gridSideAt(scene.network().weightCount() + 8 * scene.data().x().cols() + 20, scene.isRacing,
                      finest);
}

void addResponse(Plot& plot, const Scene& scene, const Plane& plane, bool graded, bool outlined)
{
    const Network& network = scene.network();
    const Samples& data = scene.data();
    const Wiring wiring(network);
    const QRectF window = plot.window();
    const std::optional<Network> narrow = narrowed(scene, plane, window);
    const auto outputsAt = [&](const Matrix& places) {
        if (!narrow)
            return outputsFor(network, wiring, plane.inputsAt(places));
        Matrix shares = Matrix::Ones(places.rows(), 3);
        shares.col(0) = (places.col(0).array() - window.left()) / window.width();
        shares.col(1) = (places.col(1).array() - window.top()) / window.height();
        return outputsFor(*narrow, wiring, shares);
    };
    // Comparing two classes takes about as long as a few weights do.
    ScalarField field{window, narrow ? gridSideAt(narrow->weightCount() +
                                                      Index{4} * data.classCount() * data.classCount() + 44,
                                                  scene.isRacing, finestGrid)
                                     : gridSideFor(scene)};
    const Matrix outputs = outputsAt(gridPoints(field.rect, field.side));

    const bool hasClasses = !scene.evaluation().predicted.empty();
    const bool exactly = hasStepOutputs(network);
    if (!hasClasses && !exactly) {
        const double largest = (data.hasTargets() ? data.d() : outputs).col(0).cwiseAbs().maxCoeff();
        field.values = outputs.col(0) / (largest > 0 ? largest : 1);
        addSignedBands(plot, field);
        return;
    }
    // With no classes to go by, a step neuron's two answers serve as them.
    const Matrix codes =
        hasClasses ? data.codes()
                   : classCodes(2, network.layers[wiring.outputs.front()].activation->range().low, false);
    for (int label = 0; label < std::min<Index>(codes.rows(), 12); ++label) {
        const auto margins = [&](const Matrix& y) {
            return marginsOf(y.leftCols(codes.cols()), codes, label, exactly);
        };
        field.values = margins(outputs);
        ScalarField::Sampler sampler;
        if (hasJumps(network))
            sampler = [&](const Matrix& places) { return margins(outputsAt(places)); };
        const std::vector<QPolygonF> rings = field.atLeast(0, sampler);
        if (graded && !sampler)
            addBands(plot, field, Colour::ofClass(label), 0.3);
        else
            plot.add(Area{rings, Colour::ofClass(label).pale(regionStrength)});
        if (outlined && (label > 0 || codes.rows() > 2))
            plot.add(Curve{field.innerEdges(rings), {Colour::Ink, codes.rows() > 2 ? 1.3 : 2}});
    }
}

} // namespace nc
