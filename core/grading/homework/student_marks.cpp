#include "core/grading/homework/student_marks.h"

#include "core/base/file_names.h"
#include "core/formats/exercise_list.h"
#include "core/grading/homework/answer_sections.h"
#include "core/grading/homework/exercise_marks.h"
#include "core/grading/students/student_finder.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace puzzlescope {
namespace {

/// Whether a text reaches an exercise's goal. Nobody does so by chance, so this shows which exercise it
/// answers.
bool fitsExercise(const Report& report)
{
    return passes(report.verdict) || report.verdict == Verdict::TooLong;
}

bool isBlankText(const QString& text)
{
    return QStringView(text).trimmed().isEmpty();
}

class SheetMarker {
public:
    SheetMarker(const Assignment& assignment, const Assignment::Sheet& sheet, bool isStrict,
                ProgressMonitor& monitor)
        : m_assignment(assignment), m_sheet(sheet), m_count(sheet.exercises.size()), m_isStrict(isStrict),
          m_monitor(monitor), m_finder({sheet.student}), m_marks{sheet.student}
    {
        m_marks.answers.resize(m_count);
    }

    void take(const AnswerText& answer)
    {
        m_path = answer.path;
        if (answer.isProgram) {
            m_ifAnyMissing.push_back(
                {m_path,
                 message("Class",
                         "Some answers are missing, and this is a program. Puzzlescope does not run it.")});
        } else if (!answer.obstacle.empty()) {
            m_marks.lookAt(m_path, answer.obstacle);
        } else if (isBlankText(answer.text)) {
            m_blankFile = m_path;
        } else if (answer.exercise && *answer.exercise < m_count) {
            const DividedAnswer divided = dividedAtHeadings(answer.text, m_count);
            const bool hasOneHeading =
                divided.sections.size() == 1 && isBlankText(withoutTitle(divided.preamble));
            keep(*answer.exercise, mark(*answer.exercise, hasOneHeading ? divided.sections[0].text
                                                                        : withoutTitle(answer.text)));
        } else if (!isExerciseListOf(m_assignment, m_sheet, answer.text.toStdString())) {
            // The sheet's own list of set-ups may come back with the answers, and is passed over.
            placeAnswers(withoutTitle(answer.text), exerciseInName(answer.words, m_count));
        }
    }

    StudentMarks finish()
    {
        auto& answers = m_marks.answers;
        const auto isOpen = [](const std::optional<Report>& answer) { return !answer; };
        // A text that fits no exercise scores nothing whichever it was meant for.
        if (m_unplaced.size() == 1 && std::ranges::count_if(answers, isOpen) == 1) {
            const auto index =
                static_cast<std::size_t>(std::ranges::find_if(answers, isOpen) - answers.begin());
            m_path = m_unplaced[0].path;
            keep(index, mark(index, m_unplaced[0].text));
            m_unplaced.clear();
        }
        for (const AnswerText& unplaced : m_unplaced)
            m_marks.lookAt(unplaced.path, message("Class", "It is not clear which exercise this answers."));
        for (std::size_t index = 0; index < m_count; ++index) {
            if (answers[index] && mayHoldMore(index, *answers[index]))
                m_ifAnyMissing.push_back(
                    {answers[index]->file,
                     message("Class", "This file may also hold the answers that are missing.")});
        }
        if (std::ranges::any_of(answers, isOpen)) {
            for (const auto& [path, cause] : m_ifAnyMissing)
                m_marks.lookAt(path, cause);
        }
        if (m_marks.status == StudentMarks::Status::Missing && !std::ranges::all_of(answers, isOpen))
            m_marks.status = StudentMarks::Status::Marked;
        if (m_marks.status == StudentMarks::Status::Missing && !m_blankFile.isEmpty())
            m_marks.lookAt(m_blankFile, message("Class", "It holds no answer."));
        for (const auto& [index, note] : m_notes)
            m_marks.note = sentences(m_marks.note, note);
        return std::move(m_marks);
    }

private:
    Report mark(std::size_t index, const QString& text) const
    {
        Report report;
        try {
            report = markExercise(m_assignment, m_sheet.exercises[index], text, m_isStrict, m_monitor);
        } catch (const UserError& error) {
            report.reason = error.cause();
        }
        report.file = m_path;
        return report;
    }

    /// Whether an answer follows something else, or is wrong and long enough to be two run together.
    bool mayHoldMore(std::size_t index, const Report& report) const
    {
        const Step expected =
            m_assignment.expansions > 0 ? m_assignment.expansions : m_sheet.exercises[index].answer.size();
        const Step toAdd = m_assignment.expansions > 0 ? expected : expected - m_sheet.exercises[index].given;
        return report.followsOtherRun || (report.verdict != Verdict::Unreadable && !fitsExercise(report) &&
                                          report.length > expected + toAdd / 2);
    }

    /// Empties the first lines while they hold nothing but the student's name and ids, dates, and a title
    /// such as "Homework 3".
    QString withoutTitle(QString text) const
    {
        constexpr qsizetype maxLines = 10;
        qsizetype start = 0;
        for (qsizetype count = 0; count < maxLines && start < text.size(); ++count, ++start) {
            const qsizetype end = text.indexOf(u'\n', start);
            const QString line = text.mid(start, end < 0 ? -1 : end - start);
            if (!isBlankText(line) && !isTitle(line))
                break;
            text.remove(start, line.size());
        }
        return text;
    }

    bool isTitle(const QString& line) const
    {
        constexpr qsizetype longestTitle = 200;
        static const QRegularExpression title(
            R"(\b(homework|hw|week|lab|assignment|sheet|worksheet|tarea) *#?\d+\b)",
            QRegularExpression::CaseInsensitiveOption);
        if (line.size() > longestTitle)
            return false;
        const QString rest = withoutDates(line).remove(title);
        const StudentFinder::Mentions mentions = m_finder.search(rest);
        return (rest != line || !mentions.byName.empty() || !mentions.byId.empty()) &&
               std::ranges::all_of(mentions.rest, isCourseWord);
    }

    void keep(std::size_t index, Report report)
    {
        std::optional<Report>& kept = m_marks.answers[index];
        if (report.verdict == Verdict::Unreadable)
            m_marks.lookAt(m_path, message("Class", "Exercise %1: %2").arg(index + 1).arg(report.reason));
        else if (kept && kept->verdict != Verdict::Unreadable &&
                 passes(kept->verdict) != passes(report.verdict))
            m_marks.lookAt(
                m_path,
                message("Class", "Exercise %1 has two answers, and only one is right.").arg(index + 1));
        if (const Message note = exerciseNote(index, report); !note.empty())
            m_notes.emplace(std::pair(index, note.english()), note);
        if (!kept || !passes(kept->verdict))
            kept = std::move(report);
    }

    /// The exercises that the text fits, other than `except`.
    std::vector<std::size_t> fitting(const QString& text, std::optional<std::size_t> except = {}) const
    {
        std::vector<std::size_t> indices;
        for (std::size_t index = 0; index < m_count; ++index) {
            if (index != except && fitsExercise(mark(index, text)))
                indices.push_back(index);
        }
        return indices;
    }

    /// Keeps a text as the answer to the exercise that the student gave it for.
    void keepAsLabelled(std::size_t index, const QString& text)
    {
        if (index >= m_count)
            return m_marks.lookAt(
                m_path, message("Class", "It has a heading for an exercise that is not on the sheet."));
        Report report = mark(index, text);
        if (const auto others = fitsExercise(report) ? std::vector<std::size_t>() : fitting(text, index);
            !others.empty())
            m_marks.lookAt(m_path, message("Class", "What is given for exercise %1 answers exercise %2.")
                                       .arg(index + 1)
                                       .arg(others[0] + 1));
        keep(index, std::move(report));
    }

    void keepDivided(const DividedAnswer& divided)
    {
        for (const auto& [index, text] : divided.sections) {
            if (isBlankText(text))
                m_blankFile = m_path;
            else
                keepAsLabelled(index, text);
        }
        if (isBlankText(divided.preamble))
            return;
        // A title may have a number or two that read as moves.
        constexpr Step fewestMoves = 3;
        const std::size_t first = divided.sections[0].exercise;
        const Report report = mark(0, divided.preamble);
        if (fitsExercise(report) || (report.verdict != Verdict::Unreadable && report.length >= fewestMoves)) {
            if (first == 1 && fitting(divided.preamble, 0).empty())
                keep(0, report);
            else
                m_marks.lookAt(m_path, message("Class", "There are moves before its first heading."));
        } else if (!report.holdsNoWork || first > 0) {
            m_ifAnyMissing.push_back(
                {m_path, message("Class", "What comes before its first heading may be an answer.")});
        }
    }

    /// Divides a text that has no headings at its numbers, lines or paragraphs, if some part then fits the
    /// exercise in its place. Returns whether it has kept the parts.
    bool keepIfDivisible(const QString& text, bool isNamedForOne)
    {
        const auto fitsPlace = [&](const AnswerSection& section) {
            return fitsExercise(mark(section.exercise, section.text));
        };
        const auto fitsOrIsProse = [&](const AnswerSection& section) {
            return fitsPlace(section) || mark(section.exercise, section.text).holdsNoWork;
        };
        for (const auto divide : {dividedAtNumbers, dividedIntoLines, dividedIntoParagraphs}) {
            const DividedAnswer divided = divide(text, m_count);
            if (std::ranges::none_of(divided.sections, fitsPlace))
                continue;
            const bool isInDoubt = !std::ranges::all_of(divided.sections, fitsPlace);
            // The other parts may be remarks on one answer, or the rest of one that passes the goal and goes
            // on.
            if (isInDoubt && std::ranges::all_of(divided.sections, fitsOrIsProse) && !fitting(text).empty()) {
                m_ifAnyMissing.push_back(
                    {m_path, message("Class", "This file may also hold the answers that are missing.")});
                return false;
            }
            if (isInDoubt && (isNamedForOne || mark(0, text).verdict == Verdict::Incomplete))
                m_marks.lookAt(m_path, message("Class", "It could be one answer or several."));
            keepDivided(divided);
            return true;
        }
        return false;
    }

    void placeAnswers(const QString& text, std::optional<ExerciseInName> named)
    {
        if (const DividedAnswer divided = dividedAtHeadings(text, m_count); !divided.sections.empty())
            return keepDivided(divided);
        if (const DividedAnswer logs = dividedIntoLogs(text); !logs.sections.empty()) {
            for (const auto& [index, log] : logs.sections)
                placeWhole(log, logs.sections.size() == m_count ? std::optional(ExerciseInName{index, false})
                                                                : std::nullopt);
            return;
        }
        if (m_count == 1 || !keepIfDivisible(text, named && named->isExplicit))
            placeWhole(text, named);
    }

    void placeWhole(const QString& text, std::optional<ExerciseInName> named)
    {
        if (named && named->isExplicit)
            return keepAsLabelled(named->exercise, text);
        const std::size_t likeliest = named ? named->exercise : 0;
        Report report = mark(likeliest, text);
        if (report.holdsNoWork)
            return m_ifAnyMissing.push_back(
                {m_path, message("Class", "No answer could be read in it, and some are missing.")});
        if (named && fitsExercise(report))
            return keep(likeliest, std::move(report));
        std::vector<std::size_t> fits = fitting(text, likeliest);
        if (fitsExercise(report))
            fits.push_back(likeliest);
        if (fits.size() > 1)
            m_marks.lookAt(m_path, message("Class", "It is not clear which exercise this answers."));
        else if (fits.size() == 1 && fits[0] != likeliest)
            keep(fits[0], mark(fits[0], text));
        else if (fits.size() == 1 || named || m_count == 1)
            keep(likeliest, std::move(report));
        else
            m_unplaced.push_back({m_path, text});
    }

    const Assignment& m_assignment;
    const Assignment::Sheet& m_sheet;
    std::size_t m_count;
    bool m_isStrict;
    ProgressMonitor& m_monitor;
    StudentFinder m_finder;
    StudentMarks m_marks;
    /// The path of the file that is being marked.
    QString m_path;
    /// The path of a file that is empty, or has a heading with nothing under it.
    QString m_blankFile;
    /// The texts that solve no exercise, and do not say which they are for.
    std::vector<AnswerText> m_unplaced;
    /// Doubts that matter only if some exercise has no answer.
    std::vector<StudentMarks::Doubt> m_ifAnyMissing;
    /// The notes are keyed by their exercise and their wording, so that two copies of an answer make one
    /// note.
    std::map<std::pair<std::size_t, std::string>, Message> m_notes;
};

} // namespace

Step StudentMarks::rightAnswers() const
{
    return static_cast<Step>(
        std::ranges::count_if(answers, [](const auto& answer) { return answer && passes(answer->verdict); }));
}

std::optional<Step> StudentMarks::score() const
{
    return status == Status::Marked ? std::optional(scoreSet.value_or(rightAnswers())) : std::nullopt;
}

void StudentMarks::lookAt(const QString& path, const Message& cause)
{
    constexpr std::size_t maxInNote = 8;
    status = Status::Look;
    if (std::ranges::any_of(doubts, [&](const Doubt& doubt) {
            return doubt.path == path && doubt.cause.english() == cause.english();
        }))
        return;
    doubts.push_back({path, cause});
    if (doubts.size() <= maxInNote)
        note = sentences(
            note, path.isEmpty()
                      ? cause
                      : message("Race", "%1: %2").arg(shownPath(QFileInfo(path).fileName())).arg(cause));
}

StudentMarks markStudent(const Assignment& assignment, const Assignment::Sheet& sheet,
                         const std::vector<AnswerText>& texts, bool isStrict, ProgressMonitor& monitor)
{
    SheetMarker marker(assignment, sheet, isStrict, monitor);
    for (const AnswerText& text : texts)
        marker.take(text);
    return marker.finish();
}

} // namespace puzzlescope
