#pragma once

#include "ui/plot/theme.h"

#include <QObject>

class QPainter;
class QWidget;

namespace nc {

/// How the whole program looks at present. A change repaints every widget.
class Appearance : public QObject {
    Q_OBJECT

public:
    static Appearance& instance();

    const Theme& theme() const { return m_isDark ? Theme::dark() : Theme::light(); }
    bool isDark() const { return m_isDark; }
    /// How much larger than usual figures and notes are drawn.
    double magnification() const { return m_magnification; }

    /// In a lecture nothing on screen is for editing.
    bool isOnStage() const { return m_isOnStage; }
    void setOnStage(bool isOnStage);

    /// Also styles the application, so it must be called before the first window is made.
    void setDark(bool isDark);
    void setMagnification(double magnification);

signals:
    void changed();

private:
    void apply();

    bool m_isDark = false;
    double m_magnification = 1;
    bool m_isOnStage = false;
};

inline const Theme& theme()
{
    return Appearance::instance().theme();
}

inline double magnification()
{
    return Appearance::instance().magnification();
}

inline bool isOnStage()
{
    return Appearance::instance().isOnStage();
}

/// For a widget that paints every one of its pixels. At a scale such as 1.25 its edges fall within pixels.
void fillWithPaper(QPainter& painter, const QWidget& widget);

/// Keeps a widget at a size that grows with the type.
void keepMagnified(QWidget* widget, QSize usual);

/// A tooltip that shows any text as it is; Qt would read some texts as HTML.
QString asTip(const QString& text);

} // namespace nc
