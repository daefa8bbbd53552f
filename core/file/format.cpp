#include "core/file/format.h"

#include "core/file/data_json.h"
#include "core/file/mismatch.h"
#include "core/file/network_json.h"
#include "core/file/notes_json.h"
#include "core/file/run_json.h"
#include "core/file/settings_json.h"
#include "core/table/table.h"
#include "core/training/start.h"

namespace nc {

namespace {
constexpr int fileFormat = 1;

void checkFormat(const Field& file)
{
    const auto format = file.find("format");
    if (!format)
        return;
    if (const auto number = format->whole(1, std::numeric_limits<int>::max()); number > fileFormat) {
        throw Error(Message::tr("format is %1, so the file comes from a newer NeuroChalk. This one reads "
                                "format %2: update it to open the file")
                        .arg(number)
                        .arg(fileFormat));
    }
}

void swapInTable(Setup& setup, const Adjustments& adjustments)
{
    if (!adjustments.table)
        return;
    fitToData(setup, *adjustments.table, Origin::Table);
    // They overrule the settings that suit a table, too.
    applyOverrides(setup, adjustments.overrides);
}

Setup readStart(const Field& file, const DataSource& source, const Adjustments& adjustments)
{
    Setup setup{.network = readNetwork(file, Weights::Optional)};
    const auto dataField = adjustments.table ? std::nullopt : file.find("data");
    TypedData data = dataField ? readData(*dataField, setup.network, source) : TypedData();
    if (const auto plan = file.find("training"))
        setup.plan = readPlan(*plan);
    if (const auto probe = file.find("probe"))
        setup.probe = readProbe(*probe);
    applyOverrides(setup, adjustments.overrides);
    if (dataField)
        setup.data = share(dataField->blame([&] { return suitedTo(setup, std::move(data)); }));
    swapInTable(setup, adjustments);
    if (const auto mismatch = findMismatch(setup); mismatch && !file.flag("unfinished"))
        throw Error(*mismatch);
    drawMissingWeights(setup);
    return setup;
}

Run adjustedAtSavedStep(const Run& run, const Adjustments& adjustments)
{
    Setup setup = run.saved->setup;
    applyOverrides(setup, adjustments.overrides);
    swapInTable(setup, adjustments);
    drawMissingWeights(setup);
    if (adjustments.table)
        return Run(std::move(setup));
    return setup == run.saved->setup ? run : run.edited(*run.saved, std::move(setup));
}
} // namespace

Experiment readExperiment(std::string_view text, const DataSource& source, const Adjustments& adjustments)
{
    const Json json = parseJson(text);
    const Field file(json);
    checkFormat(file);
    file.allowKeys({"format", "title", "notes", "layers", "links", "data", "training", "probe", "view",
                    "events", "saved", "unfinished"});
    const bool isSaved = file.find("saved").has_value();
    const Adjustments none;
    Run run(readStart(file, source, isSaved ? none : adjustments));
    // Edits that were made on other data mean nothing for a new table.
    if (isSaved || !adjustments.table)
        readCourse(file, run);
    return {.run = isSaved ? adjustedAtSavedStep(run, adjustments) : run,
            .notes = readNotes(file),
            .view = readView(file)};
}

std::string writeExperiment(const Experiment& experiment, const State& onScreen)
{
    Json json{{"format", fileFormat}};
    // Work in progress must reopen, though the same in a typed file would be a slip.
    if (findMismatch(*experiment.run.start))
        json["unfinished"] = true;
    writeNotes(experiment.notes, json);
    writeView(experiment.view, json);
    writeRun(experiment.run, onScreen, json);
    std::string text = prettyJson(json);
    if (std::ssize(text) > tableLimits::bytes) {
        throw Error(Message::tr("the file would be larger than %1 MB, which is the limit: use fewer rows")
                        .arg(tableLimits::bytes / tableLimits::megabyte));
    }
    checkJson(text);
    return text;
}

State openingState(const Run& run)
{
    return run.saved ? *run.saved : State{.setup = *run.start};
}

} // namespace nc
