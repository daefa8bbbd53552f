#include "ui/figures/parts/controls.h"

namespace nc {

Control flagControl(const View& view, std::string id, Message title, Message help, bool usual)
{
    const double value = view.option(id, usual ? 1 : 0) != 0 ? 1 : 0;
    return {{std::move(id), std::move(title), std::move(help), Parameter::Kind::Flag}, value};
}

Control choiceControl(const View& view, std::string id, Message title, Message help,
                      const std::vector<Message>& options, Index usual)
{
    const double value =
        std::floor(std::clamp(view.option(id, static_cast<double>(usual)), 0.0, options.size() - 1.0));
    Control control{{std::move(id), std::move(title), std::move(help), Parameter::Kind::Choice}, value};
    for (const Message& option : options)
        control.parameter.options.push_back({option.plain(), option});
    return control;
}

} // namespace nc
