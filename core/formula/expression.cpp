#include "core/formula/expression.h"

#include <algorithm>
#include <cmath>

namespace nc {

const std::vector<MathFunction>& mathFunctions()
{
    static const std::vector<MathFunction> all{
        {"abs", [](double u) { return std::abs(u); }, "sign(u)", true},
        {"sign", [](double u) { return u == 0 ? 0 : std::copysign(1.0, u); }, "0", true},
        {"sqrt", [](double u) { return std::sqrt(u); }, "1/(2*sqrt(u))"},
        {"exp", [](double u) { return std::exp(u); }, "exp(u)"},
        {"ln", [](double u) { return std::log(u); }, "1/u"},
        {"log", [](double u) { return std::log(u); }, "1/u"},
        {"log10", [](double u) { return std::log10(u); }, "1/(u*ln(10))"},
        {"sin", [](double u) { return std::sin(u); }, "cos(u)"},
        {"cos", [](double u) { return std::cos(u); }, "-sin(u)"},
        {"tan", [](double u) { return std::tan(u); }, "1/cos(u)^2"},
        {"atan", [](double u) { return std::atan(u); }, "1/(1 + u^2)"},
        {"sinh", [](double u) { return std::sinh(u); }, "cosh(u)"},
        {"cosh", [](double u) { return std::cosh(u); }, "sinh(u)"},
        {"tanh", [](double u) { return std::tanh(u); }, "1/cosh(u)^2"},
        {"asinh", [](double u) { return std::asinh(u); }, "1/sqrt(1 + u^2)"},
        {"erf", [](double u) { return std::erf(u); }, "2*exp(-u^2)/sqrt(pi)"},
    };
    return all;
}

double Expression::at(std::span<const double> variables) const
{
    if (parts.empty())
        return kind == Kind::Number ? number : variables[variable];
    const double a = parts[0].at(variables);
    if (parts.size() == 1)
        return kind == Kind::Call ? function->value(a) : -a;
    if (kind == Kind::Choice)
        return parts[a != 0 ? 1 : 2].at(variables);
    const double b = parts[1].at(variables);
    switch (kind) {
    case Kind::Sum:
        return a + b;
    case Kind::Difference:
        return a - b;
    case Kind::Product:
        return a * b;
    case Kind::Quotient:
        return a / b;
    case Kind::Power:
        return b == 2 ? a * a : std::pow(a, b);
    case Kind::Least:
        return std::min(a, b);
    case Kind::Most:
        return std::max(a, b);
    case Kind::Less:
        return a < b;
    case Kind::AtMost:
        return a <= b;
    case Kind::Greater:
        return a > b;
    case Kind::AtLeast:
        return a >= b;
    case Kind::Equal:
        return a == b;
    case Kind::Unequal:
        return a != b;
    case Kind::Both:
        return a != 0 && b != 0;
    default:
        return a != 0 || b != 0;
    }
}

bool Expression::uses(std::size_t index) const
{
    return (kind == Kind::Variable && variable == index) ||
           std::ranges::any_of(parts, [index](const Expression& part) { return part.uses(index); });
}

} // namespace nc
