#include "ui/text/notation.h"

#include <QHash>

#include <atomic>

namespace nc {

namespace {
std::atomic<Notation> notationInUse = Notation::Usual;

using Renaming = QHash<QString, QString>;

void renameSymbols(MarkupNodes& nodes, const Renaming& names)
{
    using Kind = MarkupNode::Kind;
    const auto isLetters = [](const MarkupNode& node) {
        return node.kind == Kind::Symbol || node.kind == Kind::Bold ||
               (node.kind == Kind::Signs && node.text.front().isLetter() && node.text.back().isLetter());
    };
    MarkupNodes renamed;
    bool wasName = false;
    for (MarkupNode& node : nodes) {
        // A subscript is an index, whatever its letter.
        if (node.kind != Kind::Subscript) {
            for (MarkupNodes& part : node.parts)
                renameSymbols(part, names);
        }
        bool isName = false;
        if (node.kind == Kind::Symbol) {
            node.text = names.value(node.text, node.text);
            isName = node.text.size() > 1;
            node.kind = isName ? Kind::Signs : Kind::Symbol;
        }
        // A name would run into the factor beside it.
        if ((isName || wasName) && !renamed.empty() && isLetters(renamed.back()) && isLetters(node))
            renamed.push_back({Kind::Signs, "·"});
        wasName = isName;
        renamed.push_back(std::move(node));
    }
    nodes = std::move(renamed);
}
} // namespace

Notation notation()
{
    return notationInUse;
}

void setNotation(Notation notation)
{
    notationInUse = notation;
}

void applyNotation(MarkupNodes& nodes)
{
    static const Renaming netOut{{"s", "NET"}, {"y", "OUT"}};
    // The steepness a, a pattern p and a count n give way. The target stays d, since t is time.
    static const Renaming hagan{{"x", "p"}, {"s", "n"}, {"y", "a"}, {"a", "g"}, {"p", "q"}, {"n", "N"}};
    if (notation() != Notation::Usual)
        renameSymbols(nodes, notation() == Notation::NetOut ? netOut : hagan);
}

} // namespace nc
