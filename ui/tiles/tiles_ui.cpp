#include "ui/registry.h"
#include "ui/tiles/tables_dialog.h"
#include "ui/tiles/tiles_form.h"
#include "ui/tiles/tiles_handling.h"
#include "ui/tiles/tiles_stage.h"

namespace puzzlescope::ui {

PuzzleUi tilesUi()
{
    return {"tiles",
            make<TilesStage>,
            make<TilesForm>,
            {},
            paintTilesThumbnail,
            {{TablesDialog::tr("&Pattern databases…"),
              [](Workbench& workbench, QWidget* parent) { return new TablesDialog(workbench, parent); }}},
            &tilesHandling()};
}

} // namespace puzzlescope::ui
