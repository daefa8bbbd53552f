#pragma once

#include <string>
#include <vector>

namespace nc {

/// A part of the window: a panel, or several parts in a line. The outermost line runs across, those within it
/// down, those within them across again, and so on.
struct Pane {
    std::string panel; ///< Empty if it has parts.
    double share = 1;  ///< Of its line, in proportion to the others' shares.
    std::vector<Pane> parts;

    bool operator==(const Pane&) const = default;
};

} // namespace nc
