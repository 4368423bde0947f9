#pragma once

#include "ui/panels/panel.h"
#include "ui/shell/setup_form.h"
#include "ui/shell/stage.h"
#include "ui/teach/handling.h"

class QDialog;

namespace puzzlescope::ui {

/// Draws a position of a frontier, given in the coding of the moment's puzzle.
using PaintThumbnail = void (*)(QPainter& painter, const QRectF& area, const Moment& moment,
                                const std::vector<std::uint16_t>& cells, const Theme& theme);

/// A dialog in the Tools menu.
struct Tool {
    QString title;
    std::function<QDialog*(Workbench&, QWidget* parent)> make;
};

/// The parts of the window that belong to one puzzle.
struct PuzzleUi {
    std::string_view puzzle;
    std::function<Stage*(Workbench&)> makeStage;
    std::function<SetupForm*(Workbench&)> makeForm;
    std::vector<PanelEntry> panels;
    /// Null if none of its algorithms has a frontier.
    PaintThumbnail paintThumbnail = nullptr;
    std::vector<Tool> tools;
    /// Its painter, and its way of being played by hand.
    const Handling* handling = nullptr;
};

const PuzzleUi& findPuzzleUi(const Puzzle& puzzle);
/// Among the puzzle's own panels and the shared ones.
PanelEntry findPanel(const Puzzle& puzzle, std::string_view name);

// Each is defined in its puzzle's folder.
#define PUZZLE(name) PuzzleUi name##Ui();
#include "core/puzzles.def"
#undef PUZZLE

} // namespace puzzlescope::ui
