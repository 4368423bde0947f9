#pragma once

#include "ui/views/panel.h"
#include "ui/views/puzzle_ui.h"
#include "ui/views/setup_form.h"
#include "ui/views/stage.h"

// Declared here for any folder to use, and filled in by ui/registry.cpp, above the puzzles.
namespace puzzlescope::ui {

const PuzzleUi& findPuzzleUi(const Puzzle& puzzle);
/// Returns the shared panels and the puzzle's own.
std::vector<PanelEntry> panelsOf(const Puzzle& puzzle);
/// Returns the names of the panels that a run can be shown with: those of its outline, and then the tools.
std::vector<std::string> panelNames(const Puzzle& puzzle, const Outline& outline);
/// Returns a panel's entry. The puzzle must have a panel of that name.
PanelEntry findPanel(const Puzzle& puzzle, std::string_view name);

} // namespace puzzlescope::ui
