#include "ui/text/typesetter.h"

#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <QFontMetricsF>
#include <QPainter>

namespace nc {

namespace {
constexpr double formulaScale = 1.16;
constexpr double superscriptRise = 0.44;

struct Face {
    double size = 13;
    bool bold = false;
    bool italic = false;
    bool serif = false;
    bool accented = false;
    bool isNumber = false;
};

struct CachedFont {
    QFont font;
    QHash<QString, double> widths; ///< Shaping is the dearest part of a frame, and words recur.

    double width(const QString& text)
    {
        if (const auto found = widths.constFind(text); found != widths.constEnd())
            return *found;
        if (widths.size() > 5000)
            widths.clear();
        return widths[text] = QFontMetricsF(font).horizontalAdvance(text);
    }
};

CachedFont& fontOf(const Face& face)
{
    static std::map<std::tuple<int, bool, bool, bool, bool>, CachedFont> fonts;
    const int pixels = std::max(1, qRound(face.size * (face.serif ? formulaScale : 1)));
    const auto [entry, isNew] =
        fonts.try_emplace({pixels, face.bold, face.italic, face.serif, face.isNumber});
    if (isNew) {
        QFont font(face.serif ? "STIXGeneral" : "Inter");
        // Formulas and numbers change at every frame, and lose nothing without kerning and ligatures.
        const int shaping = face.serif || face.isNumber ? QFont::PreferNoShaping : 0;
        font.setStyleHint(face.serif ? QFont::Serif : QFont::SansSerif,
                          static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | shaping));
        font.setPixelSize(pixels);
        font.setWeight(!face.bold ? QFont::Normal : face.serif ? QFont::Bold : QFont::DemiBold);
        font.setItalic(face.italic);
        // Unhinted widths hold at every scale, so a layout suits screen and paper alike.
        font.setHintingPreference(QFont::PreferNoHinting);
        entry->second.font = font;
    }
    return entry->second;
}

std::optional<WeightId> wireNamed(const QString& text)
{
    const QStringList numbers = text.split(',');
    if (numbers.size() != 4)
        return std::nullopt;
    return WeightId{{numbers[0].toInt(), numbers[1].toInt()}, numbers[2].toInt(), numbers[3].toInt()};
}
} // namespace

/// Turns nodes into unbreakable pieces, then fills lines with them.
class Typesetter {
public:
    Typeset set(const MarkupNodes& nodes, const Face& face, double width)
    {
        m_width = width;
        add(nodes, face);
        return fillLines(face);
    }

private:
    struct Piece {
        Typeset box;
        double spaceBefore = 0;
        int breaksBefore = 0;
        bool clings = false; ///< It starts a line only if it must.
    };

    static Typeset boxOf(const MarkupNodes& nodes, const Face& face)
    {
        return Typesetter().set(nodes, face, infinity);
    }

    void append(const Typeset& box, double raise = 0)
    {
        Typeset& last = m_pieces.back().box;
        last.place(box, {last.m_width, -raise});
    }

    void addText(const QString& text, const Face& face)
    {
        CachedFont& cached = fontOf(face);
        Typeset box;
        box.m_width = cached.width(text);
        if (box.m_width > m_width && text.size() > 1) { // A word longer than a line has to be split.
            const qsizetype half = text.size() / 2 + (text[text.size() / 2].isLowSurrogate() ? 1 : 0);
            if (half < text.size()) {
                addText(text.first(half), face);
                m_pieces.emplace_back();
                addText(text.sliced(half), face);
                return;
            }
        }
        if (face.italic) // Room for the slant.
            box.m_width += face.size * (text == "f" ? 0.17 : 0.03);
        box.m_ascent = 0.97 * face.size;
        box.m_descent = 0.27 * face.size;
        box.m_runs.push_back({{face.italic && text == "f" ? face.size * 0.06 : 0, 0},
                              text,
                              cached.font,
                              face.accented,
                              box.m_width});
        append(box);
    }

    /// The formulas' font has only some of the raised digits, so exponents are set as scripts.
    void addSigns(const QString& text, const Face& face)
    {
        QString level;
        for (QStringView rest = text; !rest.isEmpty();) {
            QString power = takeExponent(rest);
            if (power.isEmpty()) {
                level += rest.front();
                rest = rest.sliced(1);
            }
            if (!level.isEmpty() && (!power.isEmpty() || rest.isEmpty()))
                addText(std::exchange(level, {}), face);
            if (!power.isEmpty())
                addScript({{MarkupNode::Kind::Signs, power.replace('-', u'−')}}, face, superscriptRise);
        }
    }

    void addScript(const MarkupNodes& nodes, const Face& face, double rise)
    {
        Face smaller = face;
        smaller.size *= 0.72;
        Typeset box = boxOf(nodes, smaller);
        // Scripts may poke out of a line a little rather than spread the lines unevenly.
        box.m_ascent *= 0.7;
        box.m_descent = 0;
        append(box, face.size * rise);
    }

    void add(const MarkupNodes& nodes, const Face& face)
    {
        using Kind = MarkupNode::Kind;
        for (const MarkupNode& node : nodes) {
            Face inner = face;
            switch (node.kind) {
            case Kind::Words:
            case Kind::Signs:
            case Kind::Symbol:
                // A formula is best broken before an equals sign, but not one that follows a lone symbol.
                if (node.text == "=" && m_pieces.size() > 1 && m_pieces[m_pieces.size() - 2].clings)
                    m_pieces.back().clings = false;
                inner.italic = node.kind == Kind::Symbol && !face.bold;
                if (node.kind == Kind::Signs)
                    addSigns(node.text, inner);
                else
                    addText(node.text, inner);
                break;
            case Kind::Space:
                m_pieces.push_back({.spaceBefore = fontOf(face).width(node.text),
                                    .clings = face.serif && node.text.size() == 1});
                break;
            case Kind::LineBreak:
                m_pieces.push_back({.breaksBefore = static_cast<int>(node.text.size())});
                break;
            case Kind::Formula:
            case Kind::Prose:
                inner.serif = node.kind == Kind::Formula;
                inner.bold = face.bold && !inner.serif; // Bold would turn a number into a vector.
                inner.size *= face.serif ? 0.92 : 1;
                add(node.parts[0], inner);
                break;
            case Kind::Bold:
            case Kind::Accent:
                (node.kind == Kind::Bold ? inner.bold : inner.accented) = true;
                add(node.parts[0], inner);
                break;
            case Kind::Term: {
                Typeset box = boxOf(node.parts[0], face);
                if (const auto wire = wireNamed(node.text))
                    box.m_terms.push_back({QRectF({0, -box.m_ascent}, box.size()), *wire});
                append(box);
                break;
            }
            case Kind::Subscript:
            case Kind::Superscript:
                addScript(node.parts[0], face, node.kind == Kind::Subscript ? -0.22 : superscriptRise);
                break;
            case Kind::Fraction:
                append(fraction(boxOf(node.parts[0], face), boxOf(node.parts[1], face), face.size));
                break;
            case Kind::Brackets:
                append(brackets(boxOf(node.parts[0], face), face.size));
                break;
            case Kind::Cases:
                append(cases(node.parts, face));
                break;
            }
        }
    }

    static Typeset fraction(const Typeset& above, const Typeset& below, double size)
    {
        const double width = std::max(above.m_width, below.m_width) + 0.5 * size;
        const double bar = -0.3 * size;
        Typeset box;
        box.place(above, {(width - above.m_width) / 2, bar - 0.12 * size - above.m_descent});
        box.place(below, {(width - below.m_width) / 2, bar + 0.12 * size + below.m_ascent});
        QPainterPath line({0.12 * size, bar});
        line.lineTo(width - 0.12 * size, bar);
        box.m_strokes.push_back({line, size / 18});
        box.m_width = width;
        return box;
    }

    static Typeset brackets(const Typeset& inside, double size)
    {
        Typeset box;
        box.place(inside, {0.6 * size, 0});
        box.m_width += 0.6 * size;
        QPainterPath path;
        for (const auto& [x, bulge] :
             {std::pair{0.55 * size, -0.65 * size}, {box.m_width - 0.55 * size, 0.65 * size}}) {
            path.moveTo(x, -box.m_ascent);
            path.quadTo(x + bulge, (box.m_descent - box.m_ascent) / 2, x, box.m_descent);
        }
        box.m_strokes.push_back({path, size / 15});
        return box;
    }

    static Typeset cases(const std::vector<MarkupNodes>& parts, const Face& face)
    {
        std::vector<Typeset> cells;
        double valueWidth = 0;
        for (const MarkupNodes& part : parts) {
            cells.push_back(boxOf(part, face));
            if (cells.size() % 2 == 1)
                valueWidth = std::max(valueWidth, cells.back().m_width);
        }
        const double em = face.size;
        const double pitch = 1.4 * em;
        const double half = pitch * static_cast<double>(cells.size()) / 4;
        const double middle = -0.3 * em;
        Typeset box;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t row = i / 2;
            box.place(cells[i], {0.9 * em + (i % 2 == 1 ? valueWidth + em : 0), -half + pitch * (row + 0.5)});
        }
        QPainterPath brace;
        for (const double side : {-1.0, 1.0}) {
            brace.moveTo(0.1 * em, middle);
            brace.quadTo(0.38 * em, middle, 0.38 * em, middle + side * 0.4 * em);
            brace.lineTo(0.38 * em, middle + side * (half - 0.5 * em));
            brace.quadTo(0.38 * em, middle + side * (half - 0.1 * em), 0.68 * em,
                         middle + side * (half - 0.1 * em));
        }
        box.m_strokes.push_back({brace, em / 15});
        return box;
    }

    Typeset fillLines(const Face& face) const
    {
        Typeset result;
        Typeset line;
        double gap = -1;
        const auto endLine = [&](int breaks) {
            result.place(line, {0, gap < 0 ? 0 : result.m_descent + gap + line.m_ascent});
            gap = face.size * (breaks > 1 ? 0.85 : 0.22);
            line = {};
        };
        for (auto at = m_pieces.begin(); at != m_pieces.end(); ++at) {
            const Piece& piece = *at;
            double needed = piece.box.m_width;
            for (auto next = at + 1; !piece.clings && next != m_pieces.end() && next->clings; ++next)
                needed += next->spaceBefore + next->box.m_width;
            if (needed > m_width)
                needed = piece.box.m_width;
            const bool overflows = line.m_width > 0 && line.m_width + piece.spaceBefore + needed > m_width;
            if (piece.breaksBefore > 0 || overflows)
                endLine(piece.breaksBefore);
            line.place(piece.box, {line.m_width + (overflows ? 0 : piece.spaceBefore), 0});
        }
        endLine(0);
        return result;
    }

    std::vector<Piece> m_pieces{1};
    double m_width = infinity;
};

QFont TextStyle::font() const
{
    return fontOf({size, bold}).font;
}

QFont TextStyle::numberFont() const
{
    return fontOf({.size = size, .bold = bold, .isNumber = true}).font;
}

Typeset::Typeset(const QString& markup, TextStyle style, double width)
    : Typeset(
          Typesetter().set(parseMarkup(markup),
                           {.size = style.size,
                            .bold = style.bold,
                            .isNumber = std::ranges::none_of(markup, [](QChar c) { return c.isLetter(); })},
                           width))
{
}

void Typeset::place(const Typeset& piece, QPointF offset)
{
    for (const Run& run : piece.m_runs) {
        const QPointF at = run.at + offset;
        // Neighbours in one face become one run: fewer calls, and whole phrases in an SVG or a PDF.
        if (!m_runs.empty() && &run == piece.m_runs.data() && !run.font.italic()) {
            Run& last = m_runs.back();
            const double space = offset.x() - m_width;
            const double oneSpace = run.font.pixelSize() * 0.33;
            if (last.font == run.font && last.accented == run.accented && last.at.y() == at.y() &&
                run.at.x() == 0 && last.end == m_width && space >= 0 && space < oneSpace &&
                piece.m_strokes.empty()) {
                last.text += (space > 0 ? " " : "") + run.text;
                last.end = run.end + offset.x();
                continue;
            }
        }
        m_runs.push_back({at, run.text, run.font, run.accented, run.end + offset.x()});
    }
    for (const Stroke& stroke : piece.m_strokes)
        m_strokes.push_back({stroke.path.translated(offset), stroke.width});
    for (const Term& term : piece.m_terms)
        m_terms.push_back({term.rect.translated(offset), term.wire});
    m_width = std::max(m_width, offset.x() + piece.m_width);
    m_ascent = std::max(m_ascent, piece.m_ascent - offset.y());
    m_descent = std::max(m_descent, piece.m_descent + offset.y());
}

QRectF Typeset::rectAt(QPointF anchor, Qt::Alignment alignment) const
{
    const double across = alignment & Qt::AlignLeft ? 0 : alignment & Qt::AlignRight ? 1 : 0.5;
    const double down = alignment & Qt::AlignTop ? 0 : alignment & Qt::AlignBottom ? 1 : 0.5;
    return {anchor - QPointF(across * m_width, down * size().height()), size()};
}

void Typeset::paint(QPainter& painter, QPointF topLeft, const QColor& ink, const QColor& accent) const
{
    const QPointF origin = topLeft + QPointF(0, m_ascent);
    for (const Run& run : m_runs) {
        painter.setFont(run.font);
        painter.setPen(run.accented && accent.isValid() ? accent : ink);
        painter.drawText(origin + run.at, run.text);
    }
    for (const Stroke& stroke : m_strokes)
        painter.strokePath(stroke.path.translated(origin),
                           QPen(ink, stroke.width, Qt::SolidLine, Qt::RoundCap));
}

void Typeset::paintAt(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QColor& ink) const
{
    paint(painter, rectAt(anchor, alignment).topLeft(), ink);
}

std::vector<Typeset::Term> Typeset::terms() const
{
    std::vector<Term> result = m_terms;
    for (Term& term : result)
        term.rect.translate(0, m_ascent);
    return result;
}

Typeset elided(const QString& markup, TextStyle style, double width)
{
    if (Typeset whole(markup, style); whole.size().width() <= width && !markup.contains('\n'))
        return whole;
    const QString text =
        QFontMetricsF(style.font()).elidedText(markupToPlain(markup).simplified(), Qt::ElideRight, width);
    return {escaped(text.toStdString()), style};
}

} // namespace nc
