#include "ui/text/latex_lines.h"

#include "ui/text/markup.h"

namespace nc {

namespace {
double emsOf(const MarkupNodes& nodes, bool inFormula = true)
{
    using enum MarkupNode::Kind;
    double ems = 0;
    for (const MarkupNode& node : nodes) {
        if (node.kind == Fraction) {
            ems += std::max(emsOf(node.parts[0]), emsOf(node.parts[1])) + 0.3;
        } else if (!node.parts.empty()) {
            const bool isScript = node.kind == Subscript || node.kind == Superscript;
            ems += emsOf(node.parts[0], node.kind == Formula || (inFormula && node.kind != Prose)) *
                       (isScript ? 0.75 : 1) +
                   (node.kind == Root ? 0.9 : 0);
        } else if (node.kind == Space) {
            ems += !inFormula ? 0.34 : node.text.size() > 1 ? 1 : 0.25;
        } else {
            for (const QChar c : node.text)
                ems += QStringView(u"=+−×→·…Δ").contains(c)  ? (c == u'×' || c == u'…' ? 1.25 : 0.8)
                       : QStringView(u".,;()[]").contains(c) ? 0.34
                       : c.isLetter()                        ? 0.6
                                                             : 0.5;
        }
    }
    return ems;
}

/// Without the nesting that would keep a line from breaking.
void addFlattened(MarkupNodes& flat, const MarkupNodes& nodes)
{
    using enum MarkupNode::Kind;
    for (const MarkupNode& node : nodes) {
        if (node.kind == Formula || node.kind == Accent || node.kind == Term) {
            addFlattened(flat, node.parts[0]);
        } else if (node.kind == Prose) {
            for (const MarkupNode& word : node.parts[0])
                flat.push_back(word.kind == Space ? word : MarkupNode{Prose, {}, {{word}}});
        } else {
            flat.push_back(node);
        }
    }
}
} // namespace

double latexWidthOf(const QString& markup)
{
    return emsOf(parseMarkup(markup), false);
}

QStringList formulaAsLatexLines(const QString& markup, double width)
{
    using Kind = MarkupNode::Kind;
    MarkupNodes nodes;
    addFlattened(nodes, parseMarkup(markup));
    QStringList lines;
    for (auto first = nodes.begin(); first != nodes.end();) {
        // Best before an equals sign or at a wide space, else at the last space that fits.
        auto anyBreak = nodes.end();
        auto goodBreak = nodes.end();
        auto last = first;
        for (double ems = 0; last != nodes.end() && last->kind != Kind::LineBreak; ++last) {
            if (last->kind == Kind::Space && last != first) {
                const QString next = last + 1 == nodes.end() ? QString() : (last + 1)->text;
                const bool followsOperator = QStringList{"=", "+", "−", "·"}.contains((last - 1)->text);
                anyBreak = followsOperator ? anyBreak : last;
                goodBreak = (next == "=" || last->text.size() > 1) && ems > width / 4 ? last : goodBreak;
            }
            ems += emsOf({*last});
            if (ems > width && anyBreak != nodes.end()) {
                last = goodBreak != nodes.end() ? goodBreak : anyBreak;
                break;
            }
        }
        const bool goesOn =
            first != nodes.begin() && (first - 1)->kind == Kind::Space && (first - 1)->text.size() == 1;
        lines << (goesOn ? "\\quad{}" : "") + formulaToLatex({first, last});
        first = last == nodes.end() ? last : last + 1;
    }
    return lines;
}

} // namespace nc
