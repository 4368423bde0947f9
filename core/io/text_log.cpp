#include "core/io/log_writers.h"

namespace puzzlescope {
namespace {

/// A phrase cut up once, rather than for each of millions of lines.
class Phrase {
public:
    explicit Phrase(std::string_view pattern) : m_pattern(pattern)
    {
        expandPattern(
            pattern, [this](std::string_view text) { m_texts.push_back(text); },
            [this](std::size_t cell) { m_cells.push_back(cell); });
    }

    bool is(const Message& phrase) const { return phrase.pattern().data() == m_pattern.data(); }

    void write(std::span<const Cell> cells, TextBuffer& out) const
    {
        for (std::size_t i = 0; i < m_cells.size(); ++i) {
            out << m_texts[i];
            if (const Cell& cell = cells[m_cells[i]]; cell.kind == Cell::Kind::Integer)
                out << cell.integer;
            else
                out << cell.text;
        }
        out << m_texts.back();
    }

private:
    std::string_view m_pattern;
    std::vector<std::string_view> m_texts;
    std::vector<std::size_t> m_cells;
};

} // namespace

void writeNumberedLines(const LogSource& source, TextBuffer& out)
{
    std::vector<Phrase> phrases;
    source.list([&](const Entry& entry) {
        auto phrase =
            std::ranges::find_if(phrases, [&](const Phrase& known) { return known.is(entry.phrase); });
        if (phrase == phrases.end())
            phrase = phrases.emplace(phrases.end(), entry.phrase.pattern());
        out << entry.number << ". ";
        phrase->write(entry.cells, out);
        out << '\n';
    });
}

void writeTextLog(const LogSource& source, TextBuffer& out)
{
    const Result& result = source.result;
    if (source.options.continues)
        out << '\n';
    out << "# puzzlescope-log " << logVersion << "\n# setup: " << source.commandLine()
        << "\n# algorithm: " << source.algorithm() << "\n# outcome: " << source.outcome();
    if (result.outcome == Outcome::Solved) {
        out << "\n# length: " << result.moveCount << "\n# optimal: " << (result.optimal ? "true" : "false")
            << '\n';
    } else {
        out << "\n# reason: " << source.problem.explain(result).english() << '\n';
    }
    for (const Variable& stat : source.stats()) {
        if (!stat.value.empty())
            out << "# " << stat.name << ": " << stat.value << '\n';
    }
    out << "# lists: " << (source.isSummary() ? "nothing" : source.isTrace() ? "steps" : "moves");
    if (source.isPartial())
        out << ", " << source.options.range.count << " from " << source.options.range.first;
    out << '\n';
    writeNumberedLines(source, out);
}

} // namespace puzzlescope
