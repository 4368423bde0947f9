#pragma once

#include "core/base/folders.h"
#include "core/base/progress_monitor.h"

#include <map>

namespace puzzlescope {

/// What the lecturer has settled in marking a class. Each decision has a digest of what they saw, and holds
/// only while that is unchanged. docs/marking.md describes the file.
struct Decisions {
    struct OfFile {
        /// The file's path within the download.
        std::string name;
        std::string digest;
        /// The stem of the student whose it is. Empty if the file is set aside.
        std::string student;
        /// The exercise that all of it answers, counted from 0.
        std::optional<std::size_t> exercise;
    };

    struct OfScore {
        Step score = 0;
        /// A digest of the student's exercises and files when the score was set.
        std::string digest;
    };

    /// One name may have several, since files in different downloads may share it.
    std::vector<OfFile> files;
    /// The scores that the marker has set, by the stem of each student's file names.
    std::map<std::string, OfScore> scores;
};

/// Beside the assignment: "assignment-decisions.json" for "assignment.json".
QString decisionsPath(const QString& assignmentPath);
/// None if there is no such file. Throws UserError.
Decisions readDecisions(const QString& path);
std::string decisionsText(const Decisions& decisions);

/// SHA-256, in hexadecimal. A file that can't be read has that of no bytes.
std::string fileDigest(const FoundFile& file, ProgressMonitor& monitor);
std::string textDigest(std::string_view text);

} // namespace puzzlescope
