#pragma once

#include "core/base/message.h"

#include <memory>
#include <span>

namespace puzzlescope {

/// The names that one kind of formula may use.
struct Vocabulary {
    struct Word {
        std::string_view name;
        Message meaning;
        /// Whether the word may be used only inside sum() or most(), which go over items such as the tiles.
        bool isOfItem = false;
    };

    std::vector<Word> words;
    std::vector<std::string> examples;

    bool hasItems() const;
};

/// A fault in a formula's text, and the bytes where it lies.
struct FormulaError : UserError {
    FormulaError(const Message& cause, const std::string& option, std::size_t first, std::size_t count)
        : UserError(cause, option), at(first), length(count)
    {
    }

    std::size_t at;
    std::size_t length;
};

/// Arithmetic that a user typed, such as "g > 5 and h < 3". docs/formulas.md gives the language. What its
/// names stand for is up to the caller. Immutable, so threads share it freely.
class Formula {
public:
    static constexpr std::size_t maxCharacters = 500;
    static constexpr int deepestNesting = 32;

    /// A number or, if `word` is not empty, a text that can only be equal or unequal to another.
    struct Value {
        double number = 0;
        std::string_view word;
    };

    /// A variable of the formula, whose value the caller supplies.
    struct Name {
        /// The name as it is written. "h(5)" is one name.
        std::string text;
        /// The name's index in the vocabulary, if the formula has one.
        std::size_t word = 0;
        /// What stands in the brackets of "sum" or "most". Null for any other name.
        std::shared_ptr<const Formula> ofEach;
    };

    /// Parses a formula. Without a vocabulary it may use any name, and words in quotes. Throws a FormulaError
    /// that blames `option`.
    explicit Formula(std::string_view text, const std::string& option = {},
                     const Vocabulary* vocabulary = nullptr);

    static std::vector<std::string> functionNames(const Vocabulary* vocabulary);

    /// The formula in its standard spelling.
    const std::string& text() const { return m_text; }
    /// The names that the formula uses, in the order written.
    const std::vector<Name>& names() const { return m_names; }

    /// Evaluates the formula, given a value for each name. Arithmetic on a word gives NaN, which is false.
    double value(std::span<const Value> values) const { return valueOf(m_terms.back(), values).number; }
    bool holds(std::span<const Value> values) const;
    /// Evaluates a formula whose values are all numbers. Throws UserError where arithmetic has no answer.
    double number(const double* values) const;

    bool isOneName() const { return m_terms.size() == 1 && m_terms[0].kind == Kind::Name; }
    /// Whether the formula only adds up multiples of its names.
    bool isLinear() const { return degreeOf(m_terms.back()) == 1; }
    /// Whether the formula's form proves that it stays under any positive bound that the marked names stay
    /// under, as max(a, b) does.
    bool keepsBound(const std::vector<bool>& marked) const { return keepsBound(m_terms.back(), marked); }

private:
    class Parser;

    enum class Kind {
        Number,
        Word,
        Name,
        Or,
        And,
        Not,
        Equal,
        Unequal,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Add,
        Subtract,
        Multiply,
        Divide,
        Negate,
        Min,
        Max,
        Abs,
        Sqrt,
        Floor,
        If
    };

    struct Term {
        Kind kind = Kind::Number;
        /// The indices of the operands in m_terms or, for a name, its index in m_names.
        std::vector<std::size_t> indexes;
        double number = 0;
        std::string word;
    };

    Formula() = default;

    static double apply(Kind kind, double a, double b, double c);
    Value valueOf(const Term& term, std::span<const Value> values) const;
    double numberOf(const Term& term, const double* values) const;
    int degreeOf(const Term& term) const;
    bool keepsBound(const Term& term, const std::vector<bool>& marked) const;

    /// Operands come before their operators.
    std::vector<Term> m_terms;
    std::vector<Name> m_names;
    std::string m_text;
};

} // namespace puzzlescope
