#pragma once

#include "core/data/samples.h"

#include <QWidget>

namespace nc {

/// Lists what each column and class becomes on its way to the network.
void showPreparation(QWidget* parent, const Samples& data);

} // namespace nc
