#include "app/options.h"
#include "app/output.h"
#include "core/learning/rule.h"
#include "ui/figures/catalogue.h"
#include "ui/files/builtin_data.h"
#include "ui/files/lessons.h"
#include "ui/text/translate.h"

namespace nc {

namespace {
/// An id and a title a row.
using Entries = std::vector<QStringList>;

template <class Items>
Entries entriesOf(const Items& items)
{
    Entries entries;
    for (const auto& item : items)
        entries.push_back({QString::fromStdString(item.id), plain(item.title)});
    return entries;
}

Entries lessonEntries()
{
    Entries entries;
    for (const Lesson& lesson : lessons())
        entries.push_back({QString::fromStdString(lesson.id), localised(openLesson(lesson.id).notes.title)});
    return entries;
}

struct Listing {
    std::string id;
    Entries (*entries)();
};

const std::vector<Listing>& listings()
{
    static const std::vector<Listing> table{
        {"lessons", lessonEntries},
        {"activations", [] { return entriesOf(activationKinds()); }},
        {"rules", [] { return entriesOf(rules()); }},
        {"figures", [] { return entriesOf(figureKinds()); }},
        {"data", [] { return entriesOf(builtInData()); }},
    };
    return table;
}

void listEntries(const QCommandLineParser& parser)
{
    const Listing* listing = findById(listings(), argumentOf(parser).toStdString());
    if (!listing)
        throw UsageError(Message::tr("say what to list: one of %1").arg(listOfIds(listings())));
    const Entries entries = listing->entries();
    if (!parser.isSet("json")) {
        printColumns(entries);
        return;
    }
    Json json = Json::array();
    for (const QStringList& entry : entries)
        json.push_back({{"id", entry[0].toStdString()}, {"title", entry[1].toStdString()}});
    printResult(json);
}
} // namespace

Command listCommand()
{
    return {.id = "list",
            .arguments = "WHAT",
            .summary = Message::tr("Lists one of: %1.").arg(listOfIds(listings())),
            .declare = [](QCommandLineParser&) {},
            .run = listEntries};
}

} // namespace nc
