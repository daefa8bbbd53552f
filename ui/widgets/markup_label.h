#pragma once

#include "ui/plot/theme.h"
#include "ui/text/typesetter.h"

#include <QWidget>

namespace nc {

/// Shows markup. Unlike rich text it has no links or images, so a stranger's notes can fetch nothing.
class MarkupLabel : public QWidget {
    Q_OBJECT

public:
    enum class Overflow { Wrap, Elide };

    explicit MarkupLabel(const QString& markup = {}, TextStyle style = {}, Colour colour = {},
                         Overflow overflow = Overflow::Wrap, QWidget* parent = nullptr);

    const QString& markup() const { return m_markup; }
    void setMarkup(const QString& markup);
    void setColour(Colour colour);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Typeset& typeset(double width) const;

    QString m_markup;
    TextStyle m_style;
    Colour m_colour;
    Overflow m_overflow;
    mutable std::map<double, Typeset>
        m_layouts; ///< By width: a layout asks for the same few again and again.
};

} // namespace nc
