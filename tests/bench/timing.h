#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace nc::bench {

inline double milliseconds(clockid_t clock)
{
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

template <class Work>
double timeOf(Work work, clockid_t clock = CLOCK_MONOTONIC)
{
    const double begun = milliseconds(clock);
    work();
    return milliseconds(clock) - begun;
}

inline double percentile95(std::vector<double> times)
{
    std::ranges::sort(times);
    return times[(times.size() - 1) * 95 / 100];
}

} // namespace nc::bench
