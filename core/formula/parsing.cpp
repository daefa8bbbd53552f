#include "core/formula/parsing.h"

#include "core/base/settings.h"

#include <algorithm>
#include <deque>
#include <map>
#include <muParser.h>
#include <numbers>
#include <regex>

namespace nc {

namespace {
using ExpressionKind = Expression::Kind;

const std::map<std::string, std::string>& greekLetters()
{
    static const std::map<std::string, std::string> letters{{"alpha", "α"}, {"beta", "β"},   {"gamma", "γ"},
                                                            {"theta", "θ"}, {"lambda", "λ"}, {"mu", "μ"},
                                                            {"pi", "π"},    {"sigma", "σ"},  {"tau", "τ"}};
    return letters;
}

/// A formula in the signs that muParser knows, with the place that each of them had as it was typed.
struct AsciiFormula {
    explicit AsciiFormula(const std::string& typed)
    {
        std::map<std::string, std::string> spellings{
            {"−", "-"},  {"–", "-"},  {"·", "*"},  {"⋅", "*"},  {"×", "*"}, {"÷", "/"},      {"²", "^2"},
            {"³", "^3"}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"′", "'"}, {"\u00a0", " "}, {"\t", " "}};
        for (const auto& [name, letter] : greekLetters())
            spellings[letter] = name;
        for (std::size_t i = 0; i < typed.size();) {
            std::string sign(1, typed[i]);
            for (++i; i < typed.size() && (typed[i] & 0xc0) == 0x80; ++i)
                sign += typed[i];
            if (signs.size() == longestFormula)
                throw FormulaError(Message::tr("a formula has at most %1 characters").arg(longestFormula),
                                   signs.size());
            text += spellings.contains(sign) ? spellings[sign] : sign;
            places.resize(text.size(), signs.size());
            signs.push_back(sign);
        }
        static const std::regex heading(R"(^ *(y|f'? *\( *\w+ *\)) *=(?!=))");
        if (std::smatch match; std::regex_search(text, match, heading))
            std::fill_n(text.begin(), match.length(), ' ');
    }

    FormulaError fault(Message reason, std::size_t at) const
    {
        return {std::move(reason), at < places.size() ? places[at] : signs.size()};
    }

    /// Refuses what muParser would take for more than arithmetic: assignments, texts and lists.
    void checkSigns() const
    {
        int depth = 0;
        for (std::size_t i = 0; i < text.size(); ++i) {
            const char c = text[i];
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            const bool compares = text[i + 1] == '=' ||
                                  (i > 0 && std::string_view("<>=!").find(text[i - 1]) != std::string::npos);
            if (c == ',' && depth <= 0)
                throw fault(Message::tr("write a decimal with a point, as in 0.5"), i);
            if (c == '=' && !compares)
                throw fault(Message::tr("to compare, write =="), i);
            if (c == '|' && text[i + 1] != '|' && (i == 0 || text[i - 1] != '|'))
                throw fault(Message::tr("write a modulus as abs(…)"), i);
            if (c < ' ' || c > '~' || c == '"')
                throw fault(Message::tr("“%1” has no place in a formula").arg(signs[places[i]]), i);
        }
    }

    std::string text;
    std::vector<std::size_t> places;
    std::vector<std::string> signs;
};

Message reasonFor(const mu::ParserError& error)
{
    switch (error.GetCode()) {
    case mu::ecEMPTY_EXPRESSION:
    case mu::ecUNEXPECTED_EOF:
        return Message::tr("the formula ends too soon");
    case mu::ecMISSING_PARENS:
        return Message::tr("a closing bracket is missing");
    case mu::ecUNEXPECTED_VAL:
    case mu::ecUNEXPECTED_VAR:
    case mu::ecUNEXPECTED_FUN:
        return Message::tr("a sign such as * is missing before “%1”").arg(error.GetToken());
    case mu::ecTOO_MANY_PARAMS:
    case mu::ecTOO_FEW_PARAMS:
        return Message::tr("%1 has the wrong number of arguments").arg(error.GetToken());
    case mu::ecMISSING_ELSE_CLAUSE:
        return Message::tr("write a choice as CONDITION ? VALUE : OTHER");
    default:
        return Message::tr("“%1” cannot stand here").arg(error.GetToken().substr(0, 12));
    }
}

/// muParser reads the formula, and its reverse Polish code is turned into a tree, which unlike the code can
/// be differentiated, typeset and shared between threads.
class FormulaReader {
public:
    FormulaReader(const std::string& text, std::vector<std::string>& variables, std::size_t mostParameters)
        : m_formula(text), m_variables(variables), m_mostVariables(variables.size() + mostParameters)
    {
        m_parser.EnableOptimizer(false);
        m_parser.ClearFun();
        m_parser.ClearConst();
        for (const MathFunction& function : mathFunctions())
            m_parser.DefineFunUserData(
                function.id, +[](void*, double) { return 0.0; },
                &m_parts.emplace_back(Expression{.kind = ExpressionKind::Call, .function = &function}));
        for (const auto& [name, kind] : {std::pair("min", ExpressionKind::Least),
                                         {"max", ExpressionKind::Most},
                                         {"pow", ExpressionKind::Power}})
            m_parser.DefineFunUserData(
                name, +[](void*, double, double) { return 0.0; }, &m_parts.emplace_back(Expression{kind}));
        m_parser.SetVarFactory(
            [](const char* name, void* self) {
                return &static_cast<FormulaReader*>(self)->leafNamed(name).number;
            },
            this);
    }

    Expression read()
    {
        m_formula.checkSigns();
        try {
            m_parser.SetExpr(m_formula.text);
            m_parser.Eval();
        } catch (const mu::ParserError& error) {
            // Some positions are past the token, and some at its start.
            const std::size_t at =
                m_formula.text.rfind(error.GetToken(), static_cast<std::size_t>(error.GetPos()));
            throw m_formula.fault(reasonFor(error), at);
        }
        if (m_parser.GetNumResults() > 1)
            throw m_formula.fault(Message::tr("write a decimal with a point, as in 0.5"),
                                  m_formula.text.find(','));
        for (const mu::SToken* token = m_parser.GetByteCode().GetBase(); token->Cmd != mu::cmEND; ++token)
            take(*token);
        return m_stack.back();
    }

private:
    Expression& leafNamed(const std::string& name)
    {
        if (name == "pi" || name == "e")
            return m_parts.emplace_back(Expression{.number = name == "e" ? std::numbers::e : std::numbers::pi,
                                                   .name = letterNamed(name)});
        const auto index =
            static_cast<std::size_t>(std::ranges::find(m_variables, name) - m_variables.begin());
        if (index == m_variables.size()) {
            const bool isLetter = (name.size() == 1 && name != "f" && name != "y" && name != "_") ||
                                  greekLetters().contains(name);
            if (!isLetter || index == m_mostVariables)
                throw unknown(name, isLetter);
            m_variables.push_back(name);
        }
        return m_parts.emplace_back(
            Expression{.kind = ExpressionKind::Variable, .variable = index, .name = letterNamed(name)});
    }

    FormulaError unknown(const std::string& name, bool isLetter) const
    {
        std::smatch match;
        std::regex_search(m_formula.text, match, std::regex("(^|[^A-Za-z])(" + name + ")\\b"));
        return m_formula.fault(
            isLetter ? Message::tr("“%1” is one letter too many").arg(name)
                     : Message::tr("“%1” is not known. A product needs its *, and the functions are %2")
                           .arg(name)
                           .arg(listOfIds(mathFunctions()) + ", min, max, pow"),
            match.empty() ? 0 : static_cast<std::size_t>(match.position(2)));
    }

    void take(const mu::SToken& token)
    {
        using enum Expression::Kind;
        static const std::map<mu::ECmdCode, ExpressionKind> operators{
            {mu::cmADD, Sum},    {mu::cmSUB, Difference}, {mu::cmMUL, Product}, {mu::cmDIV, Quotient},
            {mu::cmPOW, Power},  {mu::cmLT, Less},        {mu::cmLE, AtMost},   {mu::cmGT, Greater},
            {mu::cmGE, AtLeast}, {mu::cmEQ, Equal},       {mu::cmNEQ, Unequal}, {mu::cmLAND, Both},
            {mu::cmLOR, Either}};
        if (token.Cmd == mu::cmVAL) {
            m_stack.push_back({.number = token.Val.data2});
        } else if (token.Cmd == mu::cmVAR) {
            m_stack.push_back(
                *std::ranges::find(m_parts, token.Val.ptr, [](Expression& part) { return &part.number; }));
        } else if (token.Cmd == mu::cmENDIF) {
            combine({Choice}, 3);
        } else if (operators.contains(token.Cmd)) {
            combine({operators.at(token.Cmd)}, 2);
        } else if (token.Cmd == mu::cmFUNC && token.Fun.cb._pUserData) {
            combine(*static_cast<const Expression*>(token.Fun.cb._pUserData), token.Fun.argc);
        } else if (token.Cmd == mu::cmFUNC && token.Fun.cb.call_fun<1>(1.0) < 0) { // A sign before a term.
            combine({Negation}, 1);
        } else if (token.Cmd == mu::cmASSIGN) {
            throw m_formula.fault(Message::tr("to compare, write =="), m_formula.text.rfind('='));
        }
    }

    void combine(Expression whole, int count)
    {
        whole.parts.assign(std::make_move_iterator(m_stack.end() - count),
                           std::make_move_iterator(m_stack.end()));
        m_stack.erase(m_stack.end() - count, m_stack.end());
        m_stack.push_back(std::move(whole));
    }

    AsciiFormula m_formula;
    std::vector<std::string>& m_variables;
    std::size_t m_mostVariables;
    std::deque<Expression> m_parts; ///< What muParser's code points to.
    mu::Parser m_parser;
    std::vector<Expression> m_stack;
};
} // namespace

FormulaError::FormulaError(Message reason, std::size_t place)
    : Error(Message::tr("At character %1: %2.").arg(place + 1).arg(std::move(reason))), m_place(place)
{
}

Expression parseFormula(const std::string& text, std::vector<std::string>& variables,
                        std::size_t mostParameters)
{
    return FormulaReader(text, variables, mostParameters).read();
}

std::string letterNamed(const std::string& name)
{
    const auto found = greekLetters().find(name);
    return found == greekLetters().end() ? name : found->second;
}

} // namespace nc
