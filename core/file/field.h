#pragma once

#include "core/base/message.h"
#include "core/file/json.h"

#include <optional>
#include <span>

namespace nc {

/// A value in a file and the way to it, such as links[0].weights. Whatever is not as asked is refused with
/// an Error that names the key, the value and the mend.
class Field {
public:
    using Names = std::vector<std::string_view>;

    explicit Field(const Json& json, std::string path = {}) : m_json(&json), m_path(std::move(path)) {}

    const Json& json() const { return *m_json; }
    const std::string& path() const { return m_path; }

    /// The members of an object.
    std::optional<Field> find(const std::string& key) const;
    Field operator[](const std::string& key) const;
    std::vector<std::pair<std::string, Field>> members() const;
    void allowKeys(const Names& known) const;
    /// False if the key is left out.
    bool flag(const std::string& key) const;

    /// The items of a list.
    Index size(Index most = std::numeric_limits<Index>::max()) const;
    Field item(Index index) const;

    double number() const;
    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    std::string text() const;
    std::vector<std::string> texts(Index most) const;
    Vector numbers() const;
    /// Equally long rows; a plain list is one column. With `gaps`, null reads as NaN.
    Matrix rows(bool gaps = false) const;
    /// The enumerator whose number is the text's place among the names.
    template <class Enum>
    Enum choice(std::span<const std::string_view> names) const
    {
        return static_cast<Enum>(indexAmong(names));
    }

    /// "KEY is VALUE, but must be " and what is wanted.
    Error mustBe(Message wanted) const;
    /// "KEY: " and the message.
    Error fault(Message message) const;
    /// Does some work, and puts the key before any Error that comes of it.
    template <class Work>
    auto blame(Work work) const
    {
        try {
            return work();
        } catch (const Error& error) {
            throw fault(error.message());
        }
    }

private:
    void expectObject() const;
    std::string pathTo(const std::string& key) const;
    std::size_t indexAmong(std::span<const std::string_view> names) const;
    double numberAt(Index index, bool gaps) const;

    const Json* m_json;
    std::string m_path;
};

} // namespace nc
