#pragma once

#include "core/experiment/diagram_look.h"
#include "core/file/field.h"

namespace nc {

Point readPosition(const Field& field);
NeuronKey readNeuronKey(const Field& field);
Json keyJson(const NeuronKey& key);

DiagramLook readDiagramLook(const Field& field);
/// Null if it is all as usual.
Json diagramLookJson(const DiagramLook& look);

} // namespace nc
