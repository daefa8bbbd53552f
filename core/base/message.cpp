#include "core/base/message.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <limits>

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
        } else if (asMarkup || source[i] != '$') {
            result += source[i];
        }
    }
    return result;
}

Message joined(const std::vector<Message>& parts, const std::string& separator)
{
    Message result = parts.empty() ? Message() : parts.front();
    for (std::size_t i = 1; i < parts.size(); ++i)
        result = Message::verbatim("%1" + separator + "%2").arg(std::move(result)).arg(parts[i]);
    return result;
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
