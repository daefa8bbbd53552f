#include "ui/text/typesetter.h"

#include "ui/text/fonts.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <QFontMetricsF>
#include <QPainter>

#include <span>

namespace nc {

namespace {
constexpr double superscriptRise = 0.44;

Typeset::Term termNamed(const QString& text, const QRectF& rect)
{
    const QStringList numbers = text.split(',');
    const NeuronId neuron{numbers[0].toInt(), numbers.value(1).toInt()};
    if (numbers.size() < 4)
        return {rect, neuron};
    return {rect, {}, WeightId{neuron, numbers[2].toInt(), numbers[3].toInt()}};
}

qsizetype signCount(const MarkupNodes& nodes)
{
    qsizetype count = 0;
    for (const MarkupNode& node : nodes)
        count += node.parts.empty() ? node.text.size() : signCount(node.parts[0]);
    return count;
}

/// The accent of this name in LaTeX, over something whose top is the line from the origin to `width`.
QPainterPath accentPath(const QString& name, double width, double em)
{
    const double half =
        name == "hat" || name == "tilde" ? 0.19 * em : std::max(0.22 * em, width / 2 - 0.05 * em);
    QPainterPath path({-half, 0});
    if (name.endsWith("hat")) {
        path.lineTo(0, -0.17 * em);
        path.lineTo(half, 0);
    } else if (name.endsWith("tilde")) {
        path.cubicTo(-half / 3, -0.3 * em, half / 3, 0.15 * em, half, -0.15 * em);
    } else if (name == "dot") {
        path = {};
        path.addEllipse({0, -0.06 * em}, em / 30, em / 30);
    } else {
        path.lineTo(half, 0);
        if (name == "vec")
            path.addPolygon(
                QPolygonF({{half - 0.14 * em, -0.1 * em}, {half, 0}, {half - 0.14 * em, 0.1 * em}}));
    }
    return path.translated(width / 2, 0);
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
                append(script({{MarkupNode::Kind::Signs, power.replace('-', u'−')}}, face, superscriptRise));
        }
    }

    static Typeset script(const MarkupNodes& nodes, const Face& face, double rise)
    {
        Face smaller = face;
        // A sign or two can be read smaller than a word can.
        const double least = signCount(nodes) > 3 ? leastType : 0.72 * leastType;
        smaller.size = std::max(0.72 * face.size, least / (face.serif ? formulaScale : 1));
        smaller.bold = false;
        Typeset box = boxOf(nodes, smaller);
        // Scripts may poke out of a line a little rather than spread the lines unevenly.
        if (std::ranges::count(nodes, MarkupNode::Kind::Superscript, &MarkupNode::kind) == 0)
            box.m_ascent *= 0.7;
        box.m_descent = 0;
        Typeset raised;
        raised.place(box, {0, -face.size * rise});
        return raised;
    }

    /// One script, or two of different kinds, one over the other. Tells how many that was.
    int addScripts(std::span<const MarkupNode> nodes, const Face& face)
    {
        using Kind = MarkupNode::Kind;
        const Kind other = nodes[0].kind == Kind::Subscript ? Kind::Superscript : Kind::Subscript;
        const int count = nodes.size() > 1 && nodes[1].kind == other ? 2 : 1;
        Typeset both;
        for (const MarkupNode& node : nodes.first(count)) {
            const double rise = node.kind == Kind::Subscript ? -0.22 : superscriptRise;
            both.place(script(node.parts[0], face, count == 2 ? rise + std::copysign(0.05, rise) : rise), {});
        }
        append(both);
        return count;
    }

    void add(const MarkupNodes& nodes, const Face& face)
    {
        using Kind = MarkupNode::Kind;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const MarkupNode& node = nodes[i];
            Face inner = face;
            switch (node.kind) {
            case Kind::Words:
            case Kind::Signs:
            case Kind::Symbol:
                // A formula is best broken before an equals sign, but not one that follows a lone symbol.
                if (node.text == "=" && m_pieces.size() > 1 && m_pieces[m_pieces.size() - 2].clings)
                    m_pieces.back().clings = false;
                inner.italic = face.italic || (node.kind == Kind::Symbol && !face.bold && !face.isUpright);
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
                if (face.serif) // Words look larger than a formula, but only a short script may fall below
                                // the floor.
                    inner.size =
                        std::max(0.92 * face.size, face.size >= leastType || signCount(node.parts[0]) > 3
                                                       ? leastType
                                                       : 0.72 * leastType);
                add(node.parts[0], inner);
                break;
            case Kind::Bold:
            case Kind::Italic:
            case Kind::Upright:
            case Kind::Accent:
            case Kind::Group:
            case Kind::LayerOutput: // The notation has spelt these two out.
            case Kind::LayerMark:
                inner.bold |= node.kind == Kind::Bold;
                inner.italic |= node.kind == Kind::Italic;
                inner.isUpright |= node.kind == Kind::Upright;
                inner.accented |= node.kind == Kind::Accent;
                add(node.parts[0], inner);
                break;
            case Kind::Term: {
                Typeset box = boxOf(node.parts[0], face);
                box.m_terms.push_back(termNamed(node.text, QRectF({0, -box.m_ascent}, box.size())));
                append(box);
                break;
            }
            case Kind::Subscript:
            case Kind::Superscript:
                i += addScripts(std::span(nodes).subspan(i), face) - 1;
                break;
            case Kind::Root:
                if (!node.text.isEmpty()) {
                    Typeset degree = boxOf({{Kind::Superscript, {}, {{{Kind::Signs, node.text}}}}}, face);
                    degree.m_width -= 0.3 * face.size;
                    append(degree);
                }
                append(root(boxOf(node.parts[0], face), face.size));
                break;
            case Kind::Marked:
                append(marked(boxOf(node.parts[0], face), node.text, face.size));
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

    static Typeset root(const Typeset& inside, double em)
    {
        Typeset box;
        box.place(inside, {0.7 * em, 0});
        box.m_width += 0.1 * em;
        const double top = -box.m_ascent - 0.04 * em;
        QPainterPath sign;
        sign.addPolygon(QPolygonF({{0.05 * em, -0.3 * em},
                                   {0.18 * em, -0.38 * em},
                                   {0.38 * em, 0.7 * box.m_descent},
                                   {0.64 * em, top},
                                   {box.m_width, top}}));
        box.m_strokes.push_back({sign, em / 17});
        box.m_ascent += 0.1 * em;
        return box;
    }

    static Typeset marked(Typeset box, const QString& accent, double em)
    {
        const bool isLow = std::ranges::all_of(box.m_runs, [](const Typeset::Run& run) {
            return run.text.size() == 1 &&
                   QStringView(u"acegmnopqrsuvwxyzαγεημνπρστφω").contains(run.text[0]);
        });
        const double slant = !box.m_runs.empty() && box.m_runs[0].font.italic() ? 0.08 * em : 0;
        box.m_strokes.push_back(
            {accentPath(accent, box.m_width, em).translated(slant, isLow ? -0.68 * em : -0.93 * em),
             em / 16});
        box.m_ascent += isLow ? 0 : 0.12 * em;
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
            const double baseline = gap < 0 ? 0 : result.m_descent + gap + line.m_ascent;
            result.place(line, {0, baseline});
            result.m_lines.push_back({baseline - line.m_ascent, baseline + line.m_descent,
                                      result.m_runs.size(), result.m_strokes.size()});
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
    return fontOf({std::max(size, leastType), bold}).font;
}

QFont TextStyle::numberFont() const
{
    return fontOf({.size = std::max(size, leastType), .bold = bold, .isNumber = true}).font;
}

Typeset::Typeset(const QString& markup, TextStyle style, double width)
    : Typeset(
          Typesetter().set(parseMarkup(markup),
                           {.size = std::max(style.size, leastType),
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
        m_terms.push_back({term.rect.translated(offset), term.neuron, term.wire});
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

void Typeset::paint(QPainter& painter, QPointF topLeft, const QColor& ink, const QColor& accent,
                    std::optional<QRectF> within) const
{
    const QPointF origin = topLeft + QPointF(0, m_ascent);
    std::size_t run = 0;
    std::size_t stroke = 0;
    for (const Line& line : m_lines) {
        if (within &&
            (origin.y() + line.top < within->top() - 2 || origin.y() + line.bottom > within->bottom() + 2))
            std::tie(run, stroke) = std::pair(line.runsEnd, line.strokesEnd);
        for (; run < line.runsEnd; ++run) {
            painter.setFont(m_runs[run].font);
            painter.setPen(m_runs[run].accented && accent.isValid() ? accent : ink);
            painter.drawText(origin + m_runs[run].at, m_runs[run].text);
        }
        for (; stroke < line.strokesEnd; ++stroke)
            painter.strokePath(
                m_strokes[stroke].path.translated(origin),
                QPen(ink, m_strokes[stroke].width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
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
