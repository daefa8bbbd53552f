#pragma once

#include "core/training/prediction.h"

#include <QWidget>

namespace nc {

class Session;

/// A network's answers to a table, with their score, to read, copy and export.
void showPrediction(QWidget* parent, Session& session, Prediction prediction);

} // namespace nc
