#include "core/base/message.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace nc {

namespace {
void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}
} // namespace

Message Message::tr(const char* source, const char* /*comment*/, std::int64_t count)
{
    Message message = verbatim(source);
    message.m_translatable = true;
    message.m_count = count;
    return message;
}

Message Message::verbatim(std::string source)
{
    Message message;
    message.m_source = std::move(source);
    return message;
}

Message Message::folded(Message brief, std::function<Message()> whole)
{
    brief.m_whole = std::move(whole);
    return brief;
}

bool Message::hasFolds() const
{
    return m_whole || std::ranges::any_of(m_arguments, [](const Argument& argument) {
               const auto* nested = std::get_if<Message>(&argument.value);
               return nested && nested->hasFolds();
           });
}

Message Message::unfolded() const
{
    if (m_whole)
        return m_whole().unfolded();
    Message result = *this;
    for (Argument& argument : result.m_arguments) {
        if (auto* nested = std::get_if<Message>(&argument.value); nested && nested->hasFolds())
            *nested = nested->unfolded();
    }
    return result;
}

void Message::forEachNumber(const std::function<void(double&)>& visit)
{
    for (Argument& argument : m_arguments) {
        if (auto* number = std::get_if<double>(&argument.value))
            visit(*number);
        else if (auto* nested = std::get_if<Message>(&argument.value))
            nested->forEachNumber(visit);
    }
}

Message Message::withoutSpecks() const
{
    Message result = *this;
    double largest = 0;
    result.forEachNumber([&](double number) { largest = std::max(largest, std::abs(number)); });
    // Among huge numbers a small one may be exact, such as the rate of a run that is diverging.
    result.forEachNumber([&](double& number) { number = withoutSpeck(number, std::min(largest, 10.0)); });
    return result;
}

Message Message::arg(std::string text) &&
{
    m_arguments.push_back({std::move(text)});
    return std::move(*this);
}

Message Message::arg(Message nested) &&
{
    m_arguments.push_back({std::move(nested)});
    return std::move(*this);
}

Message Message::arg(double number) &&
{
    m_arguments.push_back({number});
    return std::move(*this);
}

std::string Message::plain(const Translator& translate) const
{
    return format(translate, false);
}

std::string Message::markup(const Translator& translate) const
{
    return format(translate, true);
}

std::string Message::format(const Translator& translate, bool asMarkup) const
{
    const auto count = static_cast<int>(std::min<std::int64_t>(m_count, std::numeric_limits<int>::max()));
    std::string source = m_translatable && translate ? translate(m_source.c_str(), count) : m_source;
    if (m_count >= 0) {
        replaceAll(source, "%n", std::to_string(m_count));
        replaceAll(source, "(s)", m_count == 1 ? "" : "s");
    }

    std::string result;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const auto index = static_cast<std::size_t>(source[i + 1] - '1');
        if (source[i] == '%' && index < std::min<std::size_t>(m_arguments.size(), 9)) {
            const auto& value = m_arguments[index].value;
            if (const auto* text = std::get_if<std::string>(&value))
                result += asMarkup ? escapeMarkup(*text) : *text;
            else if (const auto* number = std::get_if<double>(&value))
                result += roundedNumber(*number);
            else
                result += std::get<Message>(value).format(translate, asMarkup);
            ++i;
        } else if (source[i] == '%' && source[i + 1] == ',' && !m_translatable) {
            result += listSeparator();
            ++i;
        } else if (asMarkup || source[i] != '$') {
            result += source[i];
        }
    }
    return result;
}

Message joined(const std::vector<Message>& parts, const std::string& separator)
{
    // In halves, so that a long list does not nest deeply.
    const auto join = [&](const auto& self, std::span<const Message> some) -> Message {
        if (some.size() <= 1)
            return some.empty() ? Message() : some.front();
        return Message::verbatim("%1" + separator + "%2")
            .arg(self(self, some.first(some.size() / 2)))
            .arg(self(self, some.subspan(some.size() / 2)));
    };
    return join(join, parts);
}

std::string escapeMarkup(const std::string& text)
{
    std::string result;
    for (const char c : text) {
        if (std::string_view("\\${}_^").find(c) != std::string_view::npos)
            result += '\\';
        result += c;
    }
    return result;
}

Message outOfMemory()
{
    return Message::tr(
        "There is not enough memory for this. Your work is as it was: save it, then close other "
        "programs, or use fewer rows or a smaller network.");
}

} // namespace nc
