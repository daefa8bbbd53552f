#include "core/file/view_json.h"

#include "core/file/diagram_json.h"
#include "core/file/notes_json.h"
#include "core/table/table.h"

#include <algorithm>
#include <charconv>

namespace nc {

namespace {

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

Pane readPane(const Field& field, std::vector<std::string>& named, int depth = 0)
{
    constexpr int deepest = 6;
    field.allowKeys({"panel", "share", "parts"});
    Pane pane;
    if (const auto share = field.find("share")) {
        pane.share = share->number();
        if (!(pane.share >= 0.001 && pane.share <= 1e6))
            throw share->mustBe(Message::tr("a number from 0.001 to a million"));
    }
    if (const auto parts = field.find("parts"); parts && depth < deepest) {
        for (Index i = 0, count = parts->size(6); i < count; ++i)
            pane.parts.push_back(readPane(parts->item(i), named, depth + 1));
    } else {
        pane.panel = readPanel(field["panel"], named);
    }
    return pane;
}

Json paneJson(const Pane& pane)
{
    Json json{{"share", pane.share}};
    if (!pane.panel.empty()) {
        json["panel"] = pane.panel;
        return json;
    }
    json["parts"] = Json::array();
    for (const Pane& part : pane.parts)
        json["parts"].push_back(paneJson(part));
    return json;
}
} // namespace

std::string readPanel(const Field& field, std::vector<std::string>& named)
{
    static const std::vector<std::string> panels{"side", "network", "detail", "main", "arithmetic", "curve"};
    const std::string id = field.text();
    if (std::ranges::count(panels, id) == 0 || std::ranges::count(named, id) > 0)
        throw field.mustBe(
            Message::tr("one of side, network, detail, main, arithmetic and curve, each at most once"));
    return named.emplace_back(id);
}

View readView(const Field& object)
{
    View view;
    const auto field = object.find("view");
    if (!field)
        return view;
    field->allowKeys({"figures", "options", "texts", "positions", "drawing", "panels", "layout", "diagram"});
    if (const auto diagram = field->find("diagram"))
        view.diagram = readDiagramLook(*diagram);
    if (const auto panels = field->find("panels")) {
        for (Index i = 0, count = panels->size(6); i < count; ++i)
            readPanel(panels->item(i), view.panels);
    }
    if (std::vector<std::string> named; field->find("layout"))
        view.layout = readPane((*field)["layout"], named);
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
    if (!view.panels.empty())
        object["view"]["panels"] = view.panels;
    if (view.layout)
        object["view"]["layout"] = paneJson(*view.layout);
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
    if (Json diagram = diagramLookJson(view.diagram); !diagram.is_null())
        object["view"]["diagram"] = std::move(diagram);
    if (!view.drawing.empty())
        object["view"]["drawing"] = view.drawing;
}

} // namespace nc
