#pragma once

#include "ui/export/settings.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace nc {

/// The rows of a form that edit an export's size, type and colours.
class ExportSettingsForm : public QObject {
    Q_OBJECT

public:
    ExportSettingsForm(QFormLayout& form, const ExportSettings& settings, QObject* parent);

    const ExportSettings& settings() const { return m_settings; }
    void showTitle(bool isShown);

signals:
    void changed();

private:
    QDoubleSpinBox* createNumber(const QString& name, const std::function<void(double)>& set);
    QCheckBox* createFlag(const QString& text, bool ExportSettings::* flag);
    void edit(const std::function<void()>& change);
    void showSettings();
    double unitsPerCm() const { return m_settings.inPixels ? m_settings.pixelsPerCm() : 1; }

    ExportSettings m_settings;
    QComboBox* m_preset;
    QComboBox* m_unit;
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    QDoubleSpinBox* m_dpi;
    QDoubleSpinBox* m_font;
    QCheckBox* m_title = nullptr;
    bool m_isShowing = false;
};

} // namespace nc
