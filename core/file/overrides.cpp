#include "core/file/overrides.h"

#include "core/learning/rule.h"

namespace nc {

namespace {
struct SettingsOwner {
    std::string id; ///< A layer's name or a stage's number.
    std::string rule;
    Settings* settings = nullptr;
};

std::vector<SettingsOwner> ownersIn(Setup& setup)
{
    std::vector<SettingsOwner> owners;
    owners.reserve(setup.plan.size() + setup.network.layers.size());
    for (Stage& stage : setup.plan)
        owners.push_back({std::to_string(owners.size() + 1), stage.rule->id, &stage.settings});
    for (Layer& layer : setup.network.layers) {
        if (!layer.isInput())
            owners.push_back({layer.name, layer.name, &layer.activation->settings});
    }
    return owners;
}

void applyOverride(Setup& setup, const Override& change)
{
    const auto dot = change.key.rfind('.');
    const std::string id = change.key.substr(dot + 1);
    std::vector<SettingsOwner> owners = ownersIn(setup);
    if (dot != std::string::npos) {
        const std::string name = change.key.substr(0, dot);
        const std::string known = listOfIds(owners);
        std::erase_if(owners, [&](const SettingsOwner& o) { return o.id != name && o.rule != name; });
        if (owners.empty())
            throw Error(Message::tr("there is no stage or layer \"%1\": there are %2").arg(name).arg(known));
    }
    std::vector<Parameter> known;
    for (const SettingsOwner& owner : owners) {
        for (const Parameter& parameter : owner.settings->parameters()) {
            if (!findById(known, parameter.id))
                known.push_back(parameter);
        }
    }
    std::erase_if(owners, [&](const SettingsOwner& owner) { return !owner.settings->find(id); });
    if (owners.size() > 1) {
        for (SettingsOwner& owner : owners)
            owner.id += '.' + id;
        throw Error(Message::tr("there are several such settings: say which of %1").arg(listOfIds(owners)));
    }
    // With no owner, the merged list refuses the id and names those that there are.
    Settings merged(known);
    (owners.empty() ? merged : *owners.front().settings).set(id, change.value);
}
} // namespace

void applyOverrides(Setup& setup, const std::vector<Override>& overrides)
{
    for (const Override& change : overrides) {
        if (setup.plan.empty())
            setup.plan.push_back(setup.stage(0)); // Somewhere to keep a seed or a limit.
        try {
            applyOverride(setup, change);
        } catch (const Error& error) {
            throw OverrideError(
                Message::verbatim("%1=%2: %3").arg(change.key).arg(change.value).arg(error.message()));
        }
    }
}

} // namespace nc
