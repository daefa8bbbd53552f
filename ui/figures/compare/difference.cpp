#include "ui/figures/compare/difference.h"

#include "core/rules/rule.h"

namespace nc {

namespace {
/// With every edit made, so that labels stay the same all along the timeline.
Setup editedSetup(const Run& run)
{
    State state{.setup = *run.start};
    for (const auto& event : run.events)
        event->applyTo(state);
    return std::move(state.setup);
}

Message settingText(const Parameter& parameter, double value)
{
    const Message text = Message::verbatim("%1 %2").arg(parameter.title);
    if (std::isnan(value))
        return Message(text).arg(Message::tr("as usual"));
    if (parameter.kind == Parameter::Kind::Choice)
        return Message::verbatim("%1: %2")
            .arg(parameter.title)
            .arg(parameter.options[static_cast<std::size_t>(value)].title);
    if (parameter.kind == Parameter::Kind::Flag)
        return Message(text).arg(value != 0 ? Message::tr("on") : Message::tr("off"));
    // The symbol alone, where the title has one: panels' titles have little room.
    const std::string title = parameter.title.markup();
    const auto symbol = title.find('$');
    return Message::verbatim("%1 = %2")
        .arg(symbol == std::string::npos ? parameter.title : Message::verbatim(title.substr(symbol)))
        .arg(parameter.text(value));
}

Message layerSizes(const Network& network)
{
    std::vector<Message> sizes;
    sizes.reserve(network.layers.size());
    for (const Layer& layer : network.layers)
        sizes.push_back(Message::verbatim("%1").arg(layer.size));
    return joined(sizes, "–");
}

struct DifferenceList {
    void add(Message a, Message b)
    {
        first.push_back(std::move(a));
        second.push_back(std::move(b));
    }
    void addSettings(const Settings& a, const Settings& b)
    {
        for (std::size_t i = 0; i < a.parameters().size(); ++i) {
            if (a.at(i) != b.at(i) && !(std::isnan(a.at(i)) && std::isnan(b.at(i))))
                add(settingText(a.parameters()[i], a.at(i)), settingText(a.parameters()[i], b.at(i)));
        }
    }
    void addNetworks(const Network& a, const Network& b)
    {
        if (!std::ranges::equal(a.layers, b.layers, {}, &Layer::size, &Layer::size)) {
            add(layerSizes(a), layerSizes(b));
            return;
        }
        for (int i = 0; i < a.layerCount(); ++i) {
            const auto& f = a.layers[i].activation;
            const auto& g = b.layers[i].activation;
            if (f && g && f->kind != g->kind)
                add(f->kind->title, g->kind->title);
            else if (f && g)
                addSettings(f->settings, g->settings);
        }
        if (first.empty() && a != b)
            add(Message::tr("original weights"), Message::tr("other weights"));
    }

    std::vector<Message> first;
    std::vector<Message> second;
};
} // namespace

RunDifference differenceBetween(const Run& first, const Run& second)
{
    const Setup a = editedSetup(first);
    const Setup b = editedSetup(second);
    DifferenceList list;
    if (a.plan.size() != b.plan.size())
        list.add(Message::tr("%n stage(s)", nullptr, std::ssize(a.plan)),
                 Message::tr("%n stage(s)", nullptr, std::ssize(b.plan)));
    for (std::size_t i = 0; i < std::min(a.plan.size(), b.plan.size()); ++i) {
        if (a.plan[i].rule != b.plan[i].rule)
            list.add(a.plan[i].rule->title, b.plan[i].rule->title);
        else
            list.addSettings(a.plan[i].settings, b.plan[i].settings);
    }
    if (a.data != b.data)
        list.add(Message::tr("original data"), Message::tr("other data"));
    if (a.probe != b.probe)
        list.add(Message::tr("original input"), Message::tr("other input"));
    list.addNetworks(a.network, b.network);

    Step from = 0;
    if (first.start == second.start) {
        const auto [inFirst, inSecond] = std::ranges::mismatch(first.events, second.events);
        if (inFirst != first.events.end())
            from = (*inFirst)->step;
        if (inSecond != second.events.end())
            from = from > 0 ? std::min(from, (*inSecond)->step) : (*inSecond)->step;
    }
    return {joined(list.first, ", "), joined(list.second, ", "), from};
}

} // namespace nc
