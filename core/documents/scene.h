#pragma once

#include "core/run/replay.h"

// A moment to come back to, as a small JSON file. docs/formats.md describes it.
namespace puzzlescope {

inline constexpr int sceneVersion = 1;

/// What the user does with a run.
enum class Mode { Watch, Play, Predict, Race };

struct Scene {
    ProblemPtr problem;
    /// If set, the run is of these moves, and `problem` is its original.
    ReplayPtr replay;
    View view = View::Search;
    Place place;
    /// Notes by step.
    std::map<Step, std::string> bookmarks;
    Mode mode = Mode::Watch;
    /// The moves made in Play, if any. `place` counts these when that is the mode.
    ReplayPtr played;
    /// Empty for the puzzle's usual race.
    std::vector<std::string> racers;
    /// A scene with a title is a lesson.
    std::string title;
    /// The panel to bring forward, or "none".
    std::string panel;
};

bool looksLikeScene(std::string_view head);
/// Both throw UserError.
Scene readScene(std::string_view text, Control& control);
std::string sceneText(const Scene& scene, Control& control);

} // namespace puzzlescope
