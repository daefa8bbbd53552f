#include "ui/figures/general/arithmetic.h"

#include "core/learning/rule.h"
#include "ui/figures/kinds.h"
#include "ui/text/markup.h"
#include "ui/text/translate.h"

#include <QPainter>

namespace nc {

namespace {
constexpr double rowInset = 10;

QString formulaMarkup(const Trace::Line& line)
{
    return '$' + markup(line.formula) + '$';
}
} // namespace

Arithmetic::Arithmetic(const Scene& scene, QSizeF room, double largest) : m_hovered(scene.hover.weight)
{
    if (!scene.next() || scene.next()->lines.empty())
        return;
    std::vector<std::pair<QString, QString>> lines;
    for (const Trace::Line& line : scene.next()->lines)
        lines.emplace_back(markup(line.label), formulaMarkup(line));
    m_current = std::min(static_cast<std::size_t>(scene.phase), lines.size() - 1);
    m_marksCurrent = !scene.isRacing;

    // Numbers change length from step to step, so the size follows the room and the number of rows, and
    // gives way to long lines only when it must.
    constexpr double smallest = 11;
    double size = std::floor(std::min({largest, room.height() / lines.size() / 1.75, room.width() / 46}));
    for (size = std::max(size, smallest); size >= smallest; size -= size > 13 ? 2 : 1) {
        layOut(lines, room, size);
        if (height() <= room.height() + 0.5)
            break;
    }
}

void Arithmetic::layOut(const std::vector<std::pair<QString, QString>>& lines, QSizeF room, double size)
{
    m_rows.clear();
    double labelWidth = 4.4 * size;
    for (const auto& [label, formula] : lines) {
        m_rows.push_back({elided(label, {std::max(11.0, size * 0.85)}, 9 * size)});
        labelWidth = std::max(labelWidth, m_rows.back().label.size().width());
    }
    const double left = rowInset + labelWidth + size;
    double needed = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        m_rows[i].formula =
            Typeset(lines[i].second, {size}, std::max(40.0, room.width() - left - rowInset / 2));
        needed += m_rows[i].formula.size().height();
    }
    const double padding = std::clamp((room.height() - needed) / lines.size(), 0.3 * size, 1.2 * size);
    double top = 0;
    for (Row& row : m_rows) {
        row.rect = {0, top, room.width(), row.formula.size().height() + padding};
        row.formulaAt = {left, top + padding / 2};
        top = row.rect.bottom();
    }
}

std::optional<WeightId> Arithmetic::termAt(QPointF point) const
{
    for (std::size_t i = 0; i < m_rows.size() && i <= m_current; ++i) {
        for (const Typeset::Term& term : m_rows[i].formula.terms()) {
            if (term.rect.translated(m_rows[i].formulaAt).contains(point))
                return term.wire;
        }
    }
    return std::nullopt;
}

void Arithmetic::paint(QPainter& painter, const Theme& theme) const
{
    const auto wash = [&](const QRectF& rect, double strength) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme(Colour(Colour::Accent).pale(strength)));
        painter.drawRoundedRect(rect, 5, 5);
    };
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row& row = m_rows[i];
        const bool isCurrent = i == m_current && m_marksCurrent;
        if (isCurrent)
            wash(row.rect, 0.11);
        row.label.paint(painter, {rowInset, row.formulaAt.y() + row.formula.ascent() - row.label.ascent()},
                        isCurrent       ? theme.accent
                        : i > m_current ? theme(Colour(Colour::Muted).pale(0.5))
                                        : theme.muted);
        if (i > m_current) // Still to be guessed by the class.
            continue;
        for (const Typeset::Term& term : row.formula.terms()) {
            if (term.wire == m_hovered)
                wash(term.rect.translated(row.formulaAt).adjusted(-3, -1, 3, 1), 0.25);
        }
        row.formula.paint(painter, row.formulaAt, theme.ink, theme.accent);
    }
}

QString Arithmetic::titleOf(const Scene& scene)
{
    const Trace* next = scene.next();
    if (!next)
        return markup(Message::tr("Arithmetic"));
    const Progress& progress = scene.state().progress;
    const Step step = progress.step + 1;
    if (next->sample < 0)
        return markup(Message::tr("Next: tick %1")
                          .arg(progress.stageEpoch * scene.snapshot->epochLength + progress.position + 1));
    return markup(Message::tr("Next: step %1 · sample %2 of %3")
                      .arg(step)
                      .arg(next->sample + 1)
                      .arg(scene.data().size()));
}

QString Arithmetic::latexOf(const Scene& scene)
{
    QStringList rows;
    for (const Trace::Line& line : scene.next() ? scene.next()->lines : std::vector<Trace::Line>())
        rows << "&\\text{" + markupToLatex(markup(line.label)) + "} && " +
                    markupToLatex(formulaMarkup(line)).mid(1).chopped(1);
    return "\\begin{align*}\n" + rows.join(" \\\\\n") + "\n\\end{align*}\n";
}

FigureKind figures::arithmetic()
{
    const auto build = [](const Scene& scene) {
        const auto drawing = [scene](QPainter& painter, const QRectF& rect, const Theme& theme) {
            const Arithmetic arithmetic(scene, rect.size(), 13);
            painter.translate(rect.topLeft());
            const double shrink = std::min(1.0, rect.height() / arithmetic.height());
            painter.scale(shrink, shrink);
            arithmetic.paint(painter, theme);
        };
        return Figure{.title = Arithmetic::titleOf(scene),
                      .drawing = drawing,
                      .aspect = 19.0 / (scene.next()->lines.size() + 0.5)};
    };
    return {"arithmetic", Message::tr("Arithmetic"), FigureKind::Place::Own,
            [](const Scene& scene) { return scene.next() ? Tier::General : Tier::No; }, build};
}

} // namespace nc
