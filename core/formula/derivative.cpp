#include "core/formula/derivative.h"

#include "core/base/settings.h"
#include "core/formula/parsing.h"

namespace nc {

namespace calculus {
namespace {
using enum Expression::Kind;

// These leave out the zeros and ones that the rules would litter a derivative with.

Expression constant(double value)
{
    return value < 0 ? Expression{Negation, {{.number = -value}}} : Expression{.number = value};
}

bool isPlainNumber(const Expression& a)
{
    return a.kind == Number && a.name.empty();
}

bool is(const Expression& a, double value)
{
    return isPlainNumber(a) && a.number == value;
}

Expression operator-(const Expression& a)
{
    return is(a, 0) ? a : a.kind == Negation ? a.parts[0] : Expression{Negation, {a}};
}

Expression operator+(const Expression& a, const Expression& b)
{
    if (is(a, 0) || is(b, 0))
        return is(a, 0) ? b : a;
    return b.kind == Negation ? Expression{Difference, {a, b.parts[0]}} : Expression{Sum, {a, b}};
}

Expression operator-(const Expression& a, const Expression& b)
{
    return isPlainNumber(a) && isPlainNumber(b) ? constant(a.number - b.number) : a + -b;
}

Expression operator/(const Expression& a, const Expression& b)
{
    if (a.kind == Negation)
        return -(a.parts[0] / b);
    return is(a, 0) || is(b, 1) ? a : Expression{Quotient, {a, b}};
}

Expression operator*(const Expression& a, const Expression& b)
{
    if (is(a, 0) || is(b, 1))
        return a;
    if (is(b, 0) || is(a, 1))
        return b;
    if (a.kind == Negation || b.kind == Negation)
        return a.kind == Negation ? -(a.parts[0] * b) : -(a * b.parts[0]);
    if (b.kind == Quotient)
        return a * b.parts[0] / b.parts[1];
    if (b.kind == Product) // So that its numbers come to the front.
        return a * b.parts[0] * b.parts[1];
    if (isPlainNumber(b))
        return isPlainNumber(a) ? constant(a.number * b.number) : b * a;
    return {Product, {a, b}};
}

Expression power(const Expression& a, const Expression& b)
{
    if (is(b, 2) && a.isRoot())
        return a.parts[0];
    return is(b, 0) ? constant(1) : is(b, 1) ? a : Expression{Power, {a, b}};
}

Expression ln(const Expression& a)
{
    return a.kind == Number && a.name == "e"
               ? constant(1)
               : Expression{.kind = Call, .parts = {a}, .function = findById(mathFunctions(), "ln")};
}

Expression withArgument(Expression f, const Expression& u)
{
    for (Expression& part : f.parts)
        part = withArgument(std::move(part), u);
    return f.kind == Variable ? u : f;
}

Expression slopeAt(const MathFunction& function, const Expression& u)
{
    std::vector<std::string> variables{"u"};
    return withArgument(parseFormula(function.derivative, variables), u);
}

Expression derivative(const Expression& f, std::size_t variable)
{
    if (!f.uses(variable) || f.kind == Variable)
        return constant(f.uses(variable) ? 1 : 0);
    const Expression& u = f.parts[f.kind == Choice ? 1 : 0];
    const Expression du = derivative(u, variable);
    if (f.parts.size() == 1)
        return f.kind == Call ? du * slopeAt(*f.function, u) : -du;
    const Expression& v = f.parts.back();
    const Expression dv = derivative(v, variable);
    switch (f.kind) {
    case Sum:
        return du + dv;
    case Difference:
        return du - dv;
    case Product:
        return du * v + u * dv;
    case Quotient:
        return is(dv, 0) ? du / v : (du * v - u * dv) / power(v, constant(2));
    case Power:
        return v * du * power(u, v - constant(1)) + dv * ln(u) * f;
    case Least:
    case Most:
        return {Choice, {{f.kind == Least ? Less : Greater, {u, v}}, du, dv}};
    case Choice:
        return {Choice, {f.parts[0], du, dv}};
    default: // A comparison is flat on both sides of its jump.
        return constant(0);
    }
}
} // namespace
} // namespace calculus

Expression derivativeOf(const Expression& f, std::size_t variable)
{
    return calculus::derivative(f, variable);
}

} // namespace nc
