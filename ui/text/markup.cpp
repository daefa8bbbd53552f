#include "ui/text/markup.h"

#include "ui/text/latex_signs.h"
#include "ui/text/notation.h"

#include <QHash>
#include <QSet>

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

/// As in w_{ij}, where two letters are not a name.
bool areIndices(QStringView letters)
{
    return letters == u"ijk" ||
           (letters.size() == 2 && letters != u"in" && letters != u"ln" &&
            std::ranges::all_of(letters, [](QChar c) { return QStringView(u"ijklmnpq").contains(c); }));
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

    const QStringList& unknown() const { return m_unknown; }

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
            const bool isDoubled = peek(1) == '$' && m_source.indexOf(u"$$", m_at + 2) > 0;
            m_at += isDoubled ? 2 : 1;
            nodes.push_back({NodeKind::Formula, {}, {sequence(true, '$')}});
            m_at += isDoubled && peek() == '$' ? 1 : 0;
        } else if (inFormula && c == '{' && mayNest() && closesInFormula()) {
            nodes.push_back({NodeKind::Group, {}, {argument(true)}});
        } else if (inFormula && (c == '-' || c == '\'')) {
            append(nodes, NodeKind::Signs, c == '-' ? u"−" : u"′");
            ++m_at;
        } else if (inFormula && (c == '_' || c == '^') && mayNest() && !peek(1).isNull() && peek(1) != '$') {
            ++m_at;
            nodes.push_back({c == '_' ? NodeKind::Subscript : NodeKind::Superscript, {}, {argument(true)}});
        } else if (inFormula && isLatin(c)) {
            QStringView name = latinRun(m_at);
            name = name.left(areIndices(name) ? 1 : name.size());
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

    bool closesInFormula() const
    {
        const auto end = std::find_if(m_source.begin() + m_at, m_source.end(),
                                      [](QChar c) { return c == '}' || c == '$'; });
        return end != m_source.end() && *end == '}';
    }

    void skipSpaces()
    {
        while (peek() == ' ')
            ++m_at;
    }

    /// What is in braces, or else a single sign or command.
    MarkupNodes argument(bool inFormula)
    {
        MarkupNodes nodes;
        const QChar c = peek();
        ++m_depth;
        if (c == '{') {
            ++m_at;
            nodes = sequence(inFormula, '}');
        } else if (isLatin(c) || c == '_' || c == '^') {
            append(nodes, isLatin(c) ? NodeKind::Symbol : NodeKind::Signs, m_source.sliced(m_at++, 1));
        } else if (!c.isNull() && c != '$') {
            item(nodes, inFormula);
        }
        --m_depth;
        return nodes;
    }

    bool command(MarkupNodes& nodes, bool inFormula)
    {
        const QChar next = peek(1);
        if (QStringView(u"\\${}_^").contains(next) || (inFormula && QStringView(u"%&#|").contains(next))) {
            append(nodes, inFormula ? NodeKind::Signs : NodeKind::Words, QString(next == '|' ? u'‖' : next));
            m_at += 2;
            return true;
        }
        if (inFormula && QStringView(u" ,:;!").contains(next)) {
            if (next != '!')
                append(nodes, NodeKind::Space, u" ");
            m_at += 2;
            return true;
        }
        const QString name = latinRun(m_at + 1).toString();
        if (withParts(name, nodes, inFormula) || (inFormula && alone(name, nodes)))
            return true;
        if (!name.isEmpty() && (inFormula || peek(name.size() + 1) == '{' || signOfCommand(name)))
            m_unknown << '\\' + name;
        return false;
    }

    /// A command that stands for a sign, a space or a function's name.
    bool alone(const QString& name, MarkupNodes& nodes)
    {
        static const QSet<QString> functions{"sin",  "cos", "tan", "cot", "arctan", "sinh", "cosh",
                                             "tanh", "exp", "ln",  "log", "lg",     "max",  "min",
                                             "arg",  "lim", "det", "sup", "inf"};
        // Brackets and limits keep their size and place.
        static const QSet<QString> passedOver{"left", "right", "big",  "Big",    "bigl",
                                              "bigr", "Bigl",  "Bigr", "limits", "displaystyle"};
        const std::optional<LatexSign> sign = signOfCommand(name);
        const bool isSpace = name == "quad" || name == "qquad";
        if (!sign && !isSpace && !functions.contains(name) && !passedOver.contains(name))
            return false;
        m_at += name.size() + 1;
        const auto addSpace = [&] {
            if (!nodes.empty() && nodes.back().kind != NodeKind::Space)
                append(nodes, NodeKind::Space, u" ");
        };
        if (isSpace) {
            append(nodes, NodeKind::Space, u"    ");
        } else if (functions.contains(name)) {
            append(nodes, NodeKind::Signs, name);
            if (peek() == '\\' && latinRun(m_at + 1) != u"left")
                addSpace();
        } else if (!sign) {
            m_at += peek() == '.' ? 1 : 0;
        } else if (sign->isOperator && !nodes.empty()) {
            addSpace();
            append(nodes, NodeKind::Signs, QString(sign->sign));
            addSpace();
            skipSpaces();
        } else {
            if (sign->sign == u'·' && !nodes.empty() && nodes.back().kind == NodeKind::Space)
                nodes.pop_back();
            append(nodes, isSmallGreek(sign->sign) ? NodeKind::Symbol : NodeKind::Signs, QString(sign->sign));
            // A space before a letter only ends the command.
            if (peek() == ' ' && (peek(1).isLetterOrNumber() || peek(1) == '\\' || sign->sign == u'·'))
                ++m_at;
        }
        return true;
    }

    bool withParts(const QString& name, MarkupNodes& nodes, bool inFormula)
    {
        struct Command {
            NodeKind kind;
            std::size_t fewest = 1;
            std::size_t most = 1;
        };
        using enum MarkupNode::Kind;
        static const QHash<QString, Command> commands{{"b", {Bold}},
                                                      {"mathbf", {Bold}},
                                                      {"boldsymbol", {Bold}},
                                                      {"bm", {Bold}},
                                                      {"textbf", {Bold}},
                                                      {"emph", {Italic}},
                                                      {"textit", {Italic}},
                                                      {"mathit", {Italic}},
                                                      {"mathcal", {Group}},
                                                      {"mathrm", {Upright}},
                                                      {"operatorname", {Upright}},
                                                      {"mathsf", {Upright}},
                                                      {"mathbb", {Upright}},
                                                      {"t", {Prose}},
                                                      {"text", {Prose}},
                                                      {"textrm", {Prose}},
                                                      {"a", {Accent}},
                                                      {"name", {Group}},
                                                      {"w", {Term, 2, 2}},
                                                      {"frac", {Fraction, 2, 2}},
                                                      {"dfrac", {Fraction, 2, 2}},
                                                      {"tfrac", {Fraction, 2, 2}},
                                                      {"paren", {Brackets}},
                                                      {"cases", {Cases, 2, 20}},
                                                      {"sqrt", {Root}},
                                                      {"hat", {Marked}},
                                                      {"widehat", {Marked}},
                                                      {"bar", {Marked}},
                                                      {"overline", {Marked}},
                                                      {"tilde", {Marked}},
                                                      {"widetilde", {Marked}},
                                                      {"dot", {Marked}},
                                                      {"vec", {Marked}},
                                                      {"output", {LayerOutput, 2, 2}},
                                                      {"of", {LayerMark, 2, 2}}};
        const auto found = commands.find(name);
        const QChar after = peek(name.size() + 1);
        const bool mayGoBare =
            inFormula && name.size() > 1 && (after != '[' || name == "sqrt"); // As in \hat y and \frac12.
        if (found == commands.end() || (after != '{' && !mayGoBare) || !mayNest())
            return false;
        m_at += name.size() + 1;
        MarkupNode node{found->kind};
        if (const qsizetype end = m_source.indexOf(']', m_at); after == '[' && end > 0) { // A root's degree.
            node.text = m_source.sliced(m_at + 1, end - m_at - 1).toString();
            m_at = end + 1;
        }
        while (node.parts.size() < found->most &&
               (peek() == '{' || (mayGoBare && node.parts.size() < found->fewest))) {
            skipSpaces();
            node.parts.push_back(argument(inFormula && node.kind != Prose));
        }
        node.parts.resize(std::max(node.parts.size(), found->fewest));
        if (node.kind == Cases)
            node.parts.resize((node.parts.size() + 1) / 2 * 2);
        if (node.kind == Marked || name == "name")
            node.text = name;
        if (node.kind == Term) {
            node.text = node.parts[0].empty() ? QString() : node.parts[0][0].text;
            node.parts.erase(node.parts.begin());
        }
        if (name == "mathbb")
            replaceLetters(node.parts[0], u"NZQRC", u"ℕℤℚℝℂ");
        if (name == "mathcal")
            replaceLetters(node.parts[0], u"BEFHILMR", u"ℬℰℱℋℐℒℳℛ");
        nodes.push_back(std::move(node));
        return true;
    }

    static void replaceLetters(MarkupNodes& nodes, QStringView letters, QStringView signs)
    {
        for (MarkupNode& node : nodes) {
            if (node.kind == NodeKind::Symbol && letters.contains(node.text))
                node = {NodeKind::Signs, signs[letters.indexOf(node.text)]};
        }
    }

    QStringList m_unknown;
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

QStringList unknownCommands(const QString& markup)
{
    MarkupParser parser(markup);
    parser.sequence(false);
    QStringList names = parser.unknown();
    names.removeDuplicates();
    return names;
}

} // namespace nc
