#include "ui/registry.h"
#include "ui/tiles/tiles_form.h"
#include "ui/tiles/tiles_stage.h"

namespace puzzlescope::ui {

PuzzleUi tilesUi()
{
    return {"tiles", make<TilesStage>, make<TilesForm>, {}, paintTilesThumbnail};
}

} // namespace puzzlescope::ui
