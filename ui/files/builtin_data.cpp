#include "ui/files/builtin_data.h"

#include "core/data/generators.h"
#include "ui/files/table_file.h"

namespace nc {

const std::vector<BuiltInData>& builtInData()
{
    static const std::vector<BuiltInData> catalogue = [] {
        std::vector<BuiltInData> sets;
        for (const Generator& generator : generators())
            sets.push_back({generator.id, generator.title, Origin::BuiltIn});
        sets.push_back({"iris", Message::tr("Iris"), Origin::Table});
        sets.push_back({"digits", Message::tr("Digits"), Origin::Table});
        return sets;
    }();
    return catalogue;
}

Dataset builtInDataset(const std::string& id)
{
    return fetchBuiltIn({.builtIn = id}).dataset;
}

FetchedData fetchBuiltIn(const DataRequest& request)
{
    const std::string& id = *request.builtIn;
    const BuiltInData* entry = findById(builtInData(), id);
    if (!entry) {
        throw Error(Message::tr("there is no built-in data \"%1\": the sets are %2")
                        .arg(id)
                        .arg(listOfIds(builtInData())));
    }
    Dataset dataset;
    if (const Generator* generator = findById(generators(), id)) {
        dataset = generator->make(request.count.value_or(generator->usualCount),
                                  request.noise.value_or(generator->usualNoise), request.seed.value_or(1));
    } else if (request.count || request.noise || request.seed) {
        throw Error(Message::tr("\"%1\" was measured, so it takes no count, noise or seed").arg(id));
    } else {
        dataset = readTableFile(":/data/" + QString::fromStdString(id) + ".csv").dataset;
        dataset.imageColumns = id == "digits" ? 8 : 0;
    }
    dataset.source = id;
    return {std::move(dataset), entry->origin};
}

} // namespace nc
