#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

namespace nc {

/// SplitMix64. The standard distributions and std::shuffle differ between libraries, and a lesson must
/// go the same way everywhere.
class Random {
public:
    /// Each stream of a seed is independent, so an epoch's order needs no stored generator.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_state(seed)
    {
        m_state = next() ^ stream;
        m_state = next();
    }

    std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    double uniform(double low = 0, double high = 1)
    {
        return low + (high - low) * (static_cast<double>(next() >> 11) * 0x1p-53);
    }

    /// Box and Muller's transform.
    double normal()
    {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    /// One of 0 … count − 1.
    int below(std::int64_t count) { return static_cast<int>(((next() >> 32) * count) >> 32); }

    /// Fisher and Yates's.
    template <class Items>
    void shuffle(Items&& items)
    {
        for (auto count = std::ssize(items); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

    /// 0 … count − 1 in a random order.
    std::vector<int> permutation(std::int64_t count)
    {
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        shuffle(order);
        return order;
    }

private:
    std::uint64_t m_state;
};

} // namespace nc
