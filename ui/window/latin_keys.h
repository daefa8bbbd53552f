#pragma once

#include <QObject>

namespace nc {

/// Makes shortcuts work where the only keyboard layout has no Latin letters, which Qt does not. A key then
/// counts as the letter that it has on a QWERTY keyboard.
class LatinKeys : public QObject {
public:
    explicit LatinKeys(QWidget& window);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget& m_window;
};

} // namespace nc
