#include "core/file/notes_json.h"

namespace nc {

namespace {
constexpr Index mostDataChoices = 100;
constexpr std::size_t longestNote = 100'000;
constexpr std::array<std::pair<const char*, Localised Notes::*>, 6> noteKeys{{{"chapter", &Notes::chapter},
                                                                              {"text", &Notes::text},
                                                                              {"question", &Notes::question},
                                                                              {"answer", &Notes::answer},
                                                                              {"try", &Notes::exercise},
                                                                              {"source", &Notes::source}}};

bool isByLanguage(const Field& field)
{
    return field.json().is_object() &&
           std::ranges::all_of(field.members(), [](const auto& member) { return member.first.size() <= 2; });
}

std::string readNote(const Field& field)
{
    std::string text = field.text();
    if (text.size() > longestNote)
        throw field.mustBe(Message::tr("at most %1 bytes long").arg(longestNote));
    return text;
}

Localised readLocalised(const Field& field)
{
    Localised result;
    if (field.json().is_string()) {
        result.texts[""] = readNote(field);
    } else if (isByLanguage(field)) {
        for (const auto& [code, text] : field.members())
            result.texts[code] = readNote(text);
    } else {
        throw field.mustBe(Message::tr("a text, or an object of texts by language (en, ru, bg)"));
    }
    return result;
}

Json localisedJson(const Localised& text)
{
    return text.texts.size() == 1 && text.texts.contains("") ? Json(text.texts.at("")) : Json(text.texts);
}

Point readPosition(const Field& field)
{
    const Vector xy = field.numbers();
    if (xy.size() != 2 || xy.cwiseAbs().maxCoeff() > 1e6)
        throw field.mustBe(Message::tr("a point [x, y] within a million of the origin"));
    return {xy(0), xy(1)};
}
} // namespace

Notes readNotes(const Field& object)
{
    Notes notes;
    if (const auto title = object.find("title"))
        notes.title = readLocalised(*title);
    const auto field = object.find("notes");
    if (!field)
        return notes;
    if (!field->json().is_object() || isByLanguage(*field)) {
        notes.text = readLocalised(*field);
        return notes;
    }
    Field::Names keys;
    for (const auto& [key, member] : noteKeys) {
        keys.emplace_back(key);
        if (const auto text = field->find(key))
            notes.*member = readLocalised(*text);
    }
    keys.emplace_back("data_choices");
    field->allowKeys(keys);
    if (const auto choices = field->find("data_choices"))
        notes.dataChoices = choices->texts(mostDataChoices);
    return notes;
}

void writeNotes(const Notes& notes, Json& object)
{
    if (!notes.title.texts.empty())
        object["title"] = localisedJson(notes.title);
    for (const auto& [key, member] : noteKeys) {
        if (!(notes.*member).texts.empty())
            object["notes"][key] = localisedJson(notes.*member);
    }
    if (!notes.dataChoices.empty())
        object["notes"]["data_choices"] = notes.dataChoices;
}

View readView(const Field& object)
{
    View view;
    const auto field = object.find("view");
    if (!field)
        return view;
    field->allowKeys({"figures", "options", "texts", "positions"});
    const auto readEach = [&](const char* key, auto& values, auto read) {
        if (const auto part = field->find(key)) {
            for (const auto& [name, value] : part->members())
                values[name] = std::invoke(read, value);
        }
    };
    readEach("figures", view.figures, &Field::text);
    readEach("options", view.options, &Field::number);
    readEach("texts", view.texts, readNote);
    readEach("positions", view.positions, readPosition);
    return view;
}

void writeView(const View& view, Json& object)
{
    for (const auto& [place, figure] : view.figures)
        object["view"]["figures"][place] = figure;
    for (const auto& [id, value] : view.options) {
        if (std::isfinite(value))
            object["view"]["options"][id] = value;
    }
    for (const auto& [id, text] : view.texts)
        object["view"]["texts"][id] = text;
    for (const auto& [layer, centre] : view.positions)
        object["view"]["positions"][layer] = {centre.x, centre.y};
}

} // namespace nc
