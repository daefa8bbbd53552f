#pragma once

#include "ui/export/page.h"
#include "ui/export/tables.h"
#include "ui/plot/surface.h"
#include "ui/text/typesetter.h"

#include <QBuffer>
#include <QPdfWriter>

namespace nc {

/// A PDF of A4 pages, filled from the top down. Texts are markup.
class Booklet {
public:
    Booklet(const QString& title, bool greyscale);

    void addTitle(const QString& text);
    /// It stays with whatever follows it.
    void addHeading(const QString& text) { m_heading = text; }
    void addParagraph(const QString& text);
    void addFigure(const Figure& figure, double mostHeight);
    /// With `forWriting`, rows are tall and ruled, to be filled in by hand.
    void addTable(const TextTable& table, bool forWriting = false);
    void newPage();

    /// Nothing may be added afterwards.
    QByteArray finish();

private:
    /// The top of a free stretch this tall, on a new page if need be.
    double take(double height);
    void addText(const QString& text, TextStyle style, const QColor& ink);
    void addRule(double y, const QColor& colour);

    ExportSettings m_settings;
    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    std::optional<Surface> m_surface;
    QString m_heading;
    double m_top;
};

} // namespace nc
