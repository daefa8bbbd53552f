#pragma once

class QMenuBar;

namespace nc {

class MainWindow;
struct TransportActions;

QMenuBar* createMenuBar(MainWindow& window, const TransportActions& transport);

} // namespace nc
