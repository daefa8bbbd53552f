#include "core/file/notes_json.h"

#include "core/data/limits.h"
#include "core/file/notes_alone.h"

#include <charconv>

namespace nc {

namespace {
constexpr Index mostDataChoices = 100;
constexpr Index mostStops = 100'000;
constexpr Index mostHidden = 200;
constexpr Step furthestStop = Step{1} << 40;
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

std::vector<LessonStop> readStops(const Field& list)
{
    std::vector<LessonStop> stops;
    for (Index i = 0, count = list.size(mostStops); i < count; ++i) {
        const Field stop = list.item(i);
        stop.allowKeys({"step", "text", "outdated"});
        const Step step = stop["step"].whole(0, furthestStop);
        if (!stops.empty() && step <= stops.back().step)
            throw stop["step"].mustBe(Message::tr("later than the stop before it"));
        const auto text = stop.find("text");
        stops.push_back({step, text ? readLocalised(*text) : Localised(), stop.flag("outdated")});
    }
    return stops;
}

Challenge readChallenge(const Field& field)
{
    field.allowKeys({"text", "accuracy", "loss", "steps", "weights", "outdated"});
    Challenge challenge{.isOutdated = field.flag("outdated")};
    if (const auto text = field.find("text"))
        challenge.text = readLocalised(*text);
    if (const auto accuracy = field.find("accuracy")) {
        challenge.accuracy = accuracy->number();
        if (*challenge.accuracy < 0 || *challenge.accuracy > 1)
            throw accuracy->mustBe(Message::tr("a share from 0 to 1"));
    }
    if (const auto loss = field.find("loss"))
        challenge.loss = loss->number();
    if (const auto steps = field.find("steps"))
        challenge.steps = steps->whole(0, furthestStop);
    if (const auto weights = field.find("weights"))
        challenge.weights = weights->whole(0, limits::weights);
    return challenge;
}

Json challengeJson(const Challenge& challenge)
{
    Json json = Json::object();
    if (!challenge.text.texts.empty())
        json["text"] = localisedJson(challenge.text);
    const auto write = [&json](const char* key, const auto& limit) {
        if (limit)
            json[key] = *limit;
    };
    write("accuracy", challenge.accuracy);
    write("loss", challenge.loss);
    write("steps", challenge.steps);
    write("weights", challenge.weights);
    if (challenge.isOutdated)
        json["outdated"] = true;
    return json;
}

Point readPosition(const Field& field)
{
    const Vector xy = field.numbers();
    if (xy.size() != 2 || xy.cwiseAbs().maxCoeff() > 1e6)
        throw field.mustBe(Message::tr("a point [x, y] within a million of the origin"));
    return {xy(0), xy(1)};
}

/// Format 1 has an option for each pixel: pad_0, pad_1 and so on.
void takeDrawingFromOptions(View& view)
{
    std::erase_if(view.options, [&](const auto& option) {
        const std::string& key = option.first;
        std::size_t pixel = tableLimits::columns;
        if (key.starts_with("pad_"))
            std::from_chars(key.data() + 4, key.data() + key.size(), pixel);
        if (pixel >= tableLimits::columns)
            return false;
        view.drawing.resize(std::max(view.drawing.size(), pixel + 1));
        view.drawing[pixel] = option.second;
        return true;
    });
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
    keys.insert(keys.end(), {"data_choices", "stops", "challenge", "hidden"});
    field->allowKeys(keys);
    if (const auto choices = field->find("data_choices"))
        notes.dataChoices = choices->texts(mostDataChoices);
    if (const auto stops = field->find("stops"))
        notes.stops = readStops(*stops);
    if (const auto challenge = field->find("challenge"))
        notes.challenge = readChallenge(*challenge);
    if (const auto hidden = field->find("hidden"))
        notes.hidden = hidden->texts(mostHidden);
    return notes;
}

Notes readNotesAlone(std::string_view text)
{
    const Json json = parseJson(text);
    return readNotes(Field(json));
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
    for (const LessonStop& stop : notes.stops) {
        Json json = {{"step", stop.step}};
        if (!stop.text.texts.empty())
            json["text"] = localisedJson(stop.text);
        if (stop.isOutdated)
            json["outdated"] = true;
        object["notes"]["stops"].push_back(std::move(json));
    }
    if (notes.challenge)
        object["notes"]["challenge"] = challengeJson(*notes.challenge);
    if (!notes.hidden.empty())
        object["notes"]["hidden"] = notes.hidden;
}

View readView(const Field& object)
{
    View view;
    const auto field = object.find("view");
    if (!field)
        return view;
    field->allowKeys({"figures", "options", "texts", "positions", "drawing"});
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
    if (const auto drawing = field->find("drawing")) {
        const Vector ink = drawing->numbers();
        view.drawing.assign(ink.begin(), ink.end());
    }
    takeDrawingFromOptions(view);
    if (const auto speed = view.options.extract("speed"))
        view.speed = speed.mapped();
    view.exportSettings = ExportSettings::takeFrom(view.options);
    return view;
}

void writeView(const View& view, Json& object)
{
    for (const auto& [place, figure] : view.figures)
        object["view"]["figures"][place] = figure;
    auto options = view.options;
    if (view.speed)
        options["speed"] = *view.speed;
    if (view.exportSettings)
        options.merge(view.exportSettings->numbers());
    for (const auto& [id, value] : options) {
        if (std::isfinite(value))
            object["view"]["options"][id] = value;
    }
    for (const auto& [id, text] : view.texts)
        object["view"]["texts"][id] = text;
    for (const auto& [layer, centre] : view.positions)
        object["view"]["positions"][layer] = {centre.x, centre.y};
    if (!view.drawing.empty())
        object["view"]["drawing"] = view.drawing;
}

} // namespace nc
