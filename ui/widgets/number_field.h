#pragma once

#include <QLineEdit>

#include <functional>

namespace nc {

/// A field for one number, with a point or a comma. It shows a rounded value but reports only what is typed.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    /// Leaves alone what the user is typing.
    void setValue(double value);
    /// Gives the reason to refuse a number, or nothing.
    void setCheck(std::function<QString(double)> check) { m_check = std::move(check); }
    /// Reports what has been typed, if anything. False if it is refused.
    bool commit();

signals:
    void entered(double value);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void setRefusal(const QString& reason);
    void showValue();

    double m_value = 0;
    std::function<QString(double)> m_check;
};

/// Asks for a few numbers in a small pop-up at a place on the screen. Enter accepts and Escape cancels.
void typeNumbers(QWidget* parent, QPoint globalAt, const std::vector<double>& values,
                 const std::function<void(const std::vector<double>&)>& accept);

} // namespace nc
