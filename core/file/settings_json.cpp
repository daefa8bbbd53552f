#include "core/file/settings_json.h"

#include "core/activations/typed.h"
#include "core/learning/rule.h"

namespace nc {

namespace {
constexpr Index mostStages = 100;

void readSetting(const Field& field, const Parameter& parameter, Settings& settings)
{
    using Kind = Parameter::Kind;
    const Json& json = field.json();
    const bool isNumeric = parameter.kind == Kind::Real || parameter.kind == Kind::Integer;
    try {
        if (isNumeric)
            settings.set(parameter.id, field.number());
        else
            settings.set(parameter.id, json.is_boolean() ? json.dump() : field.text());
    } catch (const Error&) {
        throw field.mustBe(parameter.allowed());
    }
}

void readSettings(const Field& field, Field::Names otherKeys, Settings& settings)
{
    for (const Parameter& parameter : settings.parameters())
        otherKeys.emplace_back(parameter.id);
    field.allowKeys(otherKeys);
    for (const Parameter& parameter : settings.parameters()) {
        if (const auto value = field.find(parameter.id))
            readSetting(*value, parameter, settings);
    }
}

/// Advanced settings are written only when they were changed.
void writeSettings(const Settings& settings, Json& json)
{
    for (const Parameter& parameter : settings.parameters()) {
        const double value = settings[parameter.id];
        if (std::isnan(value) || (parameter.advanced && value == parameter.initial))
            continue;
        if (parameter.kind == Parameter::Kind::Flag)
            json[parameter.id] = value != 0;
        else if (parameter.kind == Parameter::Kind::Choice)
            json[parameter.id] = parameter.text(value);
        else
            json[parameter.id] = value;
    }
}

template <class Catalogue>
std::string idIn(const Catalogue& catalogue, const Field& field)
{
    if (!field.json().is_string() || !findById(catalogue, field.text()))
        throw field.mustBe(Message::tr("one of %1").arg(listOfIds(catalogue)));
    return field.text();
}

Activation readTypedActivation(const Field& field)
{
    const std::string f = field["f"].text();
    const std::optional<Field> derivative = field.find("derivative");
    const std::string slope = derivative ? derivative->text() : std::string();
    Activation activation(*field["f"].blame([&] { return &typedActivation(f); }));
    if (derivative)
        activation = Activation(*derivative->blame([&] { return &typedActivation(f, slope); }));
    readSettings(field, {"id", "f", "derivative"}, activation.settings);
    return activation;
}

Stage readStage(const Field& field)
{
    Stage stage(idIn(rules(), field["rule"]));
    readSettings(field, {"rule", "layers"}, stage.settings);
    if (const auto layers = field.find("layers"))
        stage.layers = layers->texts(limits::layers);
    return stage;
}

Json stageJson(const Stage& stage)
{
    Json json{{"rule", stage.rule->id}};
    if (!stage.layers.empty())
        json["layers"] = stage.layers;
    writeSettings(stage.settings, json);
    return json;
}
} // namespace

Activation readActivation(const Field& field)
{
    const bool hasSettings = field.json().is_object();
    if (hasSettings && field["id"].json() == "formula")
        return readTypedActivation(field);
    Activation activation(idIn(activationKinds(), hasSettings ? field["id"] : field));
    if (hasSettings)
        readSettings(field, {"id"}, activation.settings);
    return activation;
}

Json activationJson(const Activation& activation)
{
    const auto& typed = activation.kind->typed;
    if (!typed && activation == Activation(*activation.kind))
        return activation.kind->id;
    Json json{{"id", activation.kind->id}};
    if (typed)
        json["f"] = typed->f;
    if (typed && !typed->derivative.empty())
        json["derivative"] = typed->derivative;
    writeSettings(activation.settings, json);
    return json;
}

Plan readPlan(const Field& field)
{
    if (!field.json().is_array())
        return {readStage(field)};
    Plan plan;
    for (Index i = 0; i < field.size(mostStages); ++i)
        plan.push_back(readStage(field.item(i)));
    return plan;
}

Json planJson(const Plan& plan)
{
    Json stages = Json::array();
    for (const Stage& stage : plan)
        stages.push_back(stageJson(stage));
    return plan.size() == 1 ? stages.front() : stages;
}

} // namespace nc
