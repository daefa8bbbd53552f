#pragma once

#include "core/base/settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace nc {

class NumberField;

/// The label and editor for one declared parameter. Every form is made of these.
class ParameterField : public QWidget {
    Q_OBJECT

public:
    enum class Shape {
        Row,     ///< In a form: the label at the left, in a column with the others.
        Compact, ///< In a toolbar.
    };

    explicit ParameterField(Parameter parameter, Shape shape = Shape::Row, QWidget* parent = nullptr);

    const Parameter& parameter() const { return m_parameter; }
    /// Does not emit edited().
    void setValue(double value);

    /// Those of its parts that take the keyboard, from the left.
    std::vector<QWidget*> editors() const;
    /// Whether its slider is held, or it has typing that is not yet entered.
    bool isInUse() const;

signals:
    void edited(double value);
    void dragBegan();
    void dragEnded();

private:
    QWidget* createEditor();
    void createSlider();
    double sliderValue(int position) const;

    Parameter m_parameter;
    NumberField* m_number = nullptr;
    QSlider* m_slider = nullptr;
    QComboBox* m_choice = nullptr;
    QCheckBox* m_flag = nullptr;
};

/// A drop-down list that the wheel passes over, so that scrolling a form changes nothing.
QComboBox* createComboBox();
/// A slider that jumps to a click and, likewise, ignores the wheel.
QSlider* createSlider(int maximum);

} // namespace nc
