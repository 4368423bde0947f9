#pragma once

#include "core/base/message.h"

#include <span>

namespace puzzlescope {

/// Arithmetic that a user typed, such as "g > 5 and h < 3". docs/debugger.md gives the language. What its
/// names stand for is up to the caller. Immutable, so threads share it freely.
class Formula {
public:
    static constexpr std::size_t mostCharacters = 500;
    static constexpr int deepestNesting = 32;

    /// A number or, if `word` is not empty, a text that can only be equal or unequal to another.
    struct Value {
        double number = 0;
        std::string_view word;
    };

    /// Throws UserError, blaming `option`.
    explicit Formula(std::string_view text, const std::string& option = {});

    /// Each once, in the order written. "h(5)" is one name.
    const std::vector<std::string>& names() const { return m_names; }
    /// Takes a value for each name. Arithmetic on a word gives NaN, which is false.
    double value(std::span<const Value> values) const { return valueOf(m_terms.back(), values).number; }
    bool holds(std::span<const Value> values) const;

private:
    class Parser;
    enum class Kind { Number, Word, Name, Equal, Unequal, Arithmetic };
    struct Term {
        Kind kind = Kind::Number;
        /// Of the operands in m_terms or, for a name, in m_names.
        std::vector<std::size_t> indexes;
        double (*apply)(double, double, double) = nullptr;
        double number = 0;
        std::string word;
    };

    Value valueOf(const Term& term, std::span<const Value> values) const;

    /// Operands come before their operators.
    std::vector<Term> m_terms;
    std::vector<std::string> m_names;
};

} // namespace puzzlescope
