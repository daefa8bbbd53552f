#pragma once

#include <QPoint>

#include <functional>

class QString;
class QWidget;

namespace nc {

// Fields that open on the canvas itself. Enter, Tab or a click elsewhere accepts, and Escape cancels. Unlike
// a pop-up, they let that click through, so drawing goes on without a pause.

/// `start` has been typed already. After Tab `tabbed` gets 1, and after Shift+Tab −1.
void typeNumberInPlace(QWidget& canvas, QPoint at, double value, const QString& start,
                       const std::function<void(double)>& accept, const std::function<void(int)>& tabbed);

void typeTextInPlace(QWidget& canvas, QPoint at, const QString& text, int longest,
                     const std::function<void(const QString&)>& accept);

} // namespace nc
