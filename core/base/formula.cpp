#include "core/base/formula.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace puzzlescope {
namespace {

using Arithmetic = double (*)(double, double, double);

bool isTrue(double number)
{
    return number < 0 || number > 0;
}

double oneIf(bool truth)
{
    return truth ? 1 : 0;
}

enum Binding { Either, Both, Negation, Comparison, Sum, Product, Sign };

struct Operator {
    std::string_view text;
    Binding binding;
    /// Null for the two that compare words as well.
    Arithmetic apply;
};

constexpr std::array<Operator, 12> operators{{
    {"or", Either, [](double a, double b, double) { return oneIf(isTrue(a) || isTrue(b)); }},
    {"and", Both, [](double a, double b, double) { return oneIf(isTrue(a) && isTrue(b)); }},
    {"==", Comparison, nullptr},
    {"!=", Comparison, nullptr},
    {"<", Comparison, [](double a, double b, double) { return oneIf(a < b); }},
    {"<=", Comparison, [](double a, double b, double) { return oneIf(a <= b); }},
    {">", Comparison, [](double a, double b, double) { return oneIf(a > b); }},
    {">=", Comparison, [](double a, double b, double) { return oneIf(a >= b); }},
    {"+", Sum, [](double a, double b, double) { return a + b; }},
    {"-", Sum, [](double a, double b, double) { return a - b; }},
    {"*", Product, [](double a, double b, double) { return a * b; }},
    {"/", Product, [](double a, double b, double) { return a / b; }},
}};

struct Function {
    std::string_view name;
    std::size_t arguments;
    Arithmetic apply;
};

constexpr std::array<Function, 6> functions{{
    {"min", 2, [](double a, double b, double) { return std::min(a, b); }},
    {"max", 2, [](double a, double b, double) { return std::max(a, b); }},
    {"abs", 1, [](double a, double, double) { return std::abs(a); }},
    {"sqrt", 1, [](double a, double, double) { return std::sqrt(a); }},
    {"floor", 1, [](double a, double, double) { return std::floor(a); }},
    {"if", 3, [](double c, double a, double b) { return isTrue(c) ? a : b; }},
}};

/// As the listings' languages and the pseudocode write them.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> otherSpellings{
    {{"&&", "and"}, {"||", "or"}, {"!", "not"}, {"=", "=="}, {"−", "-"}}};

bool isInName(char c)
{
    return isLetter(c) || isDigit(c) || c == '_';
}

/// `text` is not empty.
std::size_t tokenLength(std::string_view text)
{
    const auto runOf = [text](auto belongs) {
        return static_cast<std::size_t>(std::find_if_not(text.begin() + 1, text.end(), belongs) -
                                        text.begin());
    };
    if (isDigit(text[0]) || text[0] == '.')
        return runOf([](char c) { return isInName(c) || c == '.'; });
    if (isInName(text[0]))
        return runOf(isInName);
    if (text[0] == '"' || text[0] == '\'')
        return std::min(text.find(text[0], 1), text.size() - 1) + 1;
    for (const std::string_view pair : {"==", "!=", "<=", ">=", "&&", "||"}) {
        if (text.starts_with(pair))
            return 2;
    }
    // The rest of a UTF-8 character.
    return runOf([](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; });
}

} // namespace

class Formula::Parser {
public:
    Parser(Formula& formula, std::string_view text, const std::string& option)
        : m_formula(formula), m_rest(text), m_option(option)
    {
    }

    void parse()
    {
        if (m_rest.size() > mostCharacters)
            refuse(message("Formula", "A formula may have up to %1 characters.").arg(mostCharacters));
        advance();
        expression(Either);
        if (!m_token.empty())
            refuseToken();
    }

private:
    [[noreturn]] void refuse(const Message& cause) const { throw UserError(cause, m_option); }

    [[noreturn]] void refuseToken() const
    {
        refuse(m_token.empty() ? message("Formula", "The formula ends too soon.")
                               : message("Formula", "\"%1\" can't stand there.").arg(excerpt(m_token)));
    }

    void advance()
    {
        m_rest = trimmed(m_rest);
        m_token = m_rest.substr(0, m_rest.empty() ? 0 : tokenLength(m_rest));
        m_rest.remove_prefix(m_token.size());
        for (const auto& [other, usual] : otherSpellings)
            m_token = m_token == other ? usual : m_token;
    }

    bool take(std::string_view token)
    {
        if (m_token != token)
            return false;
        advance();
        return true;
    }

    void takeClosingBracket()
    {
        if (m_token.empty())
            refuse(message("Formula", "A bracket is not closed."));
        if (!take(")"))
            refuseToken();
    }

    std::size_t add(Term term)
    {
        m_formula.m_terms.push_back(std::move(term));
        return m_formula.m_terms.size() - 1;
    }

    /// Takes operators that bind at least that tightly.
    std::size_t expression(int binding)
    {
        if (++m_nesting > deepestNesting)
            refuse(message("Formula", "The formula is nested too deeply."));
        std::size_t left = operand(binding);
        for (bool compared = false;;) {
            const auto found = std::ranges::find(operators, m_token, &Operator::text);
            if (found == operators.end() || found->binding < binding)
                break;
            if (compared && found->binding == Comparison)
                refuse(message("Formula", "Join two comparisons with \"and\", as in 1 < n and n < 5."));
            compared = found->binding == Comparison;
            advance();
            const Kind kind = found->apply          ? Kind::Arithmetic
                              : found->text == "==" ? Kind::Equal
                                                    : Kind::Unequal;
            left = add({kind, {left, expression(found->binding + 1)}, found->apply});
        }
        --m_nesting;
        return left;
    }

    std::size_t operand(int binding)
    {
        if (binding <= Negation && take("not"))
            return add({Kind::Arithmetic, {expression(Negation)}, [](double a, double, double) {
                            return oneIf(!isTrue(a));
                        }});
        if (take("-"))
            return add({Kind::Arithmetic, {expression(Sign)}, [](double a, double, double) { return -a; }});
        if (take("(")) {
            const std::size_t inner = expression(Either);
            takeClosingBracket();
            return inner;
        }
        const std::string_view token = m_token;
        if (token.starts_with('"') || token.starts_with('\'')) {
            if (token.size() < 3 || token.back() != token.front())
                refuse(message("Formula", "A quotation is empty, or is not closed."));
            advance();
            return add({.kind = Kind::Word, .word = std::string(token.substr(1, token.size() - 2))});
        }
        if (const auto number = parseDecimal(token)) {
            advance();
            return add({.number = *number});
        }
        if (token.empty() || !isLetter(token[0]) || token == "and" || token == "or" || token == "not")
            refuseToken();
        advance();
        return take("(") ? call(token) : name(std::string(token));
    }

    std::size_t name(const std::string& text)
    {
        std::vector<std::string>& names = m_formula.m_names;
        const auto index = static_cast<std::size_t>(std::ranges::find(names, text) - names.begin());
        if (index == names.size())
            names.push_back(text);
        return add({Kind::Name, {index}});
    }

    std::size_t call(std::string_view called)
    {
        const auto function = std::ranges::find(functions, called, &Function::name);
        if (function == functions.end()) {
            const auto subscript = parseWhole(m_token);
            advance();
            if (!subscript || !take(")"))
                refuse(message("Formula",
                               "There is no function \"%1\". There are min, max, abs, sqrt, floor and if.")
                           .arg(excerpt(called)));
            return name(std::string(called) + '(' + std::to_string(*subscript) + ')');
        }
        std::vector<std::size_t> arguments{expression(Either)};
        while (take(","))
            arguments.push_back(expression(Either));
        takeClosingBracket();
        // min and max take any number more.
        while (function->arguments == 2 && arguments.size() > 2) {
            arguments[0] = add({Kind::Arithmetic, {arguments[0], arguments.back()}, function->apply});
            arguments.pop_back();
        }
        if (arguments.size() != function->arguments)
            refuse(countedMessage("Formula", "%2 takes %1 value(s).").arg(function->arguments).arg(called));
        return add({Kind::Arithmetic, arguments, function->apply});
    }

    Formula& m_formula;
    std::string_view m_rest;
    std::string_view m_token;
    const std::string& m_option;
    int m_nesting = 0;
};

Formula::Formula(std::string_view text, const std::string& option)
{
    Parser(*this, text, option).parse();
}

bool Formula::holds(std::span<const Value> values) const
{
    return isTrue(value(values));
}

Formula::Value Formula::valueOf(const Term& term, std::span<const Value> values) const
{
    constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();
    if (term.kind == Kind::Number)
        return {term.number};
    if (term.kind == Kind::Word)
        return {noNumber, term.word};
    if (term.kind == Kind::Name) {
        const Value& given = values[term.indexes[0]];
        return {given.word.empty() ? given.number : noNumber, given.word};
    }
    std::array<Value, 3> operands;
    for (std::size_t i = 0; i < term.indexes.size(); ++i)
        operands.at(i) = valueOf(m_terms[term.indexes[i]], values);
    const auto& [a, b, c] = operands;
    if (term.kind == Kind::Arithmetic)
        return {term.apply(a.number, b.number, c.number)};
    const bool equal = a.word.empty() ? a.number == b.number : lowercase(a.word) == lowercase(b.word);
    return {oneIf(equal == (term.kind == Kind::Equal))};
}

} // namespace puzzlescope
