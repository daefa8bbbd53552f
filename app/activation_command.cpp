#include "app/options.h"
#include "app/output.h"

namespace nc {

namespace {
std::span<double> spanOf(Vector& values)
{
    return {values.data(), static_cast<std::size_t>(values.size())};
}

/// Each ∂y/∂s of a neuron by its own sum; NaN for a competition, which has none.
Vector ownSlopes(const Activation& f, Vector s, Vector y)
{
    if (!f.isOfLayer())
        return s.unaryExpr([&](double sum) { return f.slope(sum); });
    Vector slopes = Vector::Constant(s.size(), notANumber);
    for (Index i = 0; f.kind->chain && i < s.size(); ++i) {
        Vector gradient = Vector::Unit(s.size(), i);
        f.kind->chain(spanOf(s), spanOf(y), spanOf(gradient), f.settings);
        slopes(i) = gradient(i);
    }
    return slopes;
}

void evaluateActivation(const QCommandLineParser& parser)
{
    const Activation f = loadActivation(parser, argumentOf(parser));
    std::optional<Vector> s = numbersOption(parser, "at");
    if (!s)
        throw UsageError(Message::tr("say where to evaluate it, such as --at -1,0,1"));
    Vector y = Vector::Zero(s->size());
    f.kind->value(spanOf(*s), spanOf(y), f.settings);
    const Vector slopes = ownSlopes(f, *s, y);

    if (parser.isSet("json")) {
        printResult({{"id", f.kind->id},
                     {"at", listJson(*s)},
                     {"value", listJson(y)},
                     {"derivative", listJson(slopes)}});
        return;
    }
    std::vector<QStringList> rows{{"s", "f(s)", "f′(s)"}};
    for (Index i = 0; i < y.size(); ++i)
        rows.push_back(cellsOf(Eigen::RowVector3d((*s)(i), y(i), slopes(i))));
    printColumns(rows);
}

void declareActivation(QCommandLineParser& parser)
{
    declareOption(parser, {"at"}, "V", Message::tr("The sums s, such as -1,0,1."));
    declareOverrides(parser);
}
} // namespace

Command activationCommand()
{
    return {.id = "activation",
            .arguments = "ID --at V",
            .summary = Message::tr("Evaluates an activation function and its derivative."),
            .declare = declareActivation,
            .run = evaluateActivation};
}

} // namespace nc
