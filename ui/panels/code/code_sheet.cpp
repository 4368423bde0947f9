#include "ui/panels/code/code_sheet.h"

#include "core/code/listing.h"
#include "ui/kit/wording.h"

namespace puzzlescope::ui {

CodeSheet::CodeSheet(const PanelView& view)
{
    if (view.outline.pseudocode.empty())
        return;
    const Program program = programFor(view.problem, view.choice("form") == "recursive");
    const int currentTag = program.lineTagOf ? program.lineTagOf(view.moment) : view.moment.code.tag;
    const auto add = [&](int indent, const QString& text, const std::vector<int>& tags) {
        if (currentTag >= 0 && std::ranges::count(tags, currentTag) > 0)
            current = static_cast<int>(lines.size());
        lines.push_back({indent, text, tags.empty() ? -1 : tags.front()});
        if (const std::string breakpoint = "break " + std::to_string(lines.back().tag);
            view.choices.contains(breakpoint))
            lines.back().condition = QString::fromStdString(view.choice(breakpoint)).simplified();
    };

    const CodeLanguage* const language = findCodeLanguage(view.choice("language"));
    const bool isReal = language && program.unavailableReason.empty();
    if (const CodeLanguage* const own = findCodeLanguage(view.outline.language)) {
        for (const CodeLine& line : view.outline.pseudocode) {
            add(line.indent, QString::fromStdString(line.text.english()), {line.tag});
            lines.back().number = line.number > 0 ? QString::number(line.number) : QString();
        }
        keywords = QString::fromStdString(std::string(own->keywords)).split(u' ');
    } else if (isReal) {
        for (const Listing::Line& line : makeListing(view.problem.puzzle(), program, *language).lines)
            add(line.indent, QString::fromStdString(line.text), line.tags);
        keywords = QString::fromStdString(std::string(language->keywords)).split(u' ');
    } else {
        for (const CodeLine& line : program.pseudocode.empty() ? view.outline.pseudocode : program.pseudocode)
            add(line.indent, translated(line.text), {line.tag});
        //: The words of the pseudocode that are coloured as keywords, between spaces.
        keywords = translated(message("Code", "if else while for each return succeed fail")).split(u' ');
        if (language)
            note = translated(sentences(message("Code", "This can't be shown in %1.").arg(language->title),
                                        program.unavailableReason));
    }
    for (const Variable& variable : view.moment.code.variables) {
        const QString name = QString::fromStdString(variable.name);
        variables << name + (isReal && keywords.contains(name) ? "_ = " : " = ") +
                         QString::fromStdString(variable.value);
    }
}

std::vector<QColor> CodeSheet::colours(const QString& text, const Theme& theme) const
{
    std::vector<QColor> all(static_cast<std::size_t>(text.size()), theme.text);
    for (qsizetype start = 0, end = 0; start < text.size(); start = ++end) {
        while (end < text.size() && (text[end].isLetterOrNumber() || text[end] == u'_'))
            ++end;
        const QStringView word = QStringView(text).mid(start, end - start);
        const QColor colour = keywords.contains(word)                  ? theme.primary
                              : text[start].isDigit()                  ? theme.success
                              : end < text.size() && text[end] == u'(' ? theme.ramp(1)
                                                                       : theme.text;
        std::fill(all.begin() + start, all.begin() + end, colour);
    }
    return all;
}

int CodeSheet::stoppableLine(int from, int direction) const
{
    for (int line = from; line >= 0 && line < std::ssize(lines); line += direction) {
        if (lines[line].tag >= 0)
            return line;
    }
    return -1;
}

} // namespace puzzlescope::ui
