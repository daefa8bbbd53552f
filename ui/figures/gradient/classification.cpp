// How well the classes are told apart: the confusion matrix, and accuracy over time.
#include "core/learning/classification.h"
#include "core/learning/rule.h"
#include "ui/figures/kinds.h"
#include "ui/figures/parts/charts.h"
#include "ui/figures/parts/controls.h"
#include "ui/text/translate.h"

namespace nc::figures {

namespace {
Plot confusionOf(const Scene& scene, const std::vector<int>& rows)
{
    const Samples& data = scene.data();
    const int classes = data.classCount();
    const int columns = classes + (hasStepOutputs(scene.network()) && data.d().cols() > 1 ? 1 : 0);
    const Eigen::MatrixXi counts = confusionMatrix(data, scene.evaluation().predicted, rows);

    Plot plot{.x = {.label = markup(Message::tr("answered")), .low = -0.5, .high = columns - 0.5},
              .y = {.label = markup(Message::tr("true")), .low = 0.5 - classes, .high = 0.5}};
    Cells cells{plot.window(), columns};
    for (int i = 0; i < classes; ++i) {
        const QString name = QString::fromStdString(data.classNames()[i]);
        plot.y.ticks[-i] = plot.x.ticks[i] = name.size() > 12 ? "…" + name.right(10) : name;
        for (int j = 0; j < columns; ++j) {
            const double share = counts(i, j) == 0 ? 0 : 0.12 + 0.4 * counts(i, j) / counts.row(i).sum();
            cells.colours.push_back(share == 0
                                        ? Colour(Colour::Faint).pale(0.3)
                                        : Colour(i == j ? Colour::Positive : Colour::Negative).pale(share));
            if (counts(i, j) > 0 || classes <= 4)
                plot.add(Label{QPointF(j, -i), QString::number(counts(i, j)), Colour::Ink, Qt::AlignCenter,
                               classes > 5 ? 0.8 : 1});
        }
    }
    if (columns > classes)
        plot.x.ticks[classes] = plain(Message::tr("none"));
    plot.add(std::move(cells));
    return plot;
}

Figure buildConfusion(const Scene& scene)
{
    const Samples& data = scene.data();
    const Control onTest = flagControl(scene.view, "confusion_test", Message::tr("Test rows"),
                                       Message::tr("Count the rows that were kept out of training."), true);
    const bool showsTest = !data.testRows().empty() && onTest.value != 0;
    Figure figure{.plots = {confusionOf(scene, showsTest ? data.testRows() : data.trainingRows())}};
    if (!data.testRows().empty()) {
        figure.controls.push_back(onTest);
        figure.title =
            markup(showsTest ? Message::tr("Confusion: test") : Message::tr("Confusion: training"));
    }
    return figure;
}

Figure buildAccuracy(const Scene& scene)
{
    const TimeAxis time(scene);
    Plot plot{.x = time.axis, .y = {.label = "%", .high = 104}};
    Figure figure{.aspect = 1.8};
    const auto curveOf = [&](Score Moment::* part) {
        return historyOf(scene, time, [part](const Moment& moment) { return 100 * (moment.*part).accuracy; });
    };
    addTrainingAndTest(figure, plot, curveOf(&Moment::training),
                       scene.data().testRows().empty() ? QPolygonF() : curveOf(&Moment::test));
    figure.reading = percentText(scene.evaluation().training.accuracy);
    if (!scene.data().testRows().empty())
        figure.reading = plain(Message::tr("%1, test %2")
                                   .arg(figure.reading.toStdString())
                                   .arg(percentText(scene.evaluation().test.accuracy).toStdString()));
    figure.plots.push_back(std::move(plot));
    return figure;
}
} // namespace

FigureKind confusion()
{
    const auto suits = [](const Scene& scene) {
        return !scene.evaluation().predicted.empty() && scene.data().classCount() <= 20 ? Tier::OnRequest
                                                                                        : Tier::No;
    };
    return {"confusion", Message::tr("Confusion matrix"), FigureKind::Place::Detail, suits, buildConfusion};
}

FigureKind accuracy()
{
    const auto suits = [](const Scene& scene) {
        return !scene.evaluation().predicted.empty() && scene.snapshot->rule().learns ? Tier::LastResort
                                                                                      : Tier::No;
    };
    return {"accuracy", Message::tr("Accuracy"), FigureKind::Place::Curve, suits, buildAccuracy};
}

} // namespace nc::figures
