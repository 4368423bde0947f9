#pragma once

#include "core/code/program.h"

namespace puzzlescope {

struct CodeLanguage {
    /// The language's name, as the command line and the code panel's choices spell it.
    std::string_view name;
    std::string_view title;
    std::string_view suffix;
    /// What starts a comment.
    std::string_view comment;
    /// The keywords that the listings use, with spaces between them.
    std::string_view keywords;
};

std::span<const CodeLanguage> codeLanguages();
/// Returns null for a name that is no programming language, such as "pseudocode".
const CodeLanguage* findCodeLanguage(std::string_view name);

struct Listing {
    struct Line {
        /// How many levels the line is indented by.
        int indent = 0;
        std::string text;
        /// The tags of the lines of pseudocode that this line stands for, if any. A breakpoint takes the
        /// first.
        std::vector<int> tags;
    };

    /// The complete source, ready to run.
    std::string wholeProgram;
    /// The lines of the algorithm itself, which the panel shows.
    std::vector<Line> lines;
};

/// Fills in a language's template. The program must have no `unavailableReason`. It is safe on any thread.
Listing makeListing(const Puzzle& puzzle, const Program& program, const CodeLanguage& language);

} // namespace puzzlescope
