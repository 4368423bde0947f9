#include "core/run/options.h"

#include "core/base/text.h"

#include <algorithm>

namespace puzzlescope {

bool Option::offers(std::string_view value) const
{
    return std::ranges::count(choices, lowercase(trimmed(value)), &Choice::value) > 0;
}

Option narrowed(const Option& whole, const std::vector<std::string>& values, std::string defaultValue)
{
    Option option = whole;
    std::erase_if(option.choices,
                  [&](const Choice& choice) { return std::ranges::count(values, choice.value) == 0; });
    option.defaultValue = std::move(defaultValue);
    option.narrowedFrom = &whole;
    return option;
}

const std::string& OptionValues::text(const Option& option) const
{
    const auto found = m_values.find(option.name);
    return found == m_values.end() ? option.defaultValue : found->second;
}

double OptionValues::number(const Option& option) const
{
    return parseDecimal(text(option)).value();
}

SettingsReader::SettingsReader(const std::vector<Option>& options, Settings given)
    : m_options(options), m_given(std::move(given))
{
    for (const auto& entry : m_given)
        option(entry.first);
}

const Option& SettingsReader::option(std::string_view name) const
{
    const auto found = std::ranges::find(m_options, name, &Option::name);
    if (found == m_options.end())
        throw UserError(message("Options", "This puzzle has no option \"%1\".").arg(excerpt(name)));
    return *found;
}

std::string SettingsReader::text(std::string_view name) const
{
    const auto found = m_given.find(name);
    return found == m_given.end() ? option(name).defaultValue : found->second;
}

std::uint64_t SettingsReader::integer(std::string_view name, std::uint64_t lowest, std::uint64_t highest)
{
    const std::string written = text(name);
    const auto value = parseWhole(trimmed(written));
    if (!value || *value < lowest || *value > highest) {
        throw UserError(message("Options", "%1 must be a whole number from %2 to %3, not \"%4\".")
                            .arg(option(name).label)
                            .arg(lowest)
                            .arg(highest)
                            .arg(excerpt(written)),
                        std::string(name));
    }
    record(name, std::to_string(*value));
    return *value;
}

double SettingsReader::decimal(std::string_view name, double lowest, double highest)
{
    const std::string written = text(name);
    const auto value = parseDecimal(trimmed(written));
    if (!value || *value < lowest || *value > highest) {
        throw UserError(message("Options", "%1 must be a number from %2 to %3, such as 1.5, not \"%4\".")
                            .arg(option(name).label)
                            .arg(decimalText(lowest, 3))
                            .arg(decimalText(highest, 3))
                            .arg(excerpt(written)),
                        std::string(name));
    }
    // The run uses the value as recorded, so that its log reproduces it.
    const std::string rounded = decimalText(*value, option(name).decimals);
    record(name, rounded);
    return parseDecimal(rounded).value_or(*value);
}

bool SettingsReader::flag(std::string_view name)
{
    const std::string written = text(name);
    if (!written.empty() && written != "true" && written != "false") {
        throw UserError(message("Options", "%1 must be true or false, not \"%2\".")
                            .arg(option(name).label)
                            .arg(excerpt(written)),
                        std::string(name));
    }
    record(name, written == "true" ? "true" : "false");
    return written == "true";
}

OptionValues SettingsReader::values(const std::vector<Option>& declared)
{
    OptionValues values;
    for (const Option& option : declared) {
        switch (option.kind) {
        case Option::Kind::Text:
            if (text(option.name).empty() && option.defaultValue.empty())
                continue;
            if (option.vocabulary)
                record(option.name, Formula(text(option.name), option.name, option.vocabulary).text());
            else
                record(option.name,
                       option.normalize ? option.normalize(text(option.name)) : text(option.name));
            break;
        case Option::Kind::Integer:
            integer(option.name, static_cast<std::uint64_t>(option.lowest),
                    static_cast<std::uint64_t>(option.highest));
            break;
        case Option::Kind::Decimal:
            decimal(option.name, option.lowest, option.highest);
            break;
        case Option::Kind::Choice:
            choiceIndex(option);
            break;
        case Option::Kind::Flag:
            flag(option.name);
        }
        values.set(option, m_recorded.at(option.name));
    }
    return values;
}

std::size_t SettingsReader::choiceIndex(const Option& declared)
{
    const std::string& name = declared.name;
    const std::string written = has(name) ? text(name) : declared.defaultValue;
    std::vector<std::string> allowed;
    for (const Choice& candidate : declared.choices) {
        if (candidate.value == lowercase(trimmed(written))) {
            record(name, candidate.value);
            return allowed.size();
        }
        allowed.push_back(candidate.value);
    }
    throw UserError(message("Options", "%1 must be one of %2, not \"%3\".")
                        .arg(declared.label)
                        .arg(joined(allowed, ", "))
                        .arg(excerpt(written)),
                    name);
}

} // namespace puzzlescope
