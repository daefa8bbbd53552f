#include "core/file/field.h"

namespace nc {

namespace {
std::string listOfNames(std::span<const std::string_view> names)
{
    std::string list;
    for (const std::string_view name : names)
        list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

Message shownValue(const Json& value)
{
    if (value.is_array())
        return Message::tr("a list of %n item(s)", nullptr, std::ssize(value));
    if (value.is_object())
        return Message::tr("an object");
    return Message::verbatim("%1").arg(shortened(value.dump()));
}
} // namespace

Error Field::mustBe(Message wanted) const
{
    Message message = m_path.empty() ? Message::tr("the file holds %2, but must hold %3")
                                     : Message::tr("%1 is %2, but must be %3");
    return Error(std::move(message).arg(m_path).arg(shownValue(json())).arg(std::move(wanted)));
}

Error Field::fault(Message message) const
{
    return Error(Message::verbatim("%1: %2").arg(m_path).arg(std::move(message)));
}

void Field::expectObject() const
{
    if (!json().is_object())
        throw mustBe(Message::tr("an object in braces"));
}

std::string Field::pathTo(const std::string& key) const
{
    return (m_path.empty() ? "" : m_path + '.') + shortened(key);
}

std::optional<Field> Field::find(const std::string& key) const
{
    expectObject();
    const auto found = json().find(key);
    return found == json().end() ? std::nullopt : std::optional(Field(*found, pathTo(key)));
}

Field Field::operator[](const std::string& key) const
{
    if (auto field = find(key))
        return *field;
    throw Error(Message::tr("%1 is missing: add it").arg(pathTo(key)));
}

std::vector<std::pair<std::string, Field>> Field::members() const
{
    expectObject();
    std::vector<std::pair<std::string, Field>> result;
    for (auto member = json().begin(); member != json().end(); ++member)
        result.emplace_back(member.key(), Field(*member, pathTo(member.key())));
    return result;
}

void Field::allowKeys(const Names& known) const
{
    for (const auto& [key, field] : members()) {
        if (std::ranges::find(known, key) == known.end()) {
            throw Error(Message::tr("%1 is an unknown key: the keys here are %2")
                            .arg(field.path())
                            .arg(listOfNames(known)));
        }
    }
}

bool Field::flag(const std::string& key) const
{
    const std::optional<Field> field = find(key);
    if (field && !field->json().is_boolean())
        throw field->mustBe(Message::tr("true or false"));
    return field && field->json().get<bool>();
}

Index Field::size(Index most) const
{
    if (!json().is_array())
        throw mustBe(Message::tr("a list in square brackets"));
    if (std::ssize(json()) > most)
        throw mustBe(Message::tr("a list of at most %1").arg(most));
    return std::ssize(json());
}

Field Field::item(Index index) const
{
    return Field(json()[index], m_path + '[' + std::to_string(index) + ']');
}

double Field::number() const
{
    if (!json().is_number())
        throw mustBe(Message::tr("a number"));
    return json().get<double>();
}

std::int64_t Field::whole(std::int64_t least, std::int64_t most) const
{
    const double value = json().is_number() ? number() : notANumber;
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
        throw mustBe(Message::tr("a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<std::int64_t>(value);
}

std::string Field::text() const
{
    if (!json().is_string())
        throw mustBe(Message::tr("a text in quotation marks"));
    return json().get<std::string>();
}

std::vector<std::string> Field::texts(Index most) const
{
    std::vector<std::string> result(size(most));
    for (Index i = 0; i < std::ssize(result); ++i)
        result[i] = item(i).text();
    return result;
}

/// Spells out the path only for a number that is at fault.
double Field::numberAt(Index index, bool gaps) const
{
    const Json& value = json()[index];
    if (gaps && value.is_null())
        return notANumber;
    return value.is_number() ? value.get<double>() : item(index).number();
}

Vector Field::numbers() const
{
    Vector result(size());
    for (Index i = 0; i < result.size(); ++i)
        result(i) = numberAt(i, false);
    return result;
}

Matrix Field::rows(bool gaps) const
{
    if (size() == 0)
        return {};
    if (json().front().is_number())
        return numbers().transpose();
    const Index columns = item(0).size();
    // Before any memory is taken: one long row among many short ones would ask for a great deal.
    for (Index i = 1; i < size(); ++i) {
        if (!json()[i].is_array() || std::ssize(json()[i]) != columns)
            throw item(i).mustBe(Message::tr("a list of %n number(s), like the first row", nullptr, columns));
    }
    Matrix result(size(), columns);
    for (Index i = 0; i < result.rows(); ++i) {
        const Field row = item(i);
        for (Index j = 0; j < columns; ++j)
            result(i, j) = row.numberAt(j, gaps);
    }
    return result;
}

std::size_t Field::indexAmong(std::span<const std::string_view> names) const
{
    const auto found = json().is_string() ? std::ranges::find(names, text()) : names.end();
    if (found == names.end())
        throw mustBe(Message::tr("one of %1").arg(listOfNames(names)));
    return found - names.begin();
}

} // namespace nc
