#pragma once

class QMenu;

namespace nc {

class MainWindow;

/// The explorer of activation functions, and the lessons on one neuron.
void fillActivationMenu(QMenu& menu, MainWindow& window);

class ActivationExplorer;

/// It opens on the function of the neuron in focus.
ActivationExplorer& showExplorer(MainWindow& window);

} // namespace nc
