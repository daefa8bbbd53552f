#pragma once

#include <QObject>

class QWidget;

namespace nc {

/// Has a field take what was typed into it before a shortcut or a menu acts, so that Save saves what is seen.
class TypingFinisher : public QObject {
public:
    explicit TypingFinisher(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace nc
