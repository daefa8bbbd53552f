#include "core/formula/typesetting.h"

#include "core/base/numbers.h"

#include <map>

namespace nc {

namespace {
/// How tightly the parts of an expression hold together.
enum class Binding { Logic, Comparison, Sum, Product, Power, Whole };

Binding bindingOf(const Expression& f)
{
    using enum Expression::Kind;
    if (f.kind == Both || f.kind == Either || f.kind == Choice)
        return Binding::Logic;
    if (f.isComparison())
        return Binding::Comparison;
    if (f.kind == Sum || f.kind == Difference || f.kind == Negation)
        return Binding::Sum;
    return f.kind == Product                       ? Binding::Product
           : f.kind == Power || f.kind == Quotient ? Binding::Power
                                                   : Binding::Whole;
}

std::string inBrackets(const std::string& markup)
{
    const bool isTall =
        markup.find(R"(\frac)") != std::string::npos || markup.find(R"(\cases)") != std::string::npos;
    return isTall ? R"(\paren{)" + markup + '}' : '(' + markup + ')';
}

std::string operand(const Expression& f, Binding least)
{
    return bindingOf(f) < least ? inBrackets(markupOf(f)) : markupOf(f);
}

std::string oppositeOf(const Expression& condition)
{
    using enum Expression::Kind;
    static const std::map<Expression::Kind, Expression::Kind> opposites{{Less, AtLeast},   {AtMost, Greater},
                                                                        {Greater, AtMost}, {AtLeast, Less},
                                                                        {Equal, Unequal},  {Unequal, Equal}};
    return condition.isComparison() ? markupOf({opposites.at(condition.kind), condition.parts})
                                    : "¬" + inBrackets(markupOf(condition));
}

std::string callOf(const Expression& f)
{
    const std::string argument = markupOf(f.parts[0]);
    if (f.function->id == "abs")
        return '|' + argument + '|';
    return f.isRoot() ? R"(\sqrt{)" + argument + '}' : f.function->id + inBrackets(argument);
}
} // namespace

std::string markupOf(const Expression& f)
{
    using enum Expression::Kind;
    static const std::map<Expression::Kind, std::string> relations{
        {Less, " < "},  {AtMost, " ≤ "},  {Greater, " > "}, {AtLeast, " ≥ "},
        {Equal, " = "}, {Unequal, " ≠ "}, {Both, " ∧ "},    {Either, " ∨ "}};
    const auto part = [&](std::size_t i, Binding least = Binding::Logic) {
        return operand(f.parts[i], least);
    };
    switch (f.kind) {
    case Number:
    case Variable:
        return f.name.empty() ? roundedNumber(f.number, 10) : f.name;
    case Call:
        return callOf(f);
    case Negation:
        return "−" + part(0, Binding::Product);
    case Sum:
        return part(0, Binding::Sum) + " + " +
               part(1, f.parts[1].kind == Negation ? Binding::Product : Binding::Sum);
    case Difference:
        return part(0, Binding::Sum) + " − " + part(1, Binding::Product);
    case Product: {
        const bool needsNoDot =
            f.parts[0].kind == Number && f.parts[0].name.empty() && f.parts[1].kind == Variable;
        return part(0, f.parts[0].kind == Negation ? Binding::Sum : Binding::Product) +
               (needsNoDot ? "" : "·") + part(1, Binding::Product);
    }
    case Quotient:
        return R"(\frac{)" + part(0) + "}{" + part(1) + '}';
    case Power:
        // After a root's bar, a power would seem to belong to what is under it.
        return (f.parts[0].isRoot() ? inBrackets(part(0)) : part(0, Binding::Whole)) + "^{" + part(1) + '}';
    case Least:
    case Most:
        return (f.kind == Least ? "min" : "max") + inBrackets(part(0) + ", " + part(1));
    case Choice:
        return R"(\cases{)" + part(1) + "}{" + part(0) + "}{" + part(2) + "}{" + oppositeOf(f.parts[0]) + '}';
    default: {
        const Binding least = f.isComparison() ? Binding::Sum : Binding::Comparison;
        return part(0, least) + relations.at(f.kind) + part(1, least);
    }
    }
}

} // namespace nc
