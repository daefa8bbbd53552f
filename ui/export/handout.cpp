#include "ui/export/handout.h"

#include "core/learning/rule.h"
#include "ui/export/booklet.h"
#include "ui/figures/activation/activation_figure.h"
#include "ui/figures/catalogue.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
constexpr int printedDigits = 4;
constexpr Index longestPrintedTuple = 6;

QString printedTitle(const Notes& notes)
{
    const QString title = localised(notes.title);
    return title.isEmpty() ? markup(Message::tr("Experiment")) : title;
}

void addLabelled(Booklet& booklet, const Message& label, const QString& text)
{
    if (!text.isEmpty())
        booklet.addParagraph("\\b{" + markup(label) + "} " + text);
}

/// Those of the notes and of the scenes, each once and with its answer. Several are numbered.
std::vector<std::pair<QString, QString>> questionsOf(const Notes& notes)
{
    std::vector<std::pair<QString, QString>> questions;
    const auto add = [&](const Localised& question, const Localised& answer) {
        if (const std::pair both(localised(question), localised(answer));
            !(both.first + both.second).isEmpty() && std::ranges::count(questions, both) == 0)
            questions.push_back(both);
    };
    add(notes.question, notes.answer);
    for (const LessonScene& scene : notes.scenes)
        add(scene.question, scene.answer);
    for (std::size_t i = 0; i < questions.size() && questions.size() > 1; ++i) {
        for (QString* text : {&questions[i].first, &questions[i].second})
            text->prepend(text->isEmpty() ? QString() : QString("(%1) ").arg(i + 1));
    }
    return questions;
}

void addNotes(Booklet& booklet, const Notes& notes)
{
    booklet.addParagraph(localised(notes.text));
    for (const auto& [question, answer] : questionsOf(notes))
        addLabelled(booklet, Message::tr("Predict:"), question);
    addLabelled(booklet, Message::tr("Try:"), localised(notes.exercise));
    addLabelled(booklet, Message::tr("Source:"), localised(notes.source));
}

/// The rate, and whatever else is in plain sight or was changed.
QString printedSettings(const Settings& settings)
{
    QStringList parts;
    for (const Parameter& parameter : settings.parameters()) {
        const double value = settings[parameter.id];
        if (std::isnan(value) || parameter.id == "seed" || parameter.id == "epochs" ||
            (parameter.advanced && value == parameter.initial))
            continue;
        const QString text = parameter.kind == Parameter::Kind::Choice
                                 ? markup(parameter.options[static_cast<std::size_t>(value)].title)
                             : parameter.kind == Parameter::Kind::Flag
                                 ? markup(value != 0 ? Message::tr("yes") : Message::tr("no"))
                                 : rounded(value, 6);
        parts << markup(parameter.title) + ": " + text;
    }
    return parts.join("; ");
}

void addNetwork(Booklet& booklet, const Scene& scene, double height)
{
    booklet.addFigure(buildFigure(*findById(figureKinds(), "network"), scene), height);
    for (const Layer& layer : scene.network().layers) {
        if (layer.isInput())
            continue;
        QStringList parts{activationFormula(*layer.activation, GraphOf::Value),
                          activationSettings(*layer.activation)};
        if (layer.net == Layer::Net::Distance)
            parts << R"($s = ‖\b{x} − \b{w}‖$)";
        parts.removeAll(QString());
        addLabelled(booklet, Message::tr("Layer %1.").arg(layer.name), parts.join(",  "));
    }
    for (const Stage& stage : scene.state().setup.plan) {
        if (stage.rule->learns) {
            addLabelled(booklet, Message::verbatim("%1.").arg(stage.rule->title),
                        '$' + QString::fromStdString(stage.rule->formula) + "$.  " +
                            printedSettings(stage.settings));
        }
    }
}

TextTable printedData(const Samples& data, Index longestTuple)
{
    constexpr Index mostRows = 20;
    const Dataset& dataset = data.dataset();
    const bool isNarrow = dataset.inputs.cols() <= longestPrintedTuple;
    const bool hasNames = !dataset.classNames.empty();
    TextTable table{.header = {markup(Message::tr("Sample"))}};
    for (Index j = 0; isNarrow && j < dataset.inputs.cols(); ++j)
        table.header << (dataset.inputNames.empty() ? QString("$x_%1$").arg(j + 1)
                                                    : escaped(dataset.inputNames[j]));
    if (!isNarrow)
        table.header << R"($\b{x}$)";
    if (data.hasTargets())
        table.header << (data.d().cols() == 1 ? "$d$" : R"($\b{d}$)");
    if (hasNames)
        table.header << markup(Message::tr("Class"));
    for (Index i = 0; i < std::min(data.size(), mostRows); ++i) {
        QStringList& row = table.rows.emplace_back(QStringList{QString::number(i + 1)});
        for (Index j = 0; isNarrow && j < dataset.inputs.cols(); ++j)
            row << '$' + rounded(dataset.inputs(i, j), printedDigits) + '$';
        if (!isNarrow)
            row << tupleMarkup(dataset.inputs.row(i), printedDigits, longestTuple);
        if (data.hasTargets())
            row << tupleMarkup(dataset.targets.row(i), printedDigits, longestTuple);
        if (hasNames)
            row << (dataset.labels[i] < 0 ? QString() : escaped(dataset.classNames[dataset.labels[i]]));
    }
    if (data.size() > mostRows)
        table.remarks << markup(Message::tr("The first %1 of %2 samples.").arg(mostRows).arg(data.size()));
    if (dataset.scale != Scale::None)
        table.remarks << markup(Message::tr("The inputs are scaled before they reach the network."));
    if (dataset.standardisesTargets)
        table.remarks << markup(Message::tr("The network learns the targets standardised."));
    return table;
}

/// What a student is given besides the diagram.
void addGivens(Booklet& booklet, const Setup& setup, int steps)
{
    const bool learns = setup.stage(0).rule->learns;
    TextTable weights{.header = {markup(Message::tr("Neuron")), R"($\b{w}$)", "$b$"}};
    for (const WorkedRow& row : startingRows(setup.network)) {
        weights.rows.push_back({escaped(row.neuron), tupleMarkup(row.weights, 6),
                                std::isnan(row.bias) ? "—" : '$' + rounded(row.bias, 6) + '$'});
    }
    booklet.addHeading(markup(learns ? Message::tr("Starting weights") : Message::tr("Weights")));
    booklet.addTable(weights);
    if (learns) {
        if (std::ranges::any_of(setup.network.layers, &Layer::learnsBias))
            booklet.addParagraph(markup(Message::tr("A bias learns as a weight whose input is always 1.")));
        booklet.addHeading(markup(Message::tr("Data")));
        booklet.addTable(printedData(*setup.data, ExercisePlan::mostWeights));
    } else {
        addLabelled(booklet, Message::tr("Input:"), tupleMarkup(setup.probe.input, printedDigits));
        addLabelled(booklet, Message::tr("Starting state:"), tupleMarkup(setup.probe.state, printedDigits));
    }
    booklet.addHeading(
        markup(learns ? Message::tr("Present the samples in order, and work out %n step(s)", nullptr, steps)
                      : Message::tr("Work out %n tick(s)", nullptr, steps)));
}

/// Only the step and the neuron are left filled in.
TextTable blanked(WorkedTable worked)
{
    std::erase_if(worked.rows, [](const WorkedRow& row) { return row.step == 0; });
    TextTable table = textTableOf(worked, printedDigits);
    for (QStringList& row : table.rows)
        std::fill(row.begin() + (worked.hasOneNeuron ? 1 : 2), row.end(), QString(14, ' '));
    return table;
}
} // namespace

const std::vector<HandoutPart>& handoutParts()
{
    static const std::vector<HandoutPart> parts{{"notes", Message::tr("Notes")},
                                                {"network", Message::tr("Network")},
                                                {"data", Message::tr("Data")},
                                                {"figures", Message::tr("Figures")},
                                                {"worked", Message::tr("Worked solution")}};
    return parts;
}

Task<QByteArray> handoutPdf(Notes notes, Scene scene, HandoutPlan plan)
{
    const auto has = [&](const std::string& part) { return std::ranges::count(plan.leftOut, part) == 0; };
    Booklet booklet(printedTitle(notes), plan.greyscale);
    booklet.addTitle(printedTitle(notes));
    if (has("notes"))
        addNotes(booklet, notes);
    if (!plan.withAnswers)
        scene.phase = 0;

    WorkedTable worked;
    try {
        worked = workedTable(scene.snapshot->run, {}, 40);
    } catch (const Error& error) { // The rest is still worth having.
        worked.remarks = {error.message()};
    }
    const auto atStep = [](const QString& title, const Scene& shown) {
        return title + " · " + markup(Message::tr("step %1").arg(shown.snapshot->step()));
    };
    if (has("network")) {
        booklet.addHeading(atStep(markup(Message::tr("Network")), scene));
        addNetwork(booklet, scene, 260);
    }
    if (has("data") && scene.data().size() > 0) {
        booklet.addHeading(markup(Message::tr("Data")));
        booklet.addTable(printedData(scene.data(), longestPrintedTuple));
    }
    Index done = 0;
    for (const auto place : {FigureKind::Place::Main, FigureKind::Place::Detail, FigureKind::Place::Curve}) {
        ++done;
        co_yield TaskProgress{done, 4};
        // At the start a curve would be one dot, so it follows the worked steps instead.
        const bool looksAhead =
            place == FigureKind::Place::Curve && scene.snapshot->step() == 0 && scene.state().rule().learns;
        if (!has("figures") || (looksAhead && !plan.withAnswers))
            continue;
        const Scene shown =
            looksAhead ? sceneAt({.run = scene.snapshot->run, .view = scene.view}, worked.steps) : scene;
        if (const FigureKind* kind = figureFor(place, shown); kind && kind->id != "network") {
            const Figure figure =
                reworded(buildFigure(*kind, shown), QString::fromStdString(kind->id), shown.view);
            booklet.addHeading(atStep(figure.title, shown));
            booklet.addFigure(figure, place == FigureKind::Place::Main ? 370 : 230);
        }
    }
    if (has("worked")) {
        booklet.addHeading(
            markup(plan.withAnswers ? Message::tr("Worked solution") : Message::tr("Work it out")));
        worked.remarks.resize(plan.withAnswers ? worked.remarks.size() : 0);
        booklet.addTable(plan.withAnswers ? textTableOf(worked, printedDigits, longestPrintedTuple)
                                          : blanked(worked),
                         !plan.withAnswers);
    }
    if (has("notes") && plan.withAnswers) {
        for (const auto& [question, answer] : questionsOf(notes))
            addLabelled(booklet, Message::tr("Answer:"), answer);
    }
    co_return booklet.finish();
}

ExportTask exerciseSheets(Notes notes, Setup setup, ExercisePlan plan, QString path, bool greyscale)
{
    requireExtension(path, "pdf");
    const std::vector<Setup> variants = exerciseVariants(setup, plan);
    const QString title = printedTitle(notes);
    Booklet sheets(title, greyscale);
    Booklet key(title, greyscale);
    key.addTitle(title + " · " + markup(Message::tr("answers")));
    Index number = 0;
    for (const Setup& variant : variants) {
        if (number++ > 0)
            sheets.newPage();
        const QString name = markup(Message::tr("Variant %1").arg(number));
        const Run run(variant);
        Scene scene = sceneAt({.run = run});
        scene.phase = 0; // Any later phase would give the first answer away.
        sheets.addTitle(title + " · " + name);
        addNetwork(sheets, scene, 210);
        // With nothing to learn and no loop, every tick would repeat the first.
        const int steps = variant.stage(0).rule->learns || variant.network.hasDelays() ? plan.steps : 1;
        addGivens(sheets, variant, steps);
        const WorkedTable worked = workedTable(run, steps);
        sheets.addTable(blanked(worked), true);
        key.addHeading(name);
        key.addTable(textTableOf(worked, printedDigits));
        co_yield TaskProgress{number, plan.variants};
    }
    std::vector<OutputFile> files{{path, sheets.finish()}, {siblingPath(path, "answers"), key.finish()}};
    co_return files;
}

} // namespace nc
