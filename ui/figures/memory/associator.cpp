// Weights as a picture, and what a pattern associator answers, each beside the pseudoinverse's.
#include "core/learning/rule.h"
#include "core/rules/hebb/pseudoinverse.h"
#include "core/rules/hopfield/recall.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/board.h"
#include "ui/figures/parts/derived.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
/// Several linear outputs, straight from the inputs, with targets for them.
bool isAssociator(const Scene& scene)
{
    const Network& network = scene.network();
    if (network.layerCount() != 2 || network.linkCount() != 1 || !scene.snapshot->isEvaluated() ||
        !targetsFit(scene.state().setup))
        return false;
    const Link& link = network.links[0];
    const Layer& layer = network.layers[link.to];
    return network.layers[link.from].isInput() && link.isFull() && !link.delayed && layer.size > 1 &&
           !layer.hasBias() && layer.net == Layer::Net::Dot && layer.activation == Activation("linear") &&
           scene.data().x().size() * (link.weights.cols() + layer.size) <= 50'000'000;
}

Matrix pseudoinverseOf(const Samples& data)
{
    return pseudoinverseWeights(data.x()(data.trainingRows(), Eigen::all),
                                data.d()(data.trainingRows(), Eigen::all));
}

constexpr Index finestMatrixPicture = 144;

Index matrixStride(const Matrix& weights)
{
    return (std::max(weights.rows(), weights.cols()) + finestMatrixPicture - 1) / finestMatrixPicture;
}

Matrix thinnedMatrix(const Matrix& weights)
{
    const auto every = Eigen::seq(0, Eigen::last, matrixStride(weights));
    return weights(every, every);
}

/// `ifBlank` is written on one that has neither colours nor numbers to show.
Plot matrixPlot(const Matrix& weights, const Picture::Palette& palette, const Message& title,
                const QString& ifBlank)
{
    const Raster raster{weights.cols(), weights.rows()};
    Plot plot = boardOf(raster.columns, raster.rows);
    const Picture picture(raster, plot.window());
    const Vector values = Vector::Map(weights.data(), weights.size());
    picture.draw(plot, values, palette, true);
    if (raster.rows <= 5 && raster.columns <= 5)
        picture.number(plot, values, palette);
    else if (weights.isZero(0))
        plot.add(Label{picture.rect.center(), ifBlank, Colour::Muted, Qt::AlignCenter});
    plot.title = markup(title);
    return plot;
}

Figure buildWeightMatrix(const Scene& scene)
{
    const Matrix& whole = scene.network().links[0].weights;
    const Matrix now = thinnedMatrix(whole);
    std::vector<std::pair<Matrix, Message>> shown{{now, Message::verbatim("$W$")}};
    std::optional<std::size_t> withheld;
    if (scene.snapshot->rule().learns && scene.next() && scene.state().progress.stop == Stop::None) {
        if (!scene.hasReached(Trace::Phase::Update))
            withheld = shown.size();
        const Matrix after = withheld ? now : thinnedMatrix(scene.next()->after.links[0].weights);
        shown.emplace_back(after - now, Message::tr("\\a{next $ΔW$}"));
    }
    if (isAssociator(scene))
        shown.emplace_back(thinnedMatrix(*derivedFrom<pseudoinverseOf>(scene.state().setup.data)),
                           Message::verbatim("$T P^+$"));

    Matrix largest(1, shown.size());
    for (Index i = 0; i < largest.size(); ++i)
        largest(i) = shown[i].first.cwiseAbs().maxCoeff();
    Figure figure{.aspect = 2.4};
    for (const auto& [weights, title] : shown)
        figure.plots.push_back(
            matrixPlot(weights, paletteFor(largest), title, withheld == figure.plots.size() ? "?" : "$0$"));
    if (matrixStride(whole) > 1)
        figure.caption = markup(Message::tr("One row and column in %1 is shown.").arg(matrixStride(whole)));
    if (const double top = largest.maxCoeff(); top > 0 && std::max(now.rows(), now.cols()) > 5)
        figure.legend = {{rounded(top, 3), Colour(Colour::Positive)},
                         {rounded(-top, 3), Colour(Colour::Negative)}};
    return figure;
}

Figure buildAssociations(const Scene& scene)
{
    constexpr Index mostPairs = 6;
    const Samples& data = scene.data();
    const Index count = std::min(data.size(), mostPairs);
    const Matrix& best = *derivedFrom<pseudoinverseOf>(scene.state().setup.data);
    const std::array<std::pair<Matrix, Message>, 4> columns{
        {{data.x().topRows(count), Message::tr("Input $\\b{x}$")},
         {data.d().topRows(count), Message::tr("Target $\\b{d}$")},
         {scene.evaluation().outputs.topRows(count), Message::tr("Output $W\\b{x}$")},
         {data.x().topRows(count) * best.transpose(), Message::tr("Pseudoinverse")}}};

    const bool allShort = std::max(data.x().cols(), data.d().cols()) <= 5;
    const double pitch = std::min(allShort ? 14.0 : 25.0, 75.0 / count);
    Plot plot = boardOf(108, pitch * count + 6);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const auto& [values, title] = columns[column];
        plot.add(Label{{27.0 * column + 13.5, plot.y.high}, markup(title), Colour::Ink, Qt::AlignTop});
        const bool isShort = values.cols() <= 5;
        const Raster raster =
            isShort ? Raster{values.cols(), 1} : Raster::of(values.cols(), data.dataset().imageColumns);
        for (Index row = 0; row < count; ++row) {
            const double height = isShort ? std::min(pitch - 2, 6.5) : pitch - 2;
            const Picture picture(raster,
                                  {27.0 * column + 1, pitch * (count - row - 0.5) - height / 2, 25, height});
            const double unit = std::max(columns[column == 0 ? 0 : 1].first.cwiseAbs().maxCoeff(), 1e-300);
            const Picture::Palette colours = [=](double value) {
                return isShort ? Colour::ofValue(value / unit) : patternColour(value / unit);
            };
            picture.draw(plot, values.row(row), colours, isShort);
            if (isShort)
                picture.number(plot, values.row(row), colours);
            if (column == 0 && scene.pending() && scene.pending()->sample == row &&
                scene.state().progress.stop == Stop::None)
                addOutline(plot, picture.rect.adjusted(-0.5, -0.5, 0.5, 0.5), {Colour::Accent, 2.5});
        }
    }
    Figure figure{.plots = {plot}};
    if (count < data.size())
        figure.caption = markup(Message::tr("Only the first %1 pairs are shown.").arg(count));
    figure.buttons.push_back({plain(Message::tr("Take the pseudoinverse's weights")), [](Draft& draft) {
                                  draft.setup.network.links[0].weights =
                                      *derivedFrom<pseudoinverseOf>(draft.setup.data);
                              }});
    return figure;
}
} // namespace

FigureKind weightMatrix()
{
    return {"matrix", Message::tr("Weight matrix"), FigureKind::Place::Detail,
            [](const Scene& scene) {
                return isHopfield(scene.network()) || isAssociator(scene) ? Tier::ForTheNetwork : Tier::No;
            },
            buildWeightMatrix};
}

FigureKind associations()
{
    const auto suits = [](const Scene& scene) {
        return !isAssociator(scene)                                        ? Tier::No
               : scene.data().classCount() > 0 && scene.data().size() > 12 ? Tier::OnRequest
                                                                           : Tier::ForTheRule;
    };
    return {"associations", Message::tr("Associations"), FigureKind::Place::Main, suits, buildAssociations};
}

} // namespace nc::figures
