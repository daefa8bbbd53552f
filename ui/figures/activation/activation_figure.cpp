#include "ui/figures/activation/activation_figure.h"

#include "core/base/numbers.h"
#include "core/table/sheet.h"
#include "ui/figures/activation/graphs.h"
#include "ui/plot/geometry.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
void checkOverlay(const std::vector<Activation>& functions)
{
    if (functions.empty() || functions.size() > mostOverlaid)
        throw Error(Message::tr("A figure shows from 1 to %1 functions.").arg(mostOverlaid));
    for (const Activation& f : functions) {
        if (f.isOfLayer() && functions.size() > 1)
            throw Error(
                Message::tr("%1 is a function of a whole layer, so it cannot be overlaid with others.")
                    .arg(f.kind->title));
    }
}

Axis sumsInView(const std::vector<Activation>& functions, const ActivationLook& look)
{
    Axis sums = sumAxis(functions);
    if (look.zoom) {
        std::tie(sums.low, sums.high) = std::pair(look.zoom->left(), look.zoom->right());
    } else if (look.point && std::isfinite(*look.point) && std::abs(*look.point) > sums.high) {
        sums.high = roundStep(std::abs(*look.point));
        sums.low = -sums.high;
    }
    return sums;
}

bool isOneKind(const std::vector<Activation>& functions)
{
    return std::ranges::count(functions, functions[0].kind, &Activation::kind) == std::ssize(functions);
}

QString withSettings(const QString& text, const Activation& f)
{
    const QString settings = activationSettings(f);
    return settings.isEmpty() ? text : text + ",  " + settings;
}

/// What tells a function from the others in a legend.
QString legendName(const Activation& f, bool amongItsKind)
{
    if (f.isStep() && amongItsKind)
        return markup(f.kind->parameters[0].title) + ": " +
               markup(f.kind->parameters[0].options[static_cast<std::size_t>(f.settings.at(0))].title);
    if (amongItsKind && !f.kind->parameters.empty())
        return activationSettings(f);
    if (f.kind->typed)
        return withSettings(escaped(f.kind->typed->f), f);
    return f == Activation(*f.kind) ? markup(f.kind->title) : withSettings(markup(f.kind->title), f);
}

Figure barsFigure(const Activation& f, const ActivationLook& look)
{
    const Vector& s = look.layerSums;
    Figure figure{.title = markup(f.kind->title),
                  .plots = layerBars(s, layerOutputs(f, s)),
                  .columns = 2,
                  .aspect = 2.1};
    Plot& in = figure.plots[0];
    in.title = markup(Message::tr("In: the sums"));
    figure.plots[1].title = markup(Message::tr("Out: the outputs"));
    if (look.showsFormulas)
        figure.caption = activationFormula(f, GraphOf::Value);
    if (!look.setSum)
        return figure;
    // An axis that followed the bars would run away from the hand.
    const double reach = std::max(4.0, s.cwiseAbs().maxCoeff());
    std::tie(in.y.low, in.y.high) = std::pair(-1.15 * reach, 1.15 * reach);

    in.pickers.emplace_back([set = look.setSum, count = s.size(), reach](const Pointer& pointer) {
        const Index neuron = std::clamp<Index>(std::lround(pointer.at.x()) - 1, 0, count - 1);
        return Handle{
            .action = plain(Message::tr("Change a sum")),
            .tip = plain(Message::tr("Drag a bar to change its sum")),
            .move = [=](Draft& draft,
                        QPointF to) { set(draft, neuron, std::clamp(snapped(to.y(), 0.1), -reach, reach)); },
            .movesOnPress = true};
    });
    return figure;
}

constexpr double formulaHeadroom = 0.42;

/// On bare paper above the graphs, so that no grid line strikes it through.
void writeInHeadroom(Plot& plot, const QString& formula)
{
    QRectF room = plot.window();
    room.setTop(std::lerp(plot.y.low, plot.y.high, 0.73));
    // The axis stops there too. Naming its ticks turns its grid off, so that is drawn here.
    const double step = roundStep((room.top() - plot.y.low) / 6);
    const double first = std::ceil(plot.y.low / step);
    for (int i = 0; i <= 6 && (first + i) * step <= room.top(); ++i) {
        const double height = snapped((first + i) * step, step);
        plot.y.ticks[height] = rounded(height);
        plot.marks.insert(plot.marks.begin(),
                          Curve{QPolygonF({QPointF(room.left(), height), QPointF(room.right(), height)}),
                                {Colour(Colour::Ink).translucent(height == 0 ? 0.28 : 0.07), 1}});
    }
    plot.add(Area{{cornersOf(room)}, Colour::Paper, false});
    plot.add(Label{room.center(), formula, Colour::Ink, Qt::AlignCenter});
}

void addPointAndTangent(Plot& plot, const Activation& f, GraphOf graph, const ActivationLook& look)
{
    const double s = *look.point;
    const double width = plot.x.high - plot.x.low;
    if (graph == GraphOf::Value) {
        const QPointF at(s, f.value(s));
        const double slope = heightAt(f, GraphOf::Slope, s);
        // About equally long on the page at any slope.
        const QPointF along =
            QPointF(1, slope) * (0.22 / std::hypot(1 / width, slope / (plot.y.high - plot.y.low)));
        plot.add(Curve{QPolygonF({at - along, at + along}), {Colour::Accent, 1.6}});
    }
    addOperatingPoint(plot, f, graph, s);
    if (!look.setSum)
        return;
    plot.pickers.emplace_back([s, width, set = look.setSum](const Pointer& pointer) -> std::optional<Handle> {
        if (!pointer.isNear({s, pointer.at.y()}))
            return std::nullopt;
        return Handle{.action = plain(Message::tr("Move the point")),
                      .tip = plain(Message::tr("Drag to change the sum")),
                      .move = [=](Draft& draft, QPointF to) {
                          set(draft, 0, snapped(to.x(), roundStep(width / 150)));
                      }};
    });
}
} // namespace

QString activationFormula(const Activation& f, GraphOf graph)
{
    const QString formula = QString::fromStdString(formulaOf(f, graph));
    if (formula.isEmpty())
        return {};
    const QString ofLayer = graph == GraphOf::Value ? "y_i" : "∂y_i/∂s_i";
    const bool usesOutput =
        graph == GraphOf::Value && QString::fromStdString(f.kind->slopeFormula).contains('y');
    return '$' + (f.isOfLayer() ? ofLayer : (usesOutput ? "y = " : "") + graphSymbol(graph)) + " = " +
           formula + '$';
}

QString activationSettings(const Activation& f)
{
    QStringList parts;
    for (const Parameter& parameter : f.kind->parameters) {
        // A title ends with its letter, as in "Width $σ$".
        if (parameter.kind == Parameter::Kind::Real)
            parts << '$' + QString::fromStdString(parameter.title.markup()).section('$', 1, 1) + " = " +
                         rounded(f.settings[parameter.id]) + '$';
    }
    return parts.join(", ");
}

std::vector<Activation> variationsOf(const Activation& f)
{
    std::vector<Activation> functions{f};
    if (f.kind->parameters.empty() || f.kind->parameters[0].kind != Parameter::Kind::Real)
        return functions;
    const Parameter& parameter = f.kind->parameters[0];
    for (const double share : {0.05, 0.3, 1.0}) {
        Activation other = f;
        other.settings.set(parameter.id, snapped(parameter.sliderHigh * share, 0.005));
        if (other != f)
            functions.push_back(other);
    }
    return functions;
}

Figure activationFigure(const std::vector<Activation>& functions, const ActivationLook& look)
{
    checkOverlay(functions);
    const Activation& f = functions.at(look.marked);
    if (f.isOfLayer())
        return barsFigure(f, look);

    const bool oneKind = isOneKind(functions);
    // Steps that differ at zero have no formula in common.
    const bool hasOneFormula = oneKind && (functions.size() == 1 || !f.isStep());
    const bool writesInPlots = look.showsFormulas && hasOneFormula;
    Figure figure{.title = markup(oneKind ? f.kind->title : Message::tr("Activation functions"))};
    for (const GraphOf graph : {GraphOf::Value, GraphOf::Slope}) {
        Plot& plot = figure.plots.emplace_back(
            graphPlot(functions, graph, sumsInView(functions, look), writesInPlots ? formulaHeadroom : 0));
        plot.zoomable = true;
        if (writesInPlots)
            writeInHeadroom(plot, activationFormula(f, graph));
        if (look.point)
            addPointAndTangent(plot, f, graph, look);
    }

    QStringList notes;
    for (std::size_t i = 0; functions.size() > 1 && i < functions.size(); ++i) {
        figure.legend.push_back({legendName(functions[i], oneKind), graphStroke(i, functions.size())});
        if (look.showsFormulas && !hasOneFormula)
            notes << withSettings(markup(functions[i].kind->title) + ":  " +
                                      activationFormula(functions[i], GraphOf::Value),
                                  functions[i]);
    }
    notes.removeDuplicates();
    if (look.showsFormulas && functions.size() == 1 && !activationSettings(f).isEmpty())
        notes << activationSettings(f);
    if (look.point) {
        figure.reading = QStringList{markupToPlain("$s$") + " = " + rounded(*look.point),
                                     heightReading(f, GraphOf::Value, *look.point),
                                     heightReading(f, GraphOf::Slope, *look.point)}
                             .join(",  ");
    }
    figure.caption = notes.join('\n');
    figure.aspect = 1 / (0.54 + 0.055 * static_cast<double>(notes.size()));
    return figure;
}

QByteArray activationTable(const std::vector<Activation>& functions, const ActivationLook& look,
                           char decimalMark)
{
    checkOverlay(functions);
    SheetWriter sheet = SheetWriter::csv(decimalMark);
    sheet.text("s");
    for (const Activation& f : functions) {
        std::string name = f.kind->typed ? f.kind->typed->f : f.kind->id;
        for (const Parameter& parameter : f.kind->parameters)
            name += ' ' + parameter.id + '=' + parameter.text(f.settings[parameter.id]);
        sheet.text(name);
        sheet.text("derivative of " + name);
    }
    sheet.endRow();

    if (functions[0].isOfLayer()) {
        const Vector y = layerOutputs(functions[0], look.layerSums);
        const Vector slopes = ownSlopes(functions[0], look.layerSums);
        for (Index i = 0; i < y.size(); ++i) {
            for (const double value : {look.layerSums(i), y(i), slopes(i)})
                sheet.number(value);
            sheet.endRow();
        }
        return QByteArray::fromStdString(sheet.written());
    }
    const Axis sums = sumsInView(functions, look);
    const double step = roundStep((sums.high - sums.low) / 250);
    const double first = std::ceil(sums.low / step - 1e-6);
    for (int row = 0; row <= 250 && first + row <= sums.high / step + 1e-6; ++row) {
        const double s = snapped((first + row) * step, step);
        sheet.number(s);
        for (const Activation& f : functions) {
            sheet.number(heightAt(f, GraphOf::Value, s));
            sheet.number(heightAt(f, GraphOf::Slope, s));
        }
        sheet.endRow();
    }
    return QByteArray::fromStdString(sheet.written());
}

} // namespace nc
