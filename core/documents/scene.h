#pragma once

#include "core/run/replay.h"

// A moment to come back to, as a small JSON file. docs/formats.md describes it.
namespace puzzlescope {

inline constexpr int sceneVersion = 1;

/// What the user does with a run.
inline constexpr std::array<std::string_view, 4> sceneModes{"watch", "play", "predict", "race"};

/// Notes by step.
using Bookmarks = std::map<Step, std::string>;

struct Scene {
    ProblemPtr problem;
    /// If set, the run is of these moves, and `problem` is its original.
    ReplayPtr replay;
    View view = View::Search;
    Place place;
    Bookmarks bookmarks;
    std::string mode = "watch";
    /// The moves made in Play, if any. `place` counts these when that is the mode.
    ReplayPtr played;
    /// Empty for the puzzle's usual race.
    std::vector<std::string> racers;
    /// A scene with a title is a lesson.
    std::string title;
    /// The panel to bring forward, or "none".
    std::string panel;
    Breakpoints breakpoints;
    /// The set-up's other modes and views that have notes or breakpoints. They have none of these themselves.
    std::vector<Scene> otherRuns;
};

/// A scene for each run that it says something of: its own first, then the others, then its moves in Play.
std::vector<Scene> runsOf(Scene scene);

bool looksLikeScene(std::string_view head);
/// Both throw UserError. Nothing is written that can't be read back.
Scene readScene(std::string_view text, Control& control);
std::string sceneText(const Scene& scene, Control& control);

} // namespace puzzlescope
