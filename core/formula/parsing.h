#pragma once

#include "core/base/message.h"
#include "core/formula/expression.h"

namespace nc {

/// A formula that cannot be read, and where.
class FormulaError : public Error {
public:
    FormulaError(Message reason, std::size_t place);

    /// In characters, from 0.
    std::size_t place() const { return m_place; }

private:
    std::size_t m_place;
};

inline constexpr std::size_t longestFormula = 300;

/// Reads arithmetic in these variables, or throws a FormulaError. What stands before a first "=", as in
/// "f(s) =", is passed over. Up to `mostParameters` other letters may occur, and join the variables.
Expression parseFormula(const std::string& text, std::vector<std::string>& variables,
                        std::size_t mostParameters = 0);

/// "α" for "alpha"; any other name as it is.
std::string letterNamed(const std::string& name);

} // namespace nc
