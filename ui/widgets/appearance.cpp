#include "ui/widgets/appearance.h"

#include "ui/text/typesetter.h"

#include <QApplication>
#include <QFile>
#include <QPaintEngine>
#include <QPainter>
#include <QPalette>
#include <QWidget>

namespace nc {

namespace {
QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.paper, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme(Colour(Colour::Muted).pale(0.6)));
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme(Colour::Positive));
    palette.setColor(QPalette::HighlightedText, theme.paper);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QFile file(":/icons/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::map<QString, QColor> colours{{"@window", theme.window},
                                            {"@paper", theme.paper},
                                            {"@ink", theme.ink},
                                            {"@muted", theme.muted},
                                            {"@faint", theme.faint},
                                            {"@blue", theme(Colour::Positive)},
                                            {"@wash", theme(Colour(Colour::Positive).pale(0.13))},
                                            {"@lilac", theme(Colour(Colour::Accent).pale(0.11))},
                                            {"@accent", theme.accent},
                                            {"@alarm", theme.alarm},
                                            {"@off", theme(Colour(Colour::Muted).pale(0.5))}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    if (magnification() != 1)
        sheet += QString("QWidget { font-size: %1px; }").arg(qRound(TextStyle().size * magnification()));
    return sheet;
}
} // namespace

Appearance& Appearance::instance()
{
    static Appearance appearance;
    return appearance;
}

void Appearance::setDark(bool isDark)
{
    m_isDark = isDark;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(TextStyle().font());
    }
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
    apply();
}

void Appearance::setMagnification(double magnification)
{
    if (std::exchange(m_magnification, magnification) != magnification)
        setDark(m_isDark);
}

void Appearance::setOnStage(bool isOnStage)
{
    if (std::exchange(m_isOnStage, isOnStage) != isOnStage)
        apply();
}

void Appearance::apply()
{
    emit changed();
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

void fillWithPaper(QPainter& painter, const QWidget& widget)
{
    const int overlap = painter.paintEngine()->type() == QPaintEngine::Raster ? 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setWorldTransform({});
    painter.fillRect(widget.rect().adjusted(-overlap, -overlap, overlap, overlap), theme().paper);
    painter.restore();
}

void keepMagnified(QWidget* widget, QSize usual)
{
    const auto resize = [widget, usual] { widget->setFixedSize(usual * magnification()); };
    QObject::connect(&Appearance::instance(), &Appearance::changed, widget, resize);
    resize();
}

QString asTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    return (text.size() < 60 ? "<p style='white-space:pre'>" : "<p>") + text.toHtmlEscaped() + "</p>";
}

} // namespace nc
