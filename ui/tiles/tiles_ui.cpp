#include "ui/tiles/tables_dialog.h"
#include "ui/tiles/tiles_display.h"
#include "ui/tiles/tiles_form.h"
#include "ui/tiles/tiles_stage.h"
#include "ui/views/registry.h"

namespace puzzlescope::ui {

PuzzleUi tilesUi()
{
    return {"tiles",
            make<TilesStage, Stage>,
            makeForm<TilesForm>,
            {},
            paintTilesThumbnail,
            {{TablesDialog::tr("&Pattern databases…"),
              [](const Setups& setups, QWidget* parent) { return new TablesDialog(setups, parent); }}},
            &tilesDisplay()};
}

} // namespace puzzlescope::ui
