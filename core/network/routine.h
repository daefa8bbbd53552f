#pragma once

#include "core/network/signals.h"

#include <functional>

namespace nc {

/// Operations written down to be repeated. In a small network, finding out what to compute and where its
/// operands lie takes longer than computing it, and the answer is the same for every batch.
/// A routine holds addresses, so it is good only while the network and the signals keep their shape.
class Routine {
public:
    void add(std::function<void()> operation) { m_operations.push_back(std::move(operation)); }
    bool isEmpty() const { return m_operations.empty(); }

    void run() const
    {
        for (const auto& operation : m_operations)
            operation();
    }

private:
    std::vector<std::function<void()>> m_operations;
};

/// Adds an operation to `routine`, or does it now if there is none.
template <class Operation>
EIGEN_ALWAYS_INLINE void perform(Routine* routine, Operation operation)
{
    if (routine)
        routine->add(operation);
    else
        operation();
}

/// Puts `count` rows of x on the input layers, from row 1 on: those that `samples` points to at the time.
void takeInputs(const Wiring& wiring, Signals& activity, const Matrix& x, const int* const& samples,
                Index count, Routine* routine);

/// forward(), added to `routine`, or done now if there is none.
void forward(const Network& network, const Wiring& wiring, Signals& activity, Index firstRow, Index count,
             Routine* routine);

} // namespace nc
