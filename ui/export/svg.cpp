#include "ui/export/svg.h"

#include "ui/text/fonts.h"

#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>
#include <QRegularExpression>
#include <QTextLayout>
#include <QXmlStreamReader>

#include <map>

namespace nc {

namespace {
QString pathData(const QPainterPath& path)
{
    QString data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += "MLC "[element.type] + QString::number(qRound(element.x)) + ',' +
                QString::number(qRound(element.y));
    }
    return data;
}

/// Each shape once, however often its letter is used.
class GlyphShapes {
public:
    static constexpr int unitsInEm = 1000;

    /// A line of text that starts at the origin, in thousandths of its size.
    QString uses(const QString& text, QFont font)
    {
        font.setPixelSize(unitsInEm);
        QTextLayout layout(text, font);
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        QString result;
        for (const QGlyphRun& run : layout.glyphRuns()) {
            const QList<quint32> glyphs = run.glyphIndexes();
            const QList<QPointF> places = run.positions();
            for (qsizetype i = 0; i < glyphs.size(); ++i) {
                if (const qsizetype id = idOf(run.rawFont(), glyphs[i]); id >= 0)
                    result += QString(R"(<use xlink:href="#g%1" x="%2" y="%3"/>)")
                                  .arg(id)
                                  .arg(qRound(places[i].x()))
                                  .arg(qRound(places[i].y() - line.ascent()));
            }
        }
        return result;
    }

    const QString& definitions() const { return m_definitions; }

private:
    /// −1 for a space.
    qsizetype idOf(const QRawFont& font, quint32 glyph)
    {
        const auto [entry, isNew] = m_ids.try_emplace({font.familyName() + font.styleName(), glyph}, -1);
        if (const QString shape = isNew ? pathData(font.pathForGlyph(glyph)) : QString(); !shape.isEmpty()) {
            entry->second = std::ssize(m_ids);
            m_definitions +=
                QString("<path id=\"g%1\" fill-rule=\"nonzero\" d=\"%2\"/>\n").arg(entry->second).arg(shape);
        }
        return entry->second;
    }

    std::map<std::pair<QString, quint32>, qsizetype> m_ids;
    QString m_definitions;
};
} // namespace

QByteArray mendedSvg(QString generated, const QString& title)
{
    static const QRegularExpression emptyGroup(R"(<g [^>]*>\s*</g>\s*)");
    static const QRegularExpression tenfoldWeight(R"((font-weight="\d00)0")");
    static const QRegularExpression notXml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return generated.remove(emptyGroup)
        .replace(tenfoldWeight, R"(\1")")
        // Or the paper shows between the cells of a pattern.
        .replace("<rect ", R"(<rect shape-rendering="crispEdges" )")
        // For a reader who lacks the fonts.
        .replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")")
        .replace(R"(font-family="STIXGeneral")", R"(font-family="STIXGeneral, Times New Roman, serif")")
        // Only some versions of Qt escape a title.
        .replace("<title>?</title>", "<title>" + title.toHtmlEscaped() + "</title>")
        .replace(notXml, " ")
        .toUtf8();
}

QString withOutlinedText(const QString& generated)
{
    static const QRegularExpression element(R"(<text [^>]*>[^<]*</text>)");
    static const QRegularExpression opacity(R"(fill-opacity="[^"]*")");
    GlyphShapes shapes;
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : element.globalMatch(generated)) {
        QXmlStreamReader reader(match.captured());
        reader.readNextStartElement();
        const QXmlStreamAttributes given = reader.attributes();
        const QString text = reader.readElementText();
        const double size = given.value("font-size").toDouble();
        const QFont font =
            fontNamed(given.value("font-family").toString(), given.value("font-weight").left(3).toInt() > 400,
                      given.value("font-style") == u"italic");
        result += QStringView(generated).sliced(done, match.capturedStart() - done);
        result +=
            QString(
                R"svg(<g fill="%1" fill-opacity="%2" stroke="none" transform="translate(%3 %4) scale(%5)">%6</g>)svg")
                .arg(given.value("fill"), given.value("fill-opacity"), given.value("x"), given.value("y"),
                     QString::number(size / GlyphShapes::unitsInEm), shapes.uses(text, font));
        const QString unseen = match.captured();
        result += unseen.first(unseen.indexOf('>')).replace(opacity, R"(fill-opacity="0")") +
                  unseen.sliced(unseen.indexOf('>'));
        done = match.capturedEnd();
    }
    result += QStringView(generated).sliced(done);
    return result.insert(result.indexOf("</defs>"), shapes.definitions());
}

} // namespace nc
