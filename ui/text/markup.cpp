#include "ui/text/markup.h"

#include "ui/text/notation.h"

#include <QHash>

namespace nc {

namespace {
using NodeKind = MarkupNode::Kind;

bool isLatin(QChar c)
{
    return c.unicode() < 128 && c.isLetter();
}

bool isSmallGreek(QChar c)
{
    return c >= u'α' && c <= u'ω';
}

class MarkupParser {
public:
    explicit MarkupParser(QStringView source) : m_source(source) {}

    /// Reads up to and including `closer`, or to the end.
    MarkupNodes sequence(bool inFormula, QChar closer = {})
    {
        MarkupNodes nodes;
        ++m_depth;
        while (m_at < m_source.size() && (closer.isNull() || peek() != closer))
            item(nodes, inFormula);
        --m_depth;
        ++m_at;
        return nodes;
    }

private:
    QChar peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_source.size() ? m_source[m_at + ahead] : QChar();
    }
    bool mayNest() const { return m_depth < 24; }

    QStringView latinRun(qsizetype from) const
    {
        qsizetype end = from;
        while (end < m_source.size() && isLatin(m_source[end]))
            ++end;
        return m_source.sliced(from, end - from);
    }

    static void append(MarkupNodes& nodes, NodeKind kind, QStringView text)
    {
        if (nodes.empty() || nodes.back().kind != kind || kind == NodeKind::Symbol)
            nodes.push_back({kind});
        nodes.back().text += text;
    }

    void item(MarkupNodes& nodes, bool inFormula)
    {
        const QChar c = peek();
        if (c == '\\' && command(nodes, inFormula))
            return;
        if (c == '$' && !inFormula && mayNest() && m_source.indexOf('$', m_at + 1) > 0) {
            ++m_at;
            nodes.push_back({NodeKind::Formula, {}, {sequence(true, '$')}});
        } else if (inFormula && (c == '_' || c == '^') && mayNest() && !peek(1).isNull() && peek(1) != '$') {
            ++m_at;
            nodes.push_back({c == '_' ? NodeKind::Subscript : NodeKind::Superscript, {}, {script()}});
        } else if (inFormula && isLatin(c)) {
            const QStringView name = latinRun(m_at);
            append(nodes, name.size() == 1 ? NodeKind::Symbol : NodeKind::Signs, name);
            m_at += name.size();
        } else {
            const NodeKind kind = c == '\n'         ? NodeKind::LineBreak
                                  : c == ' '        ? NodeKind::Space
                                  : !inFormula      ? NodeKind::Words
                                  : isSmallGreek(c) ? NodeKind::Symbol
                                                    : NodeKind::Signs;
            append(nodes, kind, m_source.sliced(m_at++, 1));
        }
    }

    MarkupNodes script()
    {
        const QChar c = m_source[m_at++];
        if (c == '{')
            return sequence(true, '}');
        return {{isLatin(c) || isSmallGreek(c) ? NodeKind::Symbol : NodeKind::Signs, c}};
    }

    bool command(MarkupNodes& nodes, bool inFormula)
    {
        if (QStringView(u"\\${}_^").contains(peek(1))) {
            append(nodes, inFormula ? NodeKind::Signs : NodeKind::Words, m_source.sliced(m_at + 1, 1));
            m_at += 2;
            return true;
        }
        struct Command {
            NodeKind kind;
            std::size_t fewest;
            std::size_t most;
        };
        static const QHash<QString, Command> commands{
            {"b", {NodeKind::Bold, 1, 1}},        {"a", {NodeKind::Accent, 1, 1}},
            {"t", {NodeKind::Prose, 1, 1}},       {"w", {NodeKind::Term, 2, 2}},
            {"frac", {NodeKind::Fraction, 2, 2}}, {"paren", {NodeKind::Brackets, 1, 1}},
            {"cases", {NodeKind::Cases, 2, 20}}};
        const QStringView name = latinRun(m_at + 1);
        const auto found = commands.find(name.toString());
        if (found == commands.end() || peek(name.size() + 1) != '{' || !mayNest())
            return false;
        m_at += name.size() + 1;
        MarkupNode node{found->kind};
        while (node.parts.size() < found->most && peek() == '{') {
            ++m_at;
            node.parts.push_back(sequence(inFormula && node.kind != NodeKind::Prose, '}'));
        }
        node.parts.resize(std::max(node.parts.size(), found->fewest));
        if (node.kind == NodeKind::Cases)
            node.parts.resize((node.parts.size() + 1) / 2 * 2);
        if (node.kind == NodeKind::Term) {
            node.text = node.parts[0].empty() ? QString() : node.parts[0][0].text;
            node.parts.erase(node.parts.begin());
        }
        nodes.push_back(std::move(node));
        return true;
    }

    QStringView m_source;
    qsizetype m_at = 0;
    int m_depth = 0;
};
} // namespace

QString takeExponent(QStringView& text)
{
    static constexpr QStringView raised = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    QString exponent;
    for (; !text.isEmpty() && raised.contains(text.front()); text = text.sliced(1))
        exponent += QLatin1Char("0123456789-"[raised.indexOf(text.front())]);
    return exponent;
}

MarkupNodes parseMarkup(const QString& markup)
{
    MarkupNodes nodes = MarkupParser(markup).sequence(false);
    applyNotation(nodes);
    return nodes;
}

} // namespace nc
