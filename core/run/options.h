#pragma once

#include "core/base/formula.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace puzzlescope {

/// A set-up as the user writes it: option names and their values, the same on the command line, in the
/// window's forms and in logs. A flag is "true" or "false".
using Settings = std::map<std::string, std::string, std::less<>>;

struct Choice {
    std::string value;
    Message label;
};

struct Option {
    enum class Kind { Text, Integer, Decimal, Choice, Flag };
    enum class Group {
        Setup,     ///< Poses the puzzle. Edited by the puzzle's own form.
        Method,    ///< Says how any algorithm goes about it.
        Algorithm, ///< Applies only to the algorithms that declare it.
        Notation,
        Limit
    };
    /// Which kinds of file restore the option when they are opened. A log states every option, for the
    /// record.
    enum class Persistence { ScenesAndLogs, Scenes, None };

    std::string name;
    Kind kind = Kind::Text;
    Group group = Group::Setup;
    Message label;
    Message help;
    /// The value when none is given; empty if that depends on other options or means "none".
    std::string defaultValue;
    /// Every allowed value of a Choice; suggestions for Text.
    std::vector<Choice> choices;
    Persistence persistence = Persistence::ScenesAndLogs;
    /// The range of an algorithm's Integer or Decimal.
    double lowest = 0;
    double highest = 0;
    /// How many places a Decimal is rounded to.
    int decimals = 3;
    /// Gives an algorithm's text its standard spelling. Throws UserError.
    std::string (*normalize)(std::string_view) = nullptr;
    /// Set if an algorithm's text is a formula.
    const Vocabulary* vocabulary = nullptr;
    /// The option that narrowed() made this one from, or null.
    const Option* narrowedFrom = nullptr;
    /// The list of racers has an entry for each choice of an algorithm's first option, unless this is set.
    bool isMinor = false;

    /// This option with all its choices and its usual default.
    const Option& whole() const { return narrowedFrom ? *narrowedFrom : *this; }
    bool offers(std::string_view value) const;
};

/// A Choice option for an algorithm that takes only some of its values, and has a default of its own.
/// `whole` must outlive the result.
Option narrowed(const Option& whole, const std::vector<std::string>& values, std::string defaultValue);

/// The valid values of an algorithm's options. Any other option reads as its default.
class OptionValues {
public:
    const std::string& text(const Option& option) const;
    double number(const Option& option) const;
    /// Returns a Choice as an enumeration, which must be in the order of the whole option's choices.
    template <class Enumeration>
    Enumeration choice(const Option& option) const
    {
        const std::vector<Choice>& all = option.whole().choices;
        return static_cast<Enumeration>(std::ranges::find(all, text(option), &Choice::value) - all.begin());
    }
    void set(const Option& option, std::string value) { m_values[option.name] = std::move(value); }

private:
    Settings m_values;
};

/// Reads Settings against their options, and records the full set-up in its standard spelling.
/// Whatever is wrong is thrown as a UserError that names the option.
class SettingsReader {
public:
    SettingsReader(const std::vector<Option>& options, Settings given);

    bool has(std::string_view name) const { return m_given.contains(name); }
    /// Returns an option's text. The caller must record() it in its standard spelling, which the other
    /// readers do themselves.
    std::string text(std::string_view name) const;
    std::uint64_t integer(std::string_view name, std::uint64_t lowest, std::uint64_t highest);
    double decimal(std::string_view name, double lowest, double highest);
    bool flag(std::string_view name);
    /// Reads an algorithm's options, each by its declared kind and range.
    OptionValues values(const std::vector<Option>& declared);

    /// Reads a Choice as an enumeration, which must be in the order of the option's choices.
    template <class Enumeration>
    Enumeration choice(std::string_view name)
    {
        return static_cast<Enumeration>(choiceIndex(option(name)));
    }

    /// Changes the value that an option has when none is given.
    void suggest(std::string_view name, const std::string& value) { m_given.emplace(name, value); }
    void record(std::string_view name, std::string value)
    {
        m_recorded[std::string(name)] = std::move(value);
    }
    const Settings& recorded() const { return m_recorded; }

private:
    const Option& option(std::string_view name) const;
    std::size_t choiceIndex(const Option& declared);

    const std::vector<Option>& m_options;
    Settings m_given;
    Settings m_recorded;
};

} // namespace puzzlescope
