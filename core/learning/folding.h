#pragma once

#include "core/base/matrix.h"
#include "core/learning/symbols.h"

#include <memory>

namespace nc::explain {

// Lists and sums too long to read show their largest parts, and the rest when they are opened.

/// A number that follows an operator: in brackets if it is negative.
Message factor(double value);

/// "(1, −2)". A single number stands alone. A long list shows its largest numbers, each with its place.
Message tuple(const Vector& values);
/// The same, where it is not their own size that picks them.
Message tuple(const Vector& values, const Vector& importance);

/// Text that lights a wire or a neuron when it is pointed at.
Message tiedTo(WeightId wire, Message text);
Message tiedTo(NeuronId neuron, Message text);

/// One product of a sum, tied to its wire.
struct Term {
    WeightId wire;
    double weight = 0;
    double signal = 1;
    bool isInput = false;
};

/// "1·(−1) − 0.25·2". A long sum shows its largest terms, its bias and the total of the rest.
Message products(const std::vector<Term>& terms);

/// A row for each neuron of a layer. Unless the network is tiny, all but the one `shown` are folded, so
/// `row` may be called later, and must hold what it reads by keptForRows().
Message rowsOf(const Network& network, NeuronId shown, const std::function<Message(NeuronId)>& row);

bool canListEveryRow(const Network& network);

/// A copy, unless the network is too large for its rows to be opened.
template <class Value>
std::shared_ptr<const Value> keptForRows(const Network& network, const Value& value)
{
    return canListEveryRow(network) ? std::make_shared<const Value>(value)
                                    : std::shared_ptr<const Value>(std::shared_ptr<void>(), &value);
}

} // namespace nc::explain
