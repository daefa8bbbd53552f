#include "ui/text/notation.h"

#include <QHash>

#include <algorithm>
#include <atomic>

namespace nc {

namespace {
std::atomic<Notation> notationInUse = Notation::Usual;

using Spellings = QHash<QString, QString>;

void renameSymbols(MarkupNodes& nodes, const Spellings& names)
{
    using Kind = MarkupNode::Kind;
    const auto isLetters = [](const MarkupNode& node) {
        return node.kind == Kind::Symbol || node.kind == Kind::Bold || node.kind == Kind::LayerOutput ||
               (node.kind == Kind::Signs && node.text.front().isLetter() && node.text.back().isLetter());
    };
    MarkupNodes renamed;
    bool wasName = false;
    for (MarkupNode& node : nodes) {
        // A subscript is an index, whatever its letter, and a name is the user's own.
        if ((node.kind != Kind::Group || node.text.isEmpty()) && node.kind != Kind::Subscript &&
            node.kind != Kind::LayerOutput && node.kind != Kind::LayerMark) {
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

/// A layer is known by its name, but in Hagan's books by its number.
void spellOutLayers(MarkupNodes& nodes)
{
    using Kind = MarkupNode::Kind;
    const auto isOfLayer = [](const MarkupNode& node) {
        return node.kind == Kind::LayerOutput || node.kind == Kind::LayerMark;
    };
    for (MarkupNode& node : nodes)
        std::ranges::for_each(node.parts, spellOutLayers);
    for (auto at = nodes.begin(); (at = std::find_if(at, nodes.end(), isOfLayer)) != nodes.end();) {
        MarkupNodes name = std::move(at->parts[notation() == Notation::Hagan ? 1 : 0]);
        if (at->kind == Kind::LayerOutput && notation() == Notation::Usual) {
            *at = {Kind::Group, {}, {std::move(name)}};
            continue;
        }
        if (at->kind == Kind::LayerOutput) {
            *at = notation() == Notation::Hagan ? MarkupNode{Kind::Symbol, "a"}
                                                : MarkupNode{Kind::Signs, "OUT"};
            at = nodes.insert(at + 1, MarkupNode());
        }
        *at = {Kind::Superscript, {}, {std::move(name)}};
    }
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
    static const Spellings netOut{{"s", "NET"}, {"y", "OUT"}};
    // The steepness a, a pattern p and a count n give way. The target stays d, since t is time.
    static const Spellings hagan{{"x", "p"}, {"s", "n"}, {"y", "a"}, {"a", "g"}, {"p", "q"}, {"n", "N"}};
    if (notation() != Notation::Usual)
        renameSymbols(nodes, notation() == Notation::NetOut ? netOut : hagan);
    spellOutLayers(nodes);
}

} // namespace nc
