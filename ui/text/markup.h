#pragma once

// Text with formulas in it, as used in labels, notes and arithmetic.
//
// Anywhere:       \b{bold}  \a{accented}  and a backslash before any of \ $ { } _ ^ for the sign itself
// Between $ $:    x_1  x_{12}  s^2  \frac{a}{b}  \paren{tall}  \cases{value}{if}{value}{if}…  \t{words}
//                 \w{layer,neuron,link,source}{a term that belongs to a wire}
// In a formula a lone letter is a symbol and is set in italics; several in a row are a name, such as exp.
#include <QString>

#include <vector>

namespace nc {

struct MarkupNode;
using MarkupNodes = std::vector<MarkupNode>;

struct MarkupNode {
    enum class Kind {
        Words,
        Symbol,
        Signs, ///< Digits, operators and names in a formula.
        Space,
        LineBreak,
        Formula,
        Prose, ///< Words inside a formula.
        Bold,
        Accent,
        Term,
        Subscript,
        Superscript,
        Fraction,
        Brackets,
        Cases,
    };
    Kind kind = Kind::Words;
    QString text;
    std::vector<MarkupNodes> parts;
};

/// Numbers write their exponents with raised signs, as in 10⁻⁶. Takes any from the front of `text`, and gives
/// them as plain digits and hyphens.
QString takeExponent(QStringView& text);

/// Never fails: whatever is not well-formed stands for itself.
MarkupNodes parseMarkup(const QString& markup);

QString markupToPlain(const QString& markup);
QString markupToLatex(const QString& markup);

} // namespace nc
