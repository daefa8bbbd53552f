#pragma once

#include <QKeyEvent>
#include <QObject>

#include <optional>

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

/// Nothing unless the key gives a letter of another alphabet.
std::optional<Qt::Key> latinKeyOf(const QKeyEvent& event);

} // namespace nc
