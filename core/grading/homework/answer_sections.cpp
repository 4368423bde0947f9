#include "core/grading/homework/answer_sections.h"

#include <QRegularExpression>

#include <utility>

namespace puzzlescope {
namespace {

constexpr auto byLineInAnyCase =
    QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption;
/// No sheet has this many exercises. The rest of a longer text stays in the last section.
constexpr std::size_t maxSections = 200;

QString exerciseWords()
{
    return QStringLiteral("exercise|problem|puzzle|task|question|ejercicio|exercice|exerc[ií]cio|esercizio|"
                          "aufgabe|opgave|ex|ej|q|第");
}

/// Puts line ends before a part of a text, so that its lines keep their numbers.
QString withLineNumbersKept(QStringView text, QStringView part)
{
    return QString(text.first(part.data() - text.data()).count(u'\n'), u'\n').append(part);
}

/// Divides a text at each match of `heading`, whose first capture is the exercise's number. Before the first
/// section, a number that is no exercise's belongs to a title, such as "Puzzle 15".
DividedAnswer dividedAt(const QString& text, const QRegularExpression& heading, std::size_t count)
{
    DividedAnswer divided;
    qsizetype start = 0;
    const auto closeAt = [&](qsizetype end) {
        (divided.sections.empty() ? divided.preamble : divided.sections.back().text) =
            withLineNumbersKept(text, QStringView(text).sliced(start, end - start));
    };
    for (const auto& match : heading.globalMatch(text)) {
        const std::size_t exercise = match.captured(1).toULongLong() - 1;
        if (divided.sections.empty() && exercise >= count)
            continue;
        closeAt(match.capturedStart());
        start = match.capturedEnd();
        divided.sections.push_back({exercise, {}});
        if (divided.sections.size() == maxSections)
            break;
    }
    closeAt(text.size());
    return divided;
}

/// Gives each part that is not blank to the next exercise. There are no sections unless there are from
/// `fewest` to `most` such parts.
DividedAnswer dividedInTurn(QStringView text, const QRegularExpression& divider, std::size_t fewest,
                            std::size_t most)
{
    QList<QStringView> parts = text.split(divider, Qt::SkipEmptyParts);
    parts.removeIf([](QStringView part) { return part.trimmed().isEmpty(); });
    DividedAnswer divided;
    if (std::cmp_greater_equal(parts.size(), fewest) && std::cmp_less_equal(parts.size(), most)) {
        for (const QStringView part : std::as_const(parts))
            divided.sections.push_back({divided.sections.size(), withLineNumbersKept(text, part)});
    }
    return divided;
}

} // namespace

DividedAnswer dividedAtHeadings(const QString& text, std::size_t count)
{
    static const QRegularExpression heading(
        R"(^[ \t#=*_\[-]*(?:)" + exerciseWords() +
            R"()\.? *#?(\d+)\b(?: (?:of|de) \d+\b)?(?:[ .:)=*_\]]|-(?!\d))*)",
        byLineInAnyCase);
    return dividedAt(text, heading, count);
}

DividedAnswer dividedAtNumbers(const QString& text, std::size_t count)
{
    static const QRegularExpression heading(R"((?|^ *(\d+)[.):](?!\d)|^[#=*-]+ *(\d+) *[#=*-]*$))",
                                            byLineInAnyCase);
    DividedAnswer divided = dividedAt(text, heading, count);
    std::size_t least = 0;
    for (const AnswerSection& section : divided.sections) {
        if (section.exercise < least || section.exercise >= count)
            return {};
        least = section.exercise + 1;
    }
    return divided;
}

DividedAnswer dividedIntoLines(const QString& text, std::size_t count)
{
    static const QRegularExpression divider("\n");
    return dividedInTurn(text, divider, count, count);
}

DividedAnswer dividedIntoParagraphs(const QString& text, std::size_t count)
{
    static const QRegularExpression divider("\n[ \t]*\n");
    return dividedInTurn(text, divider, count, count);
}

DividedAnswer dividedIntoLogs(const QString& text)
{
    static const QRegularExpression divider(R"(^(?=# puzzlescope-log|\{"format"))", byLineInAnyCase);
    return dividedInTurn(text, divider, 2, maxSections);
}

std::optional<ExerciseInName> exerciseInName(const QStringList& words, std::size_t count)
{
    static const QStringList explicitWords = exerciseWords().split(u'|') << "exercicio";
    static const QStringList otherWords{"hw",    "homework", "week",    "lab",    "assignment",
                                        "sheet", "v",        "version", "attempt"};
    std::vector<ExerciseInName> bare;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const std::size_t exercise = words[index].toULongLong() - 1;
        if (exercise >= count || otherWords.contains(words.value(index - 1)))
            continue;
        if (explicitWords.contains(words.value(index - 1)))
            return ExerciseInName{exercise, true};
        bare.push_back({exercise, false});
    }
    return bare.size() == 1 ? std::optional(bare[0]) : std::nullopt;
}

} // namespace puzzlescope
