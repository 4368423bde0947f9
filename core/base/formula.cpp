#include "core/base/formula.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace puzzlescope {
namespace {

bool isTrue(double number)
{
    return number < 0 || number > 0;
}

double oneIf(bool truth)
{
    return truth ? 1 : 0;
}

} // namespace

bool Vocabulary::hasItems() const
{
    return std::ranges::any_of(words, &Word::isOfItem);
}

double Formula::apply(Kind kind, double a, double b, double c)
{
    switch (kind) {
    case Kind::Or:
        return oneIf(isTrue(a) || isTrue(b));
    case Kind::And:
        return oneIf(isTrue(a) && isTrue(b));
    case Kind::Not:
        return oneIf(!isTrue(a));
    case Kind::Equal:
        return oneIf(a == b);
    case Kind::Unequal:
        return oneIf(a != b);
    case Kind::Less:
        return oneIf(a < b);
    case Kind::AtMost:
        return oneIf(a <= b);
    case Kind::Greater:
        return oneIf(a > b);
    case Kind::AtLeast:
        return oneIf(a >= b);
    case Kind::Add:
        return a + b;
    case Kind::Subtract:
        return a - b;
    case Kind::Multiply:
        return a * b;
    case Kind::Divide:
        return a / b;
    case Kind::Negate:
        return -a;
    case Kind::Min:
        return std::min(a, b);
    case Kind::Max:
        return std::max(a, b);
    case Kind::Abs:
        return std::abs(a);
    case Kind::Sqrt:
        return std::sqrt(a);
    case Kind::Floor:
        return std::floor(a);
    default:
        return isTrue(a) ? b : c;
    }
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
    if (!a.word.empty() && (term.kind == Kind::Equal || term.kind == Kind::Unequal))
        return {oneIf((lowercase(a.word) == lowercase(b.word)) == (term.kind == Kind::Equal))};
    return {apply(term.kind, a.number, b.number, c.number)};
}

double Formula::number(const double* values) const
{
    const double result = numberOf(m_terms.back(), values);
    if (!std::isfinite(result))
        throw UserError(message("Formula", "The formula's value is too large."));
    return result;
}

double Formula::numberOf(const Term& term, const double* values) const
{
    if (term.kind == Kind::Name)
        return values[term.indexes[0]];
    if (term.kind == Kind::Number)
        return term.number;
    const auto operand = [&](std::size_t index) { return numberOf(m_terms[term.indexes[index]], values); };
    // What is not needed is not worked out, so that a test can guard a division.
    const double a = operand(0);
    if (term.kind == Kind::If)
        return operand(isTrue(a) ? 1 : 2);
    if (term.kind == (isTrue(a) ? Kind::Or : Kind::And))
        return oneIf(isTrue(a));
    const double b = term.indexes.size() > 1 ? operand(1) : 0;
    if (term.kind == Kind::Divide && b == 0)
        throw UserError(message("Formula", "The formula divides by zero."));
    if (term.kind == Kind::Sqrt && a < 0)
        throw UserError(message("Formula", "The formula takes the square root of a negative number."));
    return apply(term.kind, a, b, 0);
}

/// Returns 0 for a constant, 1 for a sum of multiples of names, and more for anything else.
int Formula::degreeOf(const Term& term) const
{
    if (term.kind <= Kind::Name)
        return term.kind == Kind::Name ? 1 : 0;
    std::array<int, 3> degrees{};
    for (std::size_t i = 0; i < term.indexes.size(); ++i)
        degrees.at(i) = degreeOf(m_terms[term.indexes[i]]);
    const auto [a, b, c] = degrees;
    const bool isSum = (term.kind == Kind::Add || term.kind == Kind::Subtract) && a == b;
    const bool isMultiple =
        term.kind == Kind::Multiply || term.kind == Kind::Negate || (term.kind == Kind::Divide && b == 0);
    const bool isConstant = a + b + c == 0;
    return isSum ? a : isMultiple ? a + b : isConstant ? 0 : 2;
}

bool Formula::keepsBound(const Term& term, const std::vector<bool>& marked) const
{
    const auto keeps = [&](std::size_t index) { return keepsBound(m_terms[term.indexes[index]], marked); };
    switch (term.kind) {
    case Kind::Number:
        return term.number == 0;
    case Kind::Name:
        return marked[term.indexes[0]];
    case Kind::Floor:
        return keeps(0);
    case Kind::Min:
        return keeps(0) || keeps(1);
    case Kind::Max:
        return keeps(0) && keeps(1);
    case Kind::If:
        return keeps(1) && keeps(2);
    default:
        return false;
    }
}

} // namespace puzzlescope
