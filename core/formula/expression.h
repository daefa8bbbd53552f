#pragma once

#include <span>
#include <string>
#include <vector>

namespace nc {

/// A function that a formula may call.
struct MathFunction {
    std::string id;
    double (*value)(double) = nullptr;
    std::string derivative; ///< As a formula in u.
    bool breaksAtZero = false;
};

const std::vector<MathFunction>& mathFunctions();

/// A formula as a tree.
struct Expression {
    enum class Kind {
        Number,
        Variable,
        Call,
        Negation,
        Sum,
        Difference,
        Product,
        Quotient,
        Power,
        Least,
        Most,
        Less, ///< The comparisons give 1 or 0.
        AtMost,
        Greater,
        AtLeast,
        Equal,
        Unequal,
        Both,
        Either,
        Choice, ///< A condition, the value if it holds, and the value if not.
    };

    double at(std::span<const double> variables) const;
    bool uses(std::size_t index) const;
    bool isRoot() const { return kind == Kind::Call && function->id == "sqrt"; }
    bool isComparison() const { return kind >= Kind::Less && kind <= Kind::Unequal; }

    Kind kind = Kind::Number;
    std::vector<Expression> parts;
    double number = 0;
    std::size_t variable = 0; ///< Its place among the variables.
    std::string name;         ///< Of a variable, or of a constant such as π.
    const MathFunction* function = nullptr;
};

} // namespace nc
