#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace nc {

/// Text for people, kept as a template and its arguments until it is shown, so that the core needs no
/// translator. A template holds %1 to %9, %, for the separator of a list of numbers, and may hold formulas
/// between dollar signs (see markup.h in ui).
class Message {
public:
    /// Gives the translation of a template; the count is −1 where there is no plural.
    using Translator = std::function<std::string(const char* source, int count)>;

    Message() = default;

    /// A translatable template; lupdate finds it by this name. With a count, write "%n row(s)".
    static Message tr(const char* source, const char* comment = nullptr, std::int64_t count = -1);
    /// A template that is the same in every language, such as a formula.
    static Message verbatim(std::string source);

    /// Something too long to show at first. `whole` is called only if it is opened, perhaps on another
    /// thread.
    static Message folded(Message brief, std::function<Message()> whole);

    /// A user's own text: never translated and never read as markup.
    Message arg(std::string text) &&;
    Message arg(Message nested) &&;
    /// A measured number, rounded for reading.
    Message arg(double number) &&;
    template <std::integral T>
    Message arg(T count) &&
    {
        return std::move(*this).arg(std::to_string(count));
    }

    bool empty() const { return m_source.empty(); }
    bool hasFolds() const;
    /// With every fold opened.
    Message unfolded() const;
    /// With 0 for each number that is only a speck of rounding beside the largest.
    Message withoutSpecks() const;

    /// For a terminal or a plain label.
    std::string plain(const Translator& translate = {}) const;
    /// For the typesetter, with users' text escaped.
    std::string markup(const Translator& translate = {}) const;

private:
    struct Argument;
    std::string format(const Translator& translate, bool asMarkup) const;
    /// Calls `visit` with each measured number, however deep it lies.
    void forEachNumber(const std::function<void(double&)>& visit);

    std::string m_source;
    bool m_translatable = false;
    std::int64_t m_count = -1;
    std::vector<Argument> m_arguments;
    std::function<Message()> m_whole;
};

struct Message::Argument {
    std::variant<std::string, double, Message> value;
};

/// The parts with a separator between them.
Message joined(const std::vector<Message>& parts, const std::string& separator);

/// Makes any text stand for itself in markup.
std::string escapeMarkup(const std::string& text);

/// What to tell the user about std::bad_alloc.
Message outOfMemory();

/// Bad input, explained to the person who gave it.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.plain()), m_message(std::move(message)) {}
    const Message& message() const { return m_message; }

private:
    Message m_message;
};

} // namespace nc
