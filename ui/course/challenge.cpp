#include "ui/course/challenge.h"

#include "core/rules/rule.h"
#include "ui/figures/builders/charts.h"

namespace nc {

namespace {
/// Scaling and the coding of classes may differ: they are part of a solution.
bool isSameTask(const Samples& a, const Samples& b)
{
    return &a == &b ||
           (identical(a.dataset().inputs, b.dataset().inputs) && a.trainingRows() == b.trainingRows() &&
            (a.classCount() > 0 ? a.labels() == b.labels() : identical(a.d(), b.d())));
}
} // namespace

ChallengeState checkChallenge(const Document& document, const Scene& scene)
{
    const Experiment& now = document.experiment();
    const Experiment& written = document.source().saved;
    const Challenge& challenge = *now.notes.challenge;
    const Run& own = now.notes.challenge == written.notes.challenge ? written.run : now.run;
    if (!isSameTask(scene.data(), *own.start->data))
        return {false, Message::tr("Only the lesson's own data counts.")};
    if (!challenge.accuracy && !challenge.loss && !challenge.steps && !challenge.weights)
        return {};

    const Score& score = scene.evaluation().training;
    if ((challenge.accuracy && std::isnan(score.accuracy)) || (challenge.loss && std::isnan(score.loss)))
        return {false, Message::tr("This network cannot be scored on the data.")};
    std::vector<Message> lacks;
    if (challenge.accuracy && score.accuracy < *challenge.accuracy)
        lacks.push_back(Message::tr("%1 right, %2 needed.")
                            .arg(percentText(score.accuracy).toStdString())
                            .arg(percentText(*challenge.accuracy).toStdString()));
    if (challenge.loss && score.loss > *challenge.loss)
        lacks.push_back(Message::tr("Loss %1, at most %2 allowed.").arg(score.loss).arg(*challenge.loss));
    // Ticks that only pass a signal through are no help, so they do not count.
    const bool learns =
        std::ranges::any_of(scene.state().setup.plan, [](const Stage& stage) { return stage.rule->learns; });
    if (const Step step = scene.snapshot->step(); learns && challenge.steps && step > *challenge.steps)
        lacks.push_back(*challenge.steps == 0
                            ? Message::tr("By hand only: go back to step 0.")
                            : Message::tr("Step %1, at most %2 allowed.").arg(step).arg(*challenge.steps));
    if (const Index count = scene.network().weightCount(); challenge.weights && count > *challenge.weights)
        lacks.push_back(Message::tr("Weights: %1, at most %2 allowed.").arg(count).arg(*challenge.weights));
    return {lacks.empty(), lacks.empty() ? Message::tr("Challenge met. Well done!") : joined(lacks, " ")};
}

} // namespace nc
