#pragma once

#include "core/run/replay.h"

// A moment to come back to, as a small JSON file. docs/formats.md describes it.
namespace puzzlescope {

inline constexpr int sceneVersion = 1;

struct Scene {
    ProblemPtr problem;
    /// If set, the run is of these moves, and `problem` is its original.
    ReplayPtr replay;
    View view = View::Search;
    Place place;
    /// Notes by step.
    std::map<Step, std::string> bookmarks;
};

bool looksLikeScene(std::string_view head);
/// Both throw UserError.
Scene readScene(std::string_view text, Control& control);
std::string sceneText(const Scene& scene, Control& control);

} // namespace puzzlescope
