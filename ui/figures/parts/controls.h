#pragma once

// A figure's own settings, with their values taken from the view.
#include "ui/plot/figure.h"

namespace nc {

Control flagControl(const View& view, std::string id, Message title, Message help, bool usual);

/// The value is an index into `options`, which must not be empty.
Control choiceControl(const View& view, std::string id, Message title, Message help,
                      const std::vector<Message>& options, Index usual = 0);

} // namespace nc
