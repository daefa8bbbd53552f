// A locally connected lattice: the picture it is shown, its answer, and a cut through both.
#include "core/learning/rule.h"
#include "core/rules/run/inhibition.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/board.h"
#include "ui/figures/parts/charts.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
struct Retina {
    explicit Retina(const Scene& scene)
        : surround(*Surround::in(scene.network())),
          x(scene.next()->signal.y[scene.network().links[0].from].row(1)),
          y(scene.next()->signal.y[surround.layer].row(1))
    {
        const Lattice& lattice = *scene.network().layers[surround.layer].lattice;
        raster = Raster::of(x.size(), lattice.shape == Lattice::Shape::Chain ? x.size() : lattice.columns);
        focus = scene.focus()->index;
    }

    Surround surround;
    Vector x;
    Vector y;
    Raster raster;
    Index focus = 0;
};

Figure buildLatticeResponse(const Scene& scene)
{
    const Retina retina(scene);
    Plot plot = boardOf(105, 66);
    const double low = std::min(retina.x.minCoeff(), retina.y.minCoeff());
    const double high = std::max(retina.x.maxCoeff(), retina.y.maxCoeff());
    const auto palette = [=](double value) {
        return Colour::ofValue(high > low ? 0.04 + 0.96 * (value - low) / (high - low) : 0.2);
    };
    const Picture input(retina.raster, {0.5, 11, 48, 48});
    const Picture output(retina.raster, {56.5, 11, 48, 48});
    input.draw(plot, retina.x, palette, true);
    output.draw(plot, retina.y, palette, true);
    plot.add(Label{input.above() + QPointF(0, 0.5), markup(paintable(scene, Message::tr("Input $x$"))),
                   Colour::Ink, Qt::AlignBottom});
    plot.add(Label{output.above() + QPointF(0, 0.5), markup(Message::tr("Output $y$")), Colour::Ink,
                   Qt::AlignBottom});
    plot.add(Arrow{{50, 35}, {55, 35}, {Colour::Muted, 1.8}});
    for (Index j = 0; j < retina.x.size(); ++j) {
        if (scene.network().links[0].has(retina.focus, j))
            addOutline(plot, input.cell(j), {Colour::Accent, 1.5});
    }
    addOutline(plot, output.cell(retina.focus), {Colour::Accent, 2.5});

    input.allowPainting(plot, {}, [x = retina.x](Index first) {
        // The picture's own dimmest and brightest, or else 1 and 2.
        const bool isFlat = x.minCoeff() == x.maxCoeff();
        const double dim = isFlat ? 1 : x.minCoeff();
        const double bright = isFlat ? 2 : x.maxCoeff();
        return [x, ink = x(first) == bright ? dim : bright](Draft& draft, const std::vector<Index>& cells) {
            Vector& painted = draft.setup.probe.input;
            if (painted.size() != x.size())
                painted = x;
            for (const Index cell : cells)
                painted(cell) = ink;
            draft.startsAnew = true;
        };
    });
    plot.pickers.emplace_back([output, layer = retina.surround.layer](const Pointer& pointer) {
        return output.rect.contains(pointer.at)
                   ? std::optional(Handle{.neuron = NeuronId{layer, output.cellAt(pointer.at)}})
                   : std::nullopt;
    });
    if (const Surround& surround = retina.surround; !std::isnan(surround.epsilon)) {
        BoardSlider{.name = "$ε$",
                    .track = {32, 4, 86, 4},
                    .value = surround.epsilon,
                    .highest = std::max(1.0, surround.epsilon),
                    .set =
                        [surround](Draft& draft, double value) {
                            surround.setEpsilon(draft.setup.network, value);
                            draft.startsAnew = true;
                        }}
            .addTo(plot);
    }
    return {.plots = {plot},
            .legend = {{rounded(low), palette(low)}, {rounded(high), palette(high)}},
            .aspect = 1.6};
}

Figure buildLatticeProfile(const Scene& scene)
{
    const Retina retina(scene);
    const Index columns = retina.raster.columns;
    const Index row = retina.focus / columns;
    std::vector<QPolygonF> curves(2);
    for (Index j = 0; j < columns; ++j) {
        for (const double across : {j + 0.5, j + 1.5}) {
            curves[0] << QPointF(across, retina.x(row * columns + j));
            curves[1] << QPointF(across, retina.y(row * columns + j));
        }
    }
    const Stroke given{Colour::Muted, 1.5, Qt::DashLine};
    const Stroke answered{Colour::Positive, 2.2};
    const Plot plot{
        .x = {.label = markup(Message::tr("column")), .low = 0.5, .high = columns + 0.5, .whole = true},
        .y = axisFromZero(curves),
        .marks = {Curve{curves[0], given}, Curve{curves[1], answered}}};
    return {.title = markup(Message::tr("Along row %1").arg(row + 1)),
            .plots = {plot},
            .legend = {{"$x$", given}, {"$y$", answered}},
            .aspect = 1.8};
}

Figure buildReceptiveField(const Scene& scene)
{
    const Retina retina(scene);
    const Link& link = scene.network().links[0];
    const Index columns = retina.raster.columns;
    QRect reach;
    for (Index j = 0; j < retina.x.size(); ++j) {
        if (link.has(retina.focus, j))
            reach |= QRect(static_cast<int>(j % columns), static_cast<int>(j / columns), 1, 1);
    }
    Figure figure{.columns = 2,
                  .aspect = 2.2,
                  .reading = plain(Message::verbatim("y = %1").arg(retina.y(retina.focus)))};
    for (const bool ofWeights : {true, false}) {
        const Vector given = ofWeights ? Vector(link.weights.row(retina.focus)) : retina.x;
        const Vector all = link.present.row(retina.focus).select(given, notANumber);
        const Matrix part = Matrix::Map(all.data(), retina.raster.rows, columns)
                                .block(reach.y(), reach.x(), reach.height(), reach.width());
        Plot& plot = figure.plots.emplace_back(boardOf(reach.width(), reach.height()));
        plot.title = markup(ofWeights ? Message::tr("Weights") : Message::tr("Inputs"));
        const Picture picture({reach.width(), reach.height()}, plot.window());
        const Vector values = Vector::Map(part.data(), part.size());
        picture.draw(plot, values, paletteFor(given), true);
        if (reach.width() <= 5)
            picture.number(plot, values, paletteFor(given));
    }
    return figure;
}

Tier suitsRetina(const Scene& scene)
{
    return scene.next() && !scene.snapshot->rule().learns && Surround::in(scene.network())
               ? Tier::ForTheNetwork
               : Tier::No;
}
} // namespace

FigureKind latticeResponse()
{
    return {"lattice_response", Message::tr("The lattice's response"), FigureKind::Place::Main, suitsRetina,
            buildLatticeResponse};
}

FigureKind latticeProfile()
{
    return {"lattice_profile", Message::tr("Along a row"), FigureKind::Place::Curve, suitsRetina,
            buildLatticeProfile};
}

FigureKind receptiveField()
{
    return {"receptive_field", Message::tr("What one neuron sees"), FigureKind::Place::Detail, suitsRetina,
            buildReceptiveField};
}

} // namespace nc::figures
