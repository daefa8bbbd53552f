#pragma once

#include "core/data/samples.h"

#include <array>

namespace nc {

/// derive(data), for what is too expensive to work out at every frame and changes only with the data. It is
/// kept for two sets of data, since a pinned run may have its own.
template <auto derive>
auto derivedFrom(const SharedSamples& data)
{
    using Result = decltype(derive(*data));
    static std::array<std::pair<std::weak_ptr<const Samples>, std::shared_ptr<const Result>>, 2> kept;
    if (kept[0].first.lock() != data)
        std::swap(kept[0], kept[1]);
    if (kept[0].first.lock() != data)
        kept[0] = {data, std::make_shared<const Result>(derive(*data))};
    return kept[0].second;
}

} // namespace nc
