#pragma once

#include "core/network/signals.h"

namespace nc {

/// Some rows of the signals, which hold samples from row 1 on. Several at once suit only a network with no
/// delays.
struct Rows {
    Index first = 1;
    Index count = 1;
};

/// Puts a batch of the samples x on the input layers.
void loadInputs(Tape& tape, const Wiring& wiring, Signals& signal, const Matrix& x, Batch batch);

/// Computes one layer from its sources.
void forwardLayer(Tape& tape, const Network& network, const Wiring& wiring, Signals& signal, int layer,
                  Rows rows = {});
/// The same for a single neuron, in row 1. Its links must have wires.
void forwardNeuron(Tape& tape, const Network& network, const Wiring& wiring, Signals& signal,
                   NeuronId neuron);

/// Computes every layer.
void forward(Tape& tape, const Network& network, const Wiring& wiring, Signals& signal, Rows rows = {});
/// The same, at once.
void forward(const Network& network, const Wiring& wiring, Signals& signal, Rows rows = {});

/// All the signals of a network with no delays, for a row of inputs a sample.
Signals respond(const Network& network, const Wiring& wiring, const Matrix& inputs);
/// Its outputs alone.
Matrix outputsFor(const Network& network, const Wiring& wiring, const Matrix& inputs);

} // namespace nc
