#include "app/options.h"
#include "app/output.h"
#include "core/activations/facts.h"

namespace nc {

namespace {
void evaluateActivation(const QCommandLineParser& parser)
{
    const Activation f = loadActivation(parser, argumentOf(parser));
    const std::optional<Vector> s = numbersOption(parser, "at");
    if (!s)
        throw UsageError(Message::tr("say where to evaluate it, such as --at -1,0,1"));
    const Vector y = layerOutputs(f, *s);
    const Vector slopes = ownSlopes(f, *s);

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
