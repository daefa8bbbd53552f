#include "core/learning/repeats.h"

#include <bit>

namespace nc {

Repeat findRepeat(Memory& memory, const Vector& values, double tolerance)
{
    enum Row { Previous, Marked };
    Matrix& seen = memory["seen"];
    Matrix& count = memory["seen_count"];
    if (seen.rows() != 2 || seen.cols() != values.size() || count.size() != 1 ||
        !(count(0) >= 1 && count(0) < 1e18)) {
        seen = values.replicate(2, 1);
        count = Matrix::Ones(1, 1);
        return Repeat::None;
    }
    const auto matches = [&](Row row) { return ((seen.row(row) - values).array().abs() <= tolerance).all(); };
    const Repeat repeat = matches(Previous) ? Repeat::OfPrevious
                          : matches(Marked) ? Repeat::OfEarlier
                                            : Repeat::None;
    seen.row(Previous) = values;
    if (std::has_single_bit(static_cast<std::uint64_t>(++count(0))))
        seen.row(Marked) = values;
    return repeat;
}

void forgetRepeats(Memory& memory)
{
    memory.erase("seen");
    memory.erase("seen_count");
}

Vector allWeights(const Network& network)
{
    Index size = 0;
    for (const Link& link : network.links)
        size += link.weights.size();
    for (const Layer& layer : network.layers)
        size += layer.bias.size();
    Vector result(size);
    double* next = result.data();
    for (const Link& link : network.links)
        next = std::copy_n(link.weights.data(), link.weights.size(), next);
    for (const Layer& layer : network.layers)
        next = std::copy_n(layer.bias.data(), layer.bias.size(), next);
    return result;
}

} // namespace nc
