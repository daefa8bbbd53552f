#pragma once

// The lines w·x + b = 0 of neurons that are fed by the inputs alone.
#include "ui/figures/parts/plane.h"
#include "ui/plot/geometry.h"

namespace nc {

/// The layer's one link, if it comes from the only input layer without delay; else −1.
int soleInputLink(const Network& network, int layer);

/// Whether each neuron of a layer cuts the plane along a straight line.
bool hasLines(const Scene& scene, int layer);

/// The side of the plane where a neuron's sum is at least 0, for each neuron of such a layer.
std::vector<HalfPlane> firingSides(const Network& network, int layer, const Plane& plane,
                                   const QRectF& window);

/// The lines of an output layer: the present ones with their normals, the pending change and a fading
/// trail, all of which can be dragged.
void addOutputLines(Figure& figure, Plot& plot, const Scene& scene, const Plane& plane, int layer);

/// Thin lines for a hidden layer, with the singled-out neuron's made strong.
void addHiddenLines(Figure& figure, Plot& plot, const Scene& scene, const Plane& plane, int layer,
                    bool showsAll);

/// The class that an output neuron stands for, for its colour.
int classOfNeuron(const Samples& data, Index neuron);

} // namespace nc
