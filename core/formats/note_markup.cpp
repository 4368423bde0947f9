#include "core/formats/note_markup.h"

#include "core/base/text.h"

namespace puzzlescope {
namespace {

constexpr std::string_view markupSigns = "\\*`";

class NoteWriter {
public:
    explicit NoteWriter(bool asHtml) : m_asHtml(asHtml) {}

    std::string write(std::string_view note)
    {
        for (const std::string_view line : split(note, "\n")) {
            if (line.data() != note.data())
                m_out += m_asHtml ? "<br>" : "\n";
            writeMarkup(line, 0);
        }
        return std::move(m_out);
    }

private:
    static bool isEscape(std::string_view text, std::size_t at)
    {
        return text[at] == '\\' && at + 1 < text.size() &&
               markupSigns.find(text[at + 1]) != std::string_view::npos;
    }
    static bool isInWord(char c) { return isLetter(c) || isDigit(c); }

    /// Where the stars that close those at `open` begin, or npos.
    static std::size_t findClosing(std::string_view text, std::size_t open, std::size_t stars)
    {
        // The search is limited, so that a long line of unclosed marks does not take quadratic time.
        constexpr std::size_t longestSpan = 2000;
        const std::size_t first = open + stars;
        if ((open > 0 && (isInWord(text[open - 1]) || text[open - 1] == '*')) || first >= text.size() ||
            text[first] == ' ')
            return std::string_view::npos;
        for (std::size_t at = first + 1; at < std::min(text.size(), first + longestSpan); ++at) {
            if (isEscape(text, at)) {
                ++at;
            } else if (text[at] == '*') {
                const std::size_t end = std::min(text.find_first_not_of('*', at), text.size());
                if (end - at >= stars && text[at - 1] != ' ' && (end == text.size() || !isInWord(text[end])))
                    return end - stars;
                at = end - 1;
            }
        }
        return std::string_view::npos;
    }

    void writeMarkup(std::string_view text, int depth)
    {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const std::size_t stars = text.substr(at, 2) == "**" ? 2 : 1;
            const std::size_t end = text[at] == '`'                ? text.find('`', at + 2)
                                    : text[at] == '*' && depth < 2 ? findClosing(text, at, stars)
                                                                   : std::string_view::npos;
            if (end == std::string_view::npos) {
                at += isEscape(text, at) ? 1 : 0;
                writePlain(text.substr(at, 1));
                continue;
            }
            const std::string_view inside = text.substr(at + stars, end - at - stars);
            const std::string tag = text[at] == '`' ? "code" : stars == 2 ? "b" : "i";
            m_out += m_asHtml ? '<' + tag + '>' : "";
            if (text[at] == '`')
                writePlain(inside);
            else
                writeMarkup(inside, depth + 1);
            m_out += m_asHtml ? "</" + tag + '>' : "";
            at = end + stars - 1;
        }
    }

    void writePlain(std::string_view text)
    {
        m_out += m_asHtml ? replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
                          : std::string(text);
    }

    bool m_asHtml;
    std::string m_out;
};

} // namespace

std::string noteHtml(std::string_view note)
{
    return NoteWriter(true).write(note);
}

std::string plainNote(std::string_view note)
{
    return NoteWriter(false).write(note);
}

std::string literalNote(std::string_view text)
{
    if (plainNote(text) == text)
        return std::string(text);
    return replaced(replaced(replaced(text, "\\", "\\\\"), "*", "\\*"), "`", "\\`");
}

} // namespace puzzlescope
