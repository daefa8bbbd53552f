#include "core/file/diagram_json.h"

#include "core/file/notes_json.h"

namespace nc {

namespace {

std::optional<double> readShare(const Field& object, const std::string& key, double least, double most)
{
    const auto field = object.find(key);
    if (field && !(field->number() >= least && field->number() <= most))
        throw field->mustBe(Message::tr("a number from %1 to %2").arg(least).arg(most));
    return field ? std::optional(field->number()) : std::nullopt;
}

std::vector<Field> itemsUnder(const Field& object, const std::string& key, Index most,
                              const Field::Names& keys)
{
    std::vector<Field> items;
    const auto list = object.find(key);
    for (Index i = 0; list && i < list->size(most); ++i)
        items.emplace_back(list->item(i)).allowKeys(keys);
    return items;
}
} // namespace

Point readPosition(const Field& field)
{
    const Vector xy = field.numbers();
    if (xy.size() != 2 || xy.cwiseAbs().maxCoeff() > 1e6)
        throw field.mustBe(Message::tr("a point [x, y] within a million of the origin"));
    return {xy(0), xy(1)};
}

NeuronKey readNeuronKey(const Field& field)
{
    if (field.size() != 2)
        throw field.mustBe(Message::tr("a list of a layer's name and a neuron's number"));
    return {field.item(0).text(), field.item(1).whole(1, limits::neuronsInLayer) - 1};
}

Json keyJson(const NeuronKey& key)
{
    return Json::array({key.layer, key.index + 1});
}

DiagramLook readDiagramLook(const Field& field)
{
    field.allowKeys({"style", "bias", "neurons", "bias_units", "wires", "annotations"});
    DiagramLook look;
    if (const auto style = field.find("style"))
        look.style = style->choice<DiagramLook::Style>(DiagramLook::styleIds);
    if (const auto bias = field.find("bias"))
        look.bias = bias->choice<DiagramLook::Bias>(DiagramLook::biasIds);
    for (const Field& item : itemsUnder(field, "neurons", limits::neurons, {"neuron", "at"}))
        look.neurons[readNeuronKey(item["neuron"])] = readPosition(item["at"]);
    if (const auto units = field.find("bias_units")) {
        for (const auto& [layer, place] : units->members())
            look.biasUnits[layer] = readPosition(place);
    }
    for (const Field& item : itemsUnder(field, "wires", limits::weights, {"from", "to", "bend", "label"})) {
        const auto from = item.find("from");
        look.wires[{readNeuronKey(from.value_or(item["to"])), readNeuronKey(item["to"]), !from}] = {
            readShare(item, "bend", -DiagramLook::widestBend, DiagramLook::widestBend),
            readShare(item, "label", 0, 1)};
    }
    for (const Field& item :
         itemsUnder(field, "annotations", DiagramLook::mostAnnotations, {"at", "text", "tip"})) {
        const auto tip = item.find("tip");
        look.annotations.push_back({readPosition(item["at"]), tip ? std::string() : readNote(item["text"]),
                                    tip ? std::optional(readPosition(*tip)) : std::nullopt});
    }
    return look;
}

Json diagramLookJson(const DiagramLook& look)
{
    Json json;
    if (look.style != DiagramLook::Style::Live)
        json["style"] = DiagramLook::styleIds[static_cast<std::size_t>(look.style)];
    if (look.bias != DiagramLook::Bias::Automatic)
        json["bias"] = DiagramLook::biasIds[static_cast<std::size_t>(look.bias)];
    for (const auto& [key, at] : look.neurons)
        json["neurons"].push_back({{"neuron", keyJson(key)}, {"at", {at.x, at.y}}});
    for (const auto& [layer, at] : look.biasUnits)
        json["bias_units"][layer] = {at.x, at.y};
    for (const auto& [key, shape] : look.wires) {
        Json& wire = json["wires"].emplace_back();
        if (!key.isBias)
            wire["from"] = keyJson(key.from);
        wire["to"] = keyJson(key.to);
        if (shape.bend)
            wire["bend"] = *shape.bend;
        if (shape.label)
            wire["label"] = *shape.label;
    }
    for (const auto& [at, text, tip] : look.annotations) {
        Json& annotation = json["annotations"].emplace_back();
        annotation["at"] = {at.x, at.y};
        if (tip)
            annotation["tip"] = {tip->x, tip->y};
        else
            annotation["text"] = text;
    }
    return json;
}

} // namespace nc
