#include "core/base/settings.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace nc {

namespace {
Error refusedValue(const Parameter& parameter, std::string value)
{
    return Error(Message::tr("%1 is %2, but must be %3")
                     .arg(parameter.id)
                     .arg(std::move(value))
                     .arg(parameter.allowed()));
}
} // namespace

bool Parameter::allows(double value) const
{
    if (kind != Kind::Real && value != std::floor(value))
        return false;
    if (kind == Kind::Flag)
        return value == 0 || value == 1;
    if (kind == Kind::Choice)
        return value >= 0 && value < static_cast<double>(options.size());
    return (aboveMinimum ? value > minimum : value >= minimum) && value <= maximum;
}

Message Parameter::allowed() const
{
    if (kind == Kind::Flag)
        return Message::tr("true or false");
    if (kind == Kind::Choice)
        return Message::tr("one of %1").arg(listOfIds(options));
    Message range = kind == Kind::Integer ? Message::tr("a whole number from %1 to %2")
                    : aboveMinimum        ? Message::tr("a number above %1 and at most %2")
                                          : Message::tr("a number from %1 to %2");
    return std::move(range).arg(text(minimum)).arg(text(maximum));
}

std::string Parameter::text(double value) const
{
    if (kind == Kind::Flag)
        return value != 0 ? "true" : "false";
    if (kind == Kind::Choice)
        return options[static_cast<std::size_t>(value)].id;
    return value == std::floor(value) ? std::to_string(static_cast<std::int64_t>(value)) : exactNumber(value);
}

Settings::Settings(const std::vector<Parameter>& parameters) : m_parameters(&parameters)
{
    for (const Parameter& parameter : parameters)
        m_values.push_back(parameter.initial);
}

const std::vector<Parameter>& Settings::parameters() const
{
    static const std::vector<Parameter> none;
    return m_parameters ? *m_parameters : none;
}

const Parameter* Settings::find(std::string_view id) const
{
    return findById(parameters(), id);
}

std::size_t Settings::indexOf(std::string_view id) const
{
    if (const Parameter* parameter = find(id))
        return parameter - parameters().data();
    Message message = parameters().empty() ? Message::tr("there is no setting \"%1\": this takes none")
                                           : Message::tr("there is no setting \"%1\": the settings are %2");
    throw Error(std::move(message).arg(std::string(id)).arg(listOfIds(parameters())));
}

bool Settings::is(std::string_view id, std::string_view option) const
{
    const std::size_t index = indexOf(id);
    return parameters()[index].options[static_cast<std::size_t>(m_values[index])].id == option;
}

void Settings::set(std::string_view id, double value)
{
    const std::size_t index = indexOf(id);
    if (!parameters()[index].allows(value))
        throw refusedValue(parameters()[index], exactNumber(value));
    m_values[index] = value;
}

void Settings::set(std::string_view id, std::string_view text)
{
    const Parameter& parameter = parameters()[indexOf(id)];
    std::optional<double> value;
    if (parameter.kind == Parameter::Kind::Choice) {
        if (const auto* option = findById(parameter.options, text))
            value = static_cast<double>(option - parameter.options.data());
    } else if (parameter.kind == Parameter::Kind::Flag) {
        if (text == "true" || text == "on")
            value = 1;
        else if (text == "false" || text == "off")
            value = 0;
    } else {
        value = typedNumber(text);
    }
    if (!value)
        throw refusedValue(parameter, '"' + std::string(text) + '"');
    set(id, *value);
}

bool Settings::operator==(const Settings& other) const
{
    const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    return m_parameters == other.m_parameters && std::ranges::equal(m_values, other.m_values, same);
}

} // namespace nc
