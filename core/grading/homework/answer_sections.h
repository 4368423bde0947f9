#pragma once

#include <QStringList>

#include <optional>
#include <vector>

// The ways in which students divide one text among their exercises. Each part comes after enough blank lines
// that a fault in it has the file's own line number.
namespace puzzlescope {

struct AnswerSection {
    /// Counted from 0. It may be past the last exercise.
    std::size_t exercise = 0;
    QString text;
};

/// Together, the preamble and the sections hold all of the text but its headings.
struct DividedAnswer {
    QString preamble;
    /// Empty if the text is not divided in that way.
    std::vector<AnswerSection> sections;
};

/// Divides a text at headings such as "Exercise 2", in any order. `count` is the number of exercises.
DividedAnswer dividedAtHeadings(const QString& text, std::size_t count);
/// Divides a text at bare numbers such as "2.", which must rise and stay within `count`.
DividedAnswer dividedAtNumbers(const QString& text, std::size_t count);
/// These divide a text into lines or into paragraphs, if there is one for each exercise.
DividedAnswer dividedIntoLines(const QString& text, std::size_t count);
DividedAnswer dividedIntoParagraphs(const QString& text, std::size_t count);
/// Divides a text into the logs that Puzzlescope wrote, numbered in turn.
DividedAnswer dividedIntoLogs(const QString& text);

struct ExerciseInName {
    std::size_t exercise = 0;
    /// True for "ex2". A bare number may be the week's, or a second copy's.
    bool isExplicit = false;
};

/// Finds the exercise that a file is for, from the plain words of its name.
std::optional<ExerciseInName> exerciseInName(const QStringList& words, std::size_t count);

} // namespace puzzlescope
