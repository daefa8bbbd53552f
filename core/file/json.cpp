#include "core/file/json.h"

#include "core/base/message.h"
#include "core/base/numbers.h"

#include <set>

namespace nc {

namespace {
constexpr std::size_t deepestNesting = 32;
constexpr std::size_t mostKeysInObject = 6000;
constexpr Index mostKeys = 1'000'000;
/// Room for the largest data and the largest network, with all that saving adds to them.
constexpr Index mostValues = 150'000'000;
/// A list, an object or a text takes the memory of about this many numbers.
constexpr Index costOfContainer = 5;

class JsonChecker final : public Json::json_sax_t {
public:
    explicit JsonChecker(std::string_view text) : m_text(text) {}

    bool null() override { return count(1); }
    bool boolean(bool) override { return count(1); }
    bool number_integer(number_integer_t) override { return count(1); }
    bool number_unsigned(number_unsigned_t) override { return count(1); }
    bool number_float(number_float_t, const string_t&) override { return count(1); }
    bool string(string_t&) override { return count(costOfContainer); }
    bool binary(binary_t&) override { return count(costOfContainer); }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        Level& level = m_levels.back();
        level.key = shortened(name);
        if (!level.keys.insert(name).second)
            throw Error(Message::tr("%1 is given twice: keep one").arg(path()));
        if (level.keys.size() > mostKeysInObject || ++m_keys > mostKeys) {
            throw Error(
                Message::tr("there are too many keys at %1: the limit is %2 in an object, and %3 in all")
                    .arg(path())
                    .arg(mostKeysInObject)
                    .arg(mostKeys));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override
    {
        constexpr int numberOverflow = 406;
        const auto line = std::ranges::count(m_text.substr(0, position - 1), '\n') + 1;
        if (error.id == numberOverflow)
            throw Error(Message::tr("line %1: the number %2 is too large").arg(line).arg(shortened(token)));
        if (position > m_text.size()) {
            throw Error(Message::tr("the file ends too soon, at line %1: it was cut short, or a bracket or "
                                    "quotation mark is not closed")
                            .arg(line));
        }
        const std::size_t lineStart = m_text.substr(0, position - 1).rfind('\n') + 1;
        const auto column = std::ranges::count_if(m_text.substr(lineStart, position - lineStart),
                                                  [](char byte) { return (byte & 0xc0) != 0x80; });
        throw Error(Message::tr("line %1, column %2: this is not valid JSON. Look for a missing or extra "
                                "comma, bracket or quotation mark, and write numbers like 0.5")
                        .arg(line)
                        .arg(column));
    }

private:
    struct Level {
        std::set<std::string> keys;
        std::string key;
        Index items = 0;
    };

    std::string path() const
    {
        std::string result;
        for (const Level& level : m_levels) {
            if (level.keys.empty())
                result += '[' + std::to_string(level.items - 1) + ']';
            else
                result += (result.empty() ? "" : ".") + level.key;
        }
        return result;
    }

    bool count(Index cost)
    {
        if (!m_levels.empty())
            ++m_levels.back().items;
        m_values += cost;
        if (m_values > mostValues) {
            throw Error(Message::tr("there are too many values at %1: the limit is about %2 in all")
                            .arg(path())
                            .arg(mostValues));
        }
        return true;
    }

    bool open()
    {
        count(costOfContainer);
        if (m_levels.size() == deepestNesting) {
            throw Error(Message::tr("%1 is nested more than %2 deep: remove the extra brackets")
                            .arg(path())
                            .arg(deepestNesting));
        }
        m_levels.emplace_back();
        return true;
    }

    bool close()
    {
        m_levels.pop_back();
        return true;
    }

    std::string_view m_text;
    std::vector<Level> m_levels;
    Index m_values = 0;
    Index m_keys = 0;
};

std::string scalarText(const Json& value)
{
    if (!value.is_number_float())
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    const double number = value;
    if (!std::isfinite(number))
        return "null";
    const bool isWhole = number == std::floor(number) && std::abs(number) < 1e15;
    return isWhole ? std::to_string(static_cast<std::int64_t>(number)) : exactNumber(number);
}

bool isFlatList(const Json& value)
{
    return value.is_array() && std::ranges::none_of(value, &Json::is_structured);
}

/// What is left of a line's room after a value; negative if it is too long, or holds several rows.
Index roomAfter(const Json& value, Index room)
{
    if (!value.is_structured())
        return room - std::ssize(scalarText(value));
    if (value.is_array() && value.size() > 1 && value.front().is_structured())
        return -1;
    for (auto item = value.begin(); item != value.end() && room >= 0; ++item)
        room = roomAfter(*item, room - 2 - (value.is_object() ? std::ssize(item.key()) + 4 : 0));
    return room;
}

void printJson(const Json& value, std::size_t indent, std::string& text)
{
    if (!value.is_structured()) {
        text += scalarText(value);
        return;
    }
    constexpr Index lineRoom = 96;
    const bool inLine = isFlatList(value) || roomAfter(value, lineRoom) >= 0;
    text += value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin())
            text += inLine ? ", " : ",";
        if (!inLine)
            text.append("\n").append(indent + 2, ' ');
        if (value.is_object())
            text += scalarText(item.key()) + ": ";
        printJson(*item, indent + 2, text);
    }
    if (!inLine)
        text.append("\n").append(indent, ' ');
    text += value.is_array() ? ']' : '}';
}
} // namespace

void checkJson(std::string_view text)
{
    JsonChecker checker(text);
    Json::sax_parse(text, &checker);
}

Json parseJson(std::string_view text)
{
    checkJson(text);
    return Json::parse(text);
}

std::string prettyJson(const Json& value)
{
    std::string text;
    printJson(value, 0, text);
    text += '\n';
    return text;
}

Json listJson(const Eigen::Ref<const Vector>& values)
{
    return Json::array_t(values.data(), values.data() + values.size());
}

Json rowsJson(const Matrix& rows)
{
    Json result = Json::array();
    for (Index row = 0; row < rows.rows(); ++row)
        result.push_back(listJson(rows.row(row)));
    return result;
}

std::string shortened(const std::string& text)
{
    std::size_t length = 60;
    if (text.size() <= length)
        return text;
    while (length > 0 && (text[length] & 0xc0) == 0x80) // Never within a character.
        --length;
    return text.substr(0, length) + "…";
}

} // namespace nc
