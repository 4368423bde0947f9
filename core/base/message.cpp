#include "core/base/message.h"

#include "core/base/text.h"

namespace puzzlescope {

Message::Message(const char* context, const char* pattern, bool counted)
    : m_context(context), m_pattern(pattern), m_counted(counted)
{
}

Message Message::with(Argument argument) const
{
    Message extended = *this;
    extended.m_arguments.push_back(std::move(argument));
    return extended;
}

Message Message::arg(std::string_view text) const
{
    return with({std::nullopt, std::string(text), {}});
}

Message Message::arg(const Message& nested) const
{
    return with({std::nullopt, {}, {nested}});
}

std::optional<std::uint64_t> Message::count() const
{
    return m_counted && !m_arguments.empty() ? m_arguments.front().number : std::nullopt;
}

std::string Message::worded(const Wording& wording) const
{
    std::string form = wording.pattern(*this);
    if (const auto number = count())
        form = replaced(form, "(s)", *number == 1 ? "" : "s");
    std::string text;
    expandPattern(
        form, [&](std::string_view run) { text += run; },
        [&](std::size_t index) {
            if (index >= m_arguments.size())
                return;
            const Argument& argument = m_arguments[index];
            if (argument.number)
                text += wording.number(*argument.number);
            else
                text += argument.nested.empty() ? argument.text : argument.nested.front().worded(wording);
        });
    return text;
}

std::string Message::english() const
{
    return worded({[](const Message& fact) { return std::string(fact.pattern()); },
                   [](std::uint64_t number) { return std::to_string(number); }});
}

Message message(const char* context, const char* pattern)
{
    return {context, pattern, false};
}

Message countedMessage(const char* context, const char* pattern)
{
    return {context, pattern, true};
}

Message verbatim(std::string_view text)
{
    return Message("", "%1", false).arg(text);
}

Message quantity(std::uint64_t number)
{
    return Message("", "%1", false).arg(number);
}

Message sentences(const Message& first, const Message& second)
{
    if (first.empty() || second.empty())
        return first.empty() ? second : first;
    return Message("", "%1 %2", false).arg(first).arg(second);
}

UserError::UserError(Message cause, std::string option)
    : m_cause(std::move(cause)), m_option(std::move(option)), m_english(m_cause.english())
{
}

} // namespace puzzlescope
