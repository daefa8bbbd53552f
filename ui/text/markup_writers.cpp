#include "ui/text/markup.h"

#include <QHash>
#include <QRegularExpression>

namespace nc {

namespace {
QString plainOf(const MarkupNodes& nodes)
{
    using Kind = MarkupNode::Kind;
    QString result;
    for (const MarkupNode& node : nodes) {
        const auto part = [&](std::size_t i) { return plainOf(node.parts[i]); };
        const auto grouped = [&](std::size_t i) {
            return part(i).contains(' ') ? '(' + part(i) + ')' : part(i);
        };
        if (node.parts.empty()) {
            result += node.text;
        } else if (node.kind == Kind::Subscript) {
            for (const QChar c : part(0))
                result += c >= '0' && c <= '9' ? QChar(u'₀' + c.digitValue()) : c;
        } else if (node.kind == Kind::Superscript) {
            result += part(0) == "2" ? "²" : '^' + grouped(0);
        } else if (node.kind == Kind::Fraction) {
            result += grouped(0) + '/' + grouped(1);
        } else if (node.kind == Kind::Brackets) {
            result += '(' + part(0) + ')';
        } else if (node.kind == Kind::Cases) {
            for (std::size_t i = 0; i < node.parts.size(); i += 2)
                result += (i > 0 ? "; " : "") + part(i) + " (" + part(i + 1) + ')';
        } else {
            result += part(0);
        }
    }
    return result;
}

QString latexOfText(const QString& text, bool inFormula)
{
    static const QHash<QChar, QString> signs{{u'·', R"(\cdot )"},
                                             {u'−', "-"},
                                             {u'×', R"(\times )"},
                                             {u'≥', R"(\ge )"},
                                             {u'≤', R"(\le )"},
                                             {u'≠', R"(\ne )"},
                                             {u'±', R"(\pm )"},
                                             {u'…', R"(\dots )"},
                                             {u'‖', R"(\|)"},
                                             {u'′', "'"},
                                             {u'∞', R"(\infty )"},
                                             {u'→', R"(\to )"},
                                             {u'←', R"(\gets )"},
                                             {u'∂', R"(\partial )"},
                                             {u'Δ', R"(\Delta )"},
                                             {u'Σ', R"(\sum )"},
                                             {u'Φ', R"(\Phi )"},
                                             {u'α', R"(\alpha )"},
                                             {u'β', R"(\beta )"},
                                             {u'γ', R"(\gamma )"},
                                             {u'δ', R"(\delta )"},
                                             {u'η', R"(\eta )"},
                                             {u'λ', R"(\lambda )"},
                                             {u'ε', R"(\varepsilon )"},
                                             {u'μ', R"(\mu )"},
                                             {u'σ', R"(\sigma )"},
                                             {u'π', R"(\pi )"},
                                             {u'φ', R"(\varphi )"},
                                             {u'≈', R"(\approx )"},
                                             {u'°', R"({}^\circ )"},
                                             {u'½', R"(\tfrac12 )"},
                                             {u'θ', R"(\theta )"},
                                             {u'∇', R"(\nabla )"},
                                             {u'<', "<"},
                                             {u'>', ">"},
                                             {u'|', "|"},
                                             {u'\\', R"(\backslash )"},
                                             {u'~', R"(\sim )"},
                                             {u'^', R"(\hat{\ })"},
                                             {u'—', R"(\text{---})"}};
    static const QString greek = "ζικνξρτυχψωΓΘΛΞΠΥΨΩς";
    static const QStringList greekNames =
        QString(
            "zeta iota kappa nu xi rho tau upsilon chi psi omega Gamma Theta Lambda Xi Pi Upsilon Psi Omega "
            "varsigma")
            .split(' ');
    const auto asFormula = [&](const QString& latex) {
        return inFormula ? latex : "\\ensuremath{" + latex + '}';
    };
    QString result;
    for (qsizetype i = 0; i < text.size(); ++i) {
        QStringView rest = QStringView(text).sliced(i);
        if (const QString power = takeExponent(rest); !power.isEmpty()) {
            result += asFormula("^{" + power + '}');
            i += power.size() - 1;
        } else if (signs.contains(text[i])) {
            result += asFormula(signs[text[i]]);
        } else if (greek.contains(text[i])) {
            result += asFormula('\\' + greekNames[greek.indexOf(text[i])] + ' ');
        } else if (text[i] >= u'₀' && text[i] <= u'₉') {
            result += asFormula("{}_" + QString::number(text[i].unicode() - u'₀'));
        } else if (text[i].category() == QChar::Other_Control) {
            result += ' ';
        } else {
            result += (QStringView(u"#$%&_{}").contains(text[i]) ? "\\" : "") + QString(text[i]);
        }
    }
    return result;
}

QString latexOf(const MarkupNodes& nodes, bool inFormula)
{
    using Kind = MarkupNode::Kind;
    static const QRegularExpression name(R"((?<![\\A-Za-z])([A-Za-z]{2,}))");
    QString result;
    for (const MarkupNode& node : nodes) {
        const auto part = [&](std::size_t i) { return latexOf(node.parts[i], true); };
        const auto asFormula = [&](const QString& latex) { return inFormula ? latex : '$' + latex + '$'; };
        switch (node.kind) {
        case Kind::Signs:
            result += latexOfText(node.text, true).replace(name, R"(\operatorname{\1})");
            break;
        case Kind::Words:
        case Kind::Symbol:
            result += latexOfText(node.text, inFormula);
            break;
        case Kind::Space:
            result += inFormula && node.text.size() > 1 ? R"(\quad )" : " ";
            break;
        case Kind::LineBreak:
            result += inFormula ? " " : node.text;
            break;
        case Kind::Formula:
            result += asFormula(part(0));
            break;
        case Kind::Prose:
            result += R"(\text{)" + latexOf(node.parts[0], false) + (inFormula ? " }" : "}");
            break;
        case Kind::Bold:
            result += (inFormula ? R"(\mathbf{)" : R"(\textbf{)") + latexOf(node.parts[0], inFormula) + '}';
            break;
        case Kind::Accent:
        case Kind::Term:
            result += latexOf(node.parts[0], inFormula);
            break;
        case Kind::Subscript:
        case Kind::Superscript:
            result += (node.kind == Kind::Subscript ? "_{" : "^{") + part(0) + '}';
            break;
        case Kind::Fraction:
            result += asFormula(R"(\frac{)" + part(0) + "}{" + part(1) + '}');
            break;
        case Kind::Brackets:
            result += asFormula(R"(\left()" + part(0) + R"(\right))");
            break;
        case Kind::Cases: {
            QStringList rows;
            for (std::size_t i = 0; i < node.parts.size(); i += 2)
                rows << part(i) + " & " + part(i + 1);
            result += asFormula(R"(\begin{cases})" + rows.join(R"( \\ )") + R"(\end{cases})");
        }
        }
    }
    return result;
}
} // namespace

QString markupToPlain(const QString& markup)
{
    return plainOf(parseMarkup(markup));
}

QString markupToLatex(const QString& markup)
{
    return latexOf(parseMarkup(markup), false);
}

} // namespace nc
