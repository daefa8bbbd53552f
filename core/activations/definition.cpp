#include "core/activations/definition.h"

#include <array>

namespace nc::activations {

void step(In s, Out y, const Settings& settings, double low)
{
    const auto choice = static_cast<AtZero>(static_cast<int>(settings.at(0)));
    const std::array levels{low, 1.0}; // Looked up, because a processor cannot guess which it will be.
    for (std::size_t i = 0; i < s.size(); ++i) {
        if (s[i] != 0)
            y[i] = levels[s[i] > 0];
        else if (choice != AtZero::Keep)
            y[i] = levels[choice == AtZero::High];
    }
}

Parameter atZero()
{
    return {.id = "at_zero",
            .title = Message::tr("At $s = 0$"),
            .help = Message::tr("The output when the sum is exactly zero. Books differ on it."),
            .kind = Parameter::Kind::Choice,
            .options = {{"high", Message::tr("High")},
                        {"low", Message::tr("Low")},
                        {"keep", Message::tr("As before")}},
            .advanced = true};
}

Parameter steepness()
{
    return {.id = "a",
            .title = Message::tr("Steepness $a$"),
            .help = Message::tr("The larger it is, the faster the function changes."),
            .initial = 1,
            .minimum = 0,
            .maximum = 1000,
            .sliderHigh = 10};
}

Parameter gain()
{
    return {.id = "k",
            .title = Message::tr("Slope $k$"),
            .help = Message::tr("How much the output changes when the sum changes by one."),
            .initial = 1,
            .minimum = -1e12,
            .maximum = 1e12,
            .sliderLow = -3,
            .sliderHigh = 3};
}

} // namespace nc::activations
