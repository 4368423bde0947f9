#include "core/run/breakpoints.h"

#include "core/base/text.h"

#include <algorithm>

namespace puzzlescope {
namespace {

/// Names such as A and c3 stand for themselves, and need no quotes.
bool namesItself(std::string_view name)
{
    return (name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z') || isDigit(name.back());
}

/// Python writes from_ for from.
std::string_view variableNamed(std::string_view name)
{
    return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

/// A recorded program's strings are shown as Python writes them.
std::string_view withoutQuotes(std::string_view value)
{
    const bool isQuoted = value.size() >= 2 && value.front() == '\'' && value.back() == '\'';
    return isQuoted ? value.substr(1, value.size() - 2) : value;
}

} // namespace

void checkCondition(std::string_view condition, const std::vector<std::string>& variables)
{
    if (condition.empty())
        return;
    const Formula formula(condition);
    for (const auto& [name, word, ofEach] : formula.names()) {
        // h(3) is as good as h(5).
        const std::string_view stem = variableNamed(name).substr(0, name.find('('));
        if (!variables.empty() && !namesItself(name) && std::ranges::count(variables, stem) == 0)
            throw UserError(message("Debugger", "There is no variable \"%1\".").arg(excerpt(name)));
    }
}

CompiledBreakpoints::CompiledBreakpoints(const Breakpoints& breakpoints)
{
    for (const auto& [tag, condition] : breakpoints)
        m_conditions[tag] = condition.empty() ? std::nullopt : std::optional(Formula(condition));
}

bool CompiledBreakpoints::stopsAt(int tag, const std::vector<Variable>& variables) const
{
    const auto found = m_conditions.find(tag);
    if (found == m_conditions.end())
        return false;
    const std::optional<Formula>& condition = found->second;
    if (!condition)
        return true;
    std::vector<Formula::Value> values;
    for (const auto& [name, word, ofEach] : condition->names()) {
        const auto variable = std::ranges::find(variables, variableNamed(name), &Variable::name);
        if (variable == variables.end() && !namesItself(name))
            return false;
        const std::string_view text =
            variable == variables.end() ? std::string_view(name) : withoutQuotes(variable->value);
        const auto number = parseDecimal(text);
        values.push_back(number ? Formula::Value{*number} : Formula::Value{0, text});
    }
    return condition->holds(values);
}

} // namespace puzzlescope
