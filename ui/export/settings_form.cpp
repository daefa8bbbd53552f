#include "ui/export/settings_form.h"

#include "ui/text/translate.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace nc {

ExportSettingsForm::ExportSettingsForm(QFormLayout& form, const ExportSettings& settings, QObject* parent)
    : QObject(parent), m_settings(settings), m_preset(new QComboBox), m_unit(new QComboBox),
      m_width(createNumber("width", [this](double value) { m_settings.widthCm = value / unitsPerCm(); })),
      m_height(createNumber("height", [this](double value) { m_settings.heightCm = value / unitsPerCm(); })),
      m_dpi(createNumber("dpi",
                         [this](double dpi) {
                             // Whichever size is shown stays as it is.
                             const double before = unitsPerCm();
                             m_settings.dpi = qRound(dpi);
                             m_settings.widthCm *= before / unitsPerCm();
                             m_settings.heightCm *= before / unitsPerCm();
                         })),
      m_font(createNumber("font", [this](double points) { m_settings.fontPoints = points; }))
{
    m_preset->setObjectName("preset");
    for (const ExportPreset& preset : exportPresets())
        m_preset->addItem(plain(preset.title));
    m_preset->setPlaceholderText(tr("Own size"));
    connect(m_preset, &QComboBox::activated, this,
            [this](int index) { edit([&] { exportPresets()[index].applyTo(m_settings); }); });
    m_unit->setObjectName("unit");
    m_unit->addItems({tr("cm"), tr("px")});
    connect(m_unit, &QComboBox::activated, this,
            [this](int index) { edit([&] { m_settings.inPixels = index == 1; }); });
    m_height->setSpecialValueText(tr("to suit"));
    const QScopedValueRollback showing(m_isShowing, true); // Setting a range is no edit.
    m_dpi->setDecimals(0);
    m_dpi->setRange(ExportSettings::leastDpi, ExportSettings::mostDpi);
    m_dpi->setSuffix(tr(" dpi"));
    m_font->setDecimals(1);
    m_font->setRange(ExportSettings::leastPoints, ExportSettings::mostPoints);
    m_font->setSuffix(tr(" pt"));

    const auto addRow = [&](const QString& label, std::initializer_list<QWidget*> widgets) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget, qobject_cast<QLabel*>(widget) ? 0 : 1);
        form.addRow(label, row);
    };
    form.addRow(tr("Made for"), m_preset);
    addRow(tr("Size"), {m_width, new QLabel("×"), m_height, m_unit});
    form.addRow(tr("Resolution"), m_dpi);
    form.addRow(tr("Font size"), m_font);
    addRow(tr("Colours"), {createFlag(tr("Greyscale"), &ExportSettings::greyscale),
                           createFlag(tr("Transparent"), &ExportSettings::transparent)});
    addRow("SVG", {createFlag(tr("Editable text"), &ExportSettings::editableText)});
    m_title = createFlag(tr("Title"), &ExportSettings::withTitle);
    addRow(tr("Show"), {m_title, createFlag(tr("Legend"), &ExportSettings::withLegend)});
    showSettings();
}

void ExportSettingsForm::showTitle(bool isShown)
{
    m_title->setChecked(isShown);
}

QDoubleSpinBox* ExportSettingsForm::createNumber(const QString& name, const std::function<void(double)>& set)
{
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setKeyboardTracking(false);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(field, &QDoubleSpinBox::valueChanged, this,
            [this, set](double value) { edit([&] { set(value); }); });
    return field;
}

QCheckBox* ExportSettingsForm::createFlag(const QString& text, bool ExportSettings::* flag)
{
    auto* box = new QCheckBox(text);
    box->setChecked(m_settings.*flag);
    connect(box, &QCheckBox::toggled, this,
            [this, flag](bool isOn) { edit([&] { m_settings.*flag = isOn; }); });
    return box;
}

void ExportSettingsForm::edit(const std::function<void()>& change)
{
    if (m_isShowing)
        return;
    change();
    m_settings = m_settings.withinLimits();
    showSettings();
    emit changed();
}

void ExportSettingsForm::showSettings()
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_preset->setCurrentIndex(-1);
    for (int index = 0; index < m_preset->count(); ++index) {
        ExportSettings preset = m_settings;
        exportPresets()[index].applyTo(preset);
        if (preset == m_settings)
            m_preset->setCurrentIndex(index);
    }
    m_unit->setCurrentIndex(m_settings.inPixels ? 1 : 0);
    for (const auto& [field, cm] :
         {std::pair(m_width, m_settings.widthCm), {m_height, m_settings.heightCm}}) {
        field->setDecimals(m_settings.inPixels ? 0 : 1);
        field->setRange(0, ExportSettings::mostCm * unitsPerCm());
        field->setValue(cm * unitsPerCm());
    }
    m_dpi->setValue(m_settings.dpi);
    m_font->setValue(m_settings.fontPoints);
}

} // namespace nc
