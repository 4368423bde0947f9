#include "core/check/log_scanner.h"

#include "core/base/text.h"
#include "core/io/text_input.h"

namespace puzzlescope {
namespace {

constexpr std::size_t longestPart = 1 << 15;

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

/// Where to cut a line that is too long, so that no move is split.
std::size_t cutPoint(std::string_view text)
{
    for (const std::string_view ends : {")]", ",;", " \t"}) {
        if (const auto at = text.find_last_of(ends); at != std::string_view::npos && at > text.size() / 2)
            return at + 1;
    }
    const auto letter = std::find_if(text.rbegin(), text.rend() - 1, isLetter);
    return letter == text.rend() - 1 ? text.size() : static_cast<std::size_t>(text.rend() - letter - 1);
}

/// One pass over a log.
class LogPass {
public:
    LogPass(const LogHeader& header, const std::vector<std::string>& columns,
            const std::function<bool(const LogLine&)>& take)
        : m_header(header), m_take(take), m_skip(header.offset)
    {
        for (const std::string& name : columns) {
            if (const auto found = std::ranges::find(header.columns, name); found != header.columns.end())
                m_columns.push_back(static_cast<std::size_t>(found - header.columns.begin()));
        }
        m_remarks.announcesMoves = header.puzzle || header.layout == LogHeader::Layout::Json;
    }

    bool feed(std::string_view block)
    {
        const std::string_view skipped = block.substr(0, m_skip);
        m_number += static_cast<std::uint64_t>(std::ranges::count(skipped, '\n'));
        m_skip -= skipped.size();
        block.remove_prefix(skipped.size());
        const std::size_t fresh = m_pending.size();
        m_pending += m_header.layout == LogHeader::Layout::Json ? withinList(block) : block;
        std::transform(m_pending.begin() + static_cast<std::ptrdiff_t>(fresh), m_pending.end(),
                       m_pending.begin() + static_cast<std::ptrdiff_t>(fresh),
                       [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; });

        std::string_view rest = m_pending;
        while (!m_remarks.holdsMoreLogs) {
            const std::size_t end = rest.substr(0, longestPart).find('\n');
            if (end == std::string_view::npos && rest.size() < longestPart)
                break;
            const bool whole = end != std::string_view::npos;
            const std::size_t length = whole ? end : cutPoint(rest.substr(0, longestPart));
            takePart(rest.substr(0, length), whole);
            rest.remove_prefix(whole ? length + 1 : length);
        }
        m_pending.erase(0, m_pending.size() - rest.size());
        return !m_remarks.holdsMoreLogs && !m_listEnded;
    }

    LogScanner::Remarks finish()
    {
        if (!m_remarks.holdsMoreLogs)
            takePart(m_pending, true);
        m_remarks.holdsMoreLogs = m_remarks.holdsMoreLogs || m_jsonFollows;
        return m_remarks;
    }

private:
    std::string_view withinList(std::string_view block)
    {
        for (std::size_t at = 0; at < block.size(); ++at) {
            m_depth += block[at] == '[' ? 1 : block[at] == ']' ? -1 : 0;
            if (m_depth == 0) {
                m_listEnded = true;
                m_jsonFollows = block.find("puzzlescope-log", at) != std::string_view::npos;
                return block.substr(0, at + 1);
            }
        }
        return block;
    }

    void takePart(std::string_view text, bool endsLine)
    {
        const bool startsLine = std::exchange(m_atLineStart, endsLine);
        if (startsLine)
            m_ignoresLine = false;
        if (text.find('\x1B') != std::string_view::npos)
            text = withoutColours(text);
        if (!m_ignoresLine) {
            if (m_header.layout == LogHeader::Layout::Table)
                text = fromColumns(text);
            else if (m_header.layout == LogHeader::Layout::Lines)
                text = startsLine ? withoutLabel(withoutComment(text)) : withoutComment(text);
            m_line.text = text;
            m_line.isPart = !startsLine || !endsLine;
            tokenize(m_line);
            try {
                m_remarks.passedOver += m_line.tokens.empty() || m_take(m_line) ? 0 : 1;
            } catch (const UserError& error) {
                throw UserError(message("Check", "Line %1: %2").arg(m_number).arg(error.cause()));
            }
        }
        m_number += endsLine ? 1 : 0;
    }

    std::string_view fromColumns(std::string_view row)
    {
        const std::vector<std::string> fields = csvFields(row, m_header.delimiter);
        const auto setup =
            static_cast<std::size_t>(std::ranges::find(m_header.columns, "setup") - m_header.columns.begin());
        if (m_header.puzzle && setup < fields.size() && fields[setup].find("--") != std::string::npos &&
            ++m_logs > 1) {
            m_remarks.holdsMoreLogs = true;
            return {};
        }
        m_joined.clear();
        for (const std::size_t column : m_columns)
            m_joined.append(column < fields.size() ? fields[column] : "").append(" ");
        return m_joined;
    }

    /// Programs that colour their output leave codes such as ESC [32m in a file.
    std::string_view withoutColours(std::string_view text)
    {
        m_uncoloured.clear();
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text.substr(at, 2) == "\x1B[")
                at = std::min(text.find_first_not_of("0123456789;", at + 2), text.size());
            else
                m_uncoloured += text[at];
        }
        return m_uncoloured;
    }

    std::string_view withoutComment(std::string_view text)
    {
        // "Move #3" is no comment.
        std::size_t at = text.find('#');
        if (at > 0 && at + 1 < text.size() && at != std::string_view::npos && isDigit(text[at + 1]))
            at = text.find('#', at + 1);
        if (at == 0 && text.starts_with("# puzzlescope-log") && ++m_logs > 1)
            m_remarks.holdsMoreLogs = true;
        m_ignoresLine = at != std::string_view::npos;
        return trimmed(text.substr(0, at));
    }

    std::string_view withoutLabel(std::string_view text)
    {
        const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
        if (digits > 0 && digits + 1 < text.size() && (text[digits] == '.' || text[digits] == ')') &&
            !isDigit(text[digits + 1]))
            text.remove_prefix(digits + 1);
        // The steps that come before a transcript.
        if (digits > 0 && m_header.content == LogHeader::Content::Moves && !m_header.puzzle &&
            isStepLine(trimmed(text)))
            return {};
        const std::size_t end = std::min(text.find(':'), text.find('='));
        if (end == std::string_view::npos || text.substr(end, 2) == "=>" || text.substr(end, 2) == "==")
            return text;

        const std::string_view label = trimmed(text.substr(0, end));
        const std::string_view rest = trimmed(text.substr(end + 1));
        if (!label.empty() && (isDigit(label.back()) || label.starts_with("counter")))
            return mentions(label, {"disk", "disc", "tile"}) ? text : rest;
        const bool namesMoves =
            mentions(label, {"path", "move", "solution", "sequence", "tour", "step", "action", "answer",
                             "route", "direction"}) &&
            !mentions(label, {"cost", "length", "number", "total", "count", "depth", "time"});
        // "Moves: 7" is a count, and not tile 7.
        if (namesMoves && !parseWhole(rest)) {
            m_remarks.announcesMoves = true;
            return rest;
        }
        // With its input redirected, a program prints its first move straight after a prompt.
        if (rest.starts_with("move ") || (mentions(label, {"state", "board"}) && rest.size() > 3))
            return rest;
        m_remarks.passedOver += rest.empty() ? 0 : 1;
        m_ignoresLine = true;
        return {};
    }

    static bool isStepLine(std::string_view text)
    {
        return std::ranges::any_of(
                   std::array{"push ", "pop ", "expand ", "cut off ", "goal ", "visit ", "splice in "},
                   [&](std::string_view word) { return text.starts_with(word); }) &&
               (text.ends_with(')') || text[0] == 'v' || text[0] == 's');
    }

    const LogHeader& m_header;
    const std::function<bool(const LogLine&)>& m_take;
    std::vector<std::size_t> m_columns;
    std::size_t m_skip;
    std::string m_pending;
    std::string m_joined;
    std::string m_uncoloured;
    LogLine m_line;
    std::uint64_t m_number = 1;
    std::int64_t m_depth = 0;
    int m_logs = 0;
    bool m_atLineStart = true;
    bool m_ignoresLine = false;
    bool m_listEnded = false;
    bool m_jsonFollows = false;
    LogScanner::Remarks m_remarks;
};

} // namespace

LogScanner::LogScanner(TextSource source)
    : m_source(std::move(source)), m_head(m_source.head()), m_header(readLogHeader(m_head))
{
    m_head = lowercase(m_head);
}

LogScanner::Remarks LogScanner::scan(const std::vector<std::string>& columns,
                                     const std::function<bool(const LogLine&)>& take, Control& control) const
{
    switch (m_header.content) {
    case LogHeader::Content::Steps:
        throw UserError(
            message("Check", "This log lists the steps of a search, not the moves of an answer."));
    case LogHeader::Content::Part:
        throw UserError(message("Check", "This log leaves out its first moves."));
    case LogHeader::Content::Nothing:
        throw UserError(message("Check", "This log has no list of moves."));
    case LogHeader::Content::Moves:
        break;
    }
    LogPass pass(m_header, columns, take);
    m_source.read([&](std::string_view block) { return pass.feed(block); }, control);
    return pass.finish();
}

void requireProse(const LogLine& line, const Token& stray)
{
    // Moves with a slip in them must not be passed over as a remark, so a remark is mostly words, and does
    // not begin as a move.
    const auto isLongWord = [](const Token& token) { return token.isWord() && token.text.size() >= 3; };
    const bool opensWithStray =
        isLongWord(stray) && &stray == &*std::ranges::find_if(line.tokens, [](const Token& token) {
            return token.isWord() || token.isNumber();
        });
    const bool hasContent = std::ranges::any_of(
        line.tokens, [](const Token& token) { return token.isWord() || token.isNumber(); });
    const auto longWords = static_cast<std::size_t>(std::ranges::count_if(line.tokens, isLongWord));
    const bool opensAsMove = line.tokens[0].isOneOf({"move", "slide", "jump"});
    const bool isWordy = opensWithStray || (longWords >= 1 && line.tokens.size() <= 2) ||
                         (longWords >= 2 && line.tokens.size() < 20);
    if (hasContent && (line.isPart || opensAsMove || !isWordy))
        throw UserError(
            message("Check", "\"%1\" is no part of a move.").arg(excerpt(decodeText(stray.text))));
}

} // namespace puzzlescope
