#pragma once

class QWidget;

namespace nc {

class Session;

/// Offers every built-in data set, with its count, noise and seed and a live picture.
void askForBuiltInData(QWidget* parent, Session& session);

} // namespace nc
