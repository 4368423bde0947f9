#include "core/grading/homework/class_marks.h"

#include "core/base/file_names.h"
#include "core/base/text.h"
#include "core/formats/hand_in.h"
#include "core/grading/students/file_owners.h"

#include <QFileInfo>

namespace puzzlescope {
namespace {

using ClassFile = ClassMarks::File;

class ClassMarker {
public:
    ClassMarker(const Assignment& assignment, const MarkingOptions& options, ProgressMonitor& monitor)
        : m_assignment(assignment), m_options(options), m_monitor(monitor), m_finder(assignment.students()),
          m_filesOf(assignment.sheets.size())
    {
    }

    ClassMarks mark(const QStringList& paths)
    {
        for (OwnedFile& file : findOwners(paths, m_finder, m_monitor)) {
            const QFileInfo found(file.found.path);
            const auto isThisFile = [&](const QString& own) {
                return QFileInfo(own).fileName() == found.fileName() && QFileInfo(own) == found;
            };
            if (std::ranges::none_of(m_options.ownFiles, isThisFile))
                findOwnerOf(std::move(file));
        }
        static const Message activity = message("Class", "Marking the class");
        for (std::size_t student = 0; student < m_filesOf.size(); ++student) {
            FixedProgress progress(m_monitor, {student, m_filesOf.size(), &activity});
            progress.poll({});
            m_marks.students.push_back(markFiles(student, progress));
            lookAmongStrays(student, progress);
            m_marks.digests.push_back(digestOf(student));
            applyScore(m_marks.students.back(), m_marks.digests.back());
        }
        m_marks.assignment = m_assignment;
        m_marks.decisions = m_options.decisions;
        return std::move(m_marks);
    }

private:
    /// Finds who is named on the first line, as in a file that Puzzlescope handed in.
    Ownership signatureIn(const QString& text) const
    {
        constexpr qsizetype longestLine = 200;
        const QString line = text.trimmed().left(longestLine).section(u'\n', 0, 0);
        const StudentFinder::Mentions mentions = m_finder.search(line);
        Ownership signer = mentions.byName.empty() ? Ownership() : ownerMentioned(mentions, m_finder);
        // Hand in writes the name of the student's own files, which no namesake shares. A namesake could
        // still have typed the same line.
        if (const std::string typed = line.trimmed().toStdString();
            signer.certainty == Ownership::Certainty::Doubtful && typed.starts_with(handInLabel)) {
            if (const auto student = studentWithStem(typed.substr(handInLabel.size())))
                signer = {{*student}, Ownership::Certainty::Likely};
        }
        return signer;
    }

    std::optional<std::size_t> studentWithStem(const std::string& stem) const
    {
        for (std::size_t student = 0; student < m_filesOf.size(); ++student) {
            if (m_finder[student].stem == stem)
                return student;
        }
        return std::nullopt;
    }

    /// Settles whose a file is: by the lecturer's decision, by its path, or by its first line.
    void findOwnerOf(OwnedFile owned)
    {
        using enum Ownership::Certainty;
        ClassFile file{owned.found, shownPath(owned.name), fileDigest(owned.found, m_monitor)};
        file.words = owned.words;
        Ownership& ownership = owned.ownership;
        if (ownership.certainty == Doubtful && !owned.isFromSite && owned.found.path != u"-") {
            const Ownership signer = signatureIn(readAnswerText(file.found, m_options.htmlToText).text);
            if (ownership.students.empty() ||
                (!signer.students.empty() && std::ranges::includes(ownership.students, signer.students)))
                ownership = signer;
        }
        const Decisions::OfFile* decision = nullptr;
        for (const Decisions::OfFile& stored : m_options.decisions.files) {
            if (stored.name == file.name && (!decision || decision->digest != file.digest))
                decision = &stored;
        }
        const auto decided = decision ? studentWithStem(decision->student) : std::nullopt;
        if (decision && decision->digest == file.digest && (decided || decision->student.empty())) {
            file.isDecided = true;
            file.exercise = decision->exercise;
            ownership = decided ? Ownership{{*decided}, Sure} : Ownership();
        } else if (decision && decision->digest != file.digest) {
            file.cause =
                message("Class", "%1 has changed since you decided on it.").arg(shownPath(file.found.path));
            ownership.certainty = Doubtful;
            if (decided)
                ownership.students.insert(*decided);
        }
        file.students.assign(ownership.students.begin(), ownership.students.end());
        file.state = ownership.certainty != Doubtful ? ClassFile::State::Owned
                     : file.isDecided                ? ClassFile::State::SetAside
                                                     : ClassFile::State::Stray;
        if (file.state == ClassFile::State::Stray && file.cause.empty())
            file.cause = whyStray(file);
        // A file that names nobody is tried on many students' sheets, so only a few short ones are kept for
        // that.
        constexpr std::size_t maxUnclaimed = 20;
        constexpr qsizetype longestUnclaimed = 1 << 14;
        if (file.state == ClassFile::State::Stray && file.students.empty() && !owned.isFromSite &&
            m_unclaimed.size() < maxUnclaimed) {
            if (AnswerText stray = readAnswerText(file.found, m_options.htmlToText);
                stray.obstacle.empty() && stray.text.size() <= longestUnclaimed)
                m_unclaimed.push_back(std::move(stray));
        }
        file.mayBeNamesakes = ownership.certainty == Likely;
        for (const std::size_t student : file.students)
            m_filesOf[student].push_back(m_marks.files.size());
        m_marks.files.push_back(std::move(file));
    }

    Message whyStray(const ClassFile& file) const
    {
        std::vector<std::string> names;
        names.reserve(file.students.size());
        for (const std::size_t student : file.students)
            names.push_back(m_finder[student].stem);
        const Message cause =
            names.empty() ? message("Class", "%1 fits nobody on the roster.")
            : names.size() == 1
                ? message("Class", "%1 may be from %2, but its name or id differs from the roster's.")
                : message("Class", "%1 fits more than one student: %2.");
        return cause.arg(shownPath(file.found.path)).arg(joined(names, "; "));
    }

    StudentMarks markFiles(std::size_t student, ProgressMonitor& monitor) const
    {
        std::vector<AnswerText> texts;
        QString unconfirmed;
        for (const std::size_t index : m_filesOf[student]) {
            const ClassFile& file = m_marks.files[index];
            if (file.state == ClassFile::State::Stray) {
                texts.push_back({file.found.path, {}, message("Class", "It is not settled whose this is.")});
                continue;
            }
            AnswerText& text = texts.emplace_back(readAnswerText(file.found, m_options.htmlToText));
            text.words = file.words;
            text.exercise = file.exercise;
            const Ownership signer = file.isDecided ? Ownership() : signatureIn(text.text);
            if (signer.certainty == Ownership::Certainty::Sure && !signer.students.contains(student))
                text.obstacle = message("Class", "Its first line names another student.");
            if (file.mayBeNamesakes)
                unconfirmed = file.found.path;
        }
        StudentMarks marks =
            markStudent(m_assignment, m_assignment.sheets[student], texts, m_options.isStrict, monitor);
        // Each student has exercises of their own, so one right answer shows that the work is theirs.
        if (!unconfirmed.isEmpty() && marks.score() == 0U)
            marks.lookAt(unconfirmed, message("Class", "No answer is right, and only its name ties it to "
                                                       "this student, so it may be a namesake's."));
        return marks;
    }

    /// Withholds a score that lacks an answer, if a file of nobody's has that answer.
    void lookAmongStrays(std::size_t student, ProgressMonitor& monitor)
    {
        StudentMarks& marks = m_marks.students[student];
        if (!marks.score() ||
            std::ranges::all_of(marks.answers, [](const auto& answer) { return answer.has_value(); }))
            return;
        for (const AnswerText& stray : m_unclaimed) {
            const StudentMarks tried =
                markStudent(m_assignment, m_assignment.sheets[student], {stray}, m_options.isStrict, monitor);
            for (std::size_t index = 0; index < marks.answers.size(); ++index) {
                if (!marks.answers[index] && tried.answers[index] && passes(tried.answers[index]->verdict))
                    marks.lookAt(
                        stray.path,
                        message("Class", "This stray file answers their exercise %1.").arg(index + 1));
            }
        }
    }

    std::string digestOf(std::size_t student) const
    {
        std::vector<std::string> parts;
        for (const std::size_t index : m_filesOf[student])
            parts.push_back(m_marks.files[index].digest);
        std::ranges::sort(parts);
        for (const Exercise& exercise : m_assignment.sheets[student].exercises) {
            for (const auto& [name, value] : exercise.setup)
                parts.insert(parts.end(), {name, value});
        }
        return textDigest(joined(parts, "\n"));
    }

    void applyScore(StudentMarks& marks, const std::string& digest) const
    {
        const auto stored = m_options.decisions.scores.find(marks.student.stem);
        if (stored == m_options.decisions.scores.end())
            return;
        const Step score = stored->second.score;
        if (stored->second.digest != digest || score > marks.answers.size())
            return marks.lookAt(
                {},
                message("Class", "A score of %1 was set, but the files or the exercises have changed since.")
                    .arg(score));
        marks.status = StudentMarks::Status::Marked;
        marks.scoreSet = score;
        marks.note = sentences(message("Class", "The lecturer set this score."), marks.note);
    }

    const Assignment& m_assignment;
    const MarkingOptions& m_options;
    ProgressMonitor& m_monitor;
    StudentFinder m_finder;
    ClassMarks m_marks;
    /// The texts of strays that name nobody.
    std::vector<AnswerText> m_unclaimed;
    /// For each student, the indices of the files that are or may be theirs.
    std::vector<std::vector<std::size_t>> m_filesOf;
};

} // namespace

std::size_t ClassMarks::strayCount() const
{
    return static_cast<std::size_t>(std::ranges::count(files, File::State::Stray, &File::state));
}

void MarkingOptions::loadFor(const QString& assignmentPath)
{
    decisions = readDecisions(decisionsPath(assignmentPath));
    ownFiles << assignmentPath << decisionsPath(assignmentPath);
}

ClassMarks markClass(const Assignment& assignment, const QStringList& paths, const MarkingOptions& options,
                     ProgressMonitor& monitor)
{
    return ClassMarker(assignment, options, monitor).mark(paths);
}

} // namespace puzzlescope
