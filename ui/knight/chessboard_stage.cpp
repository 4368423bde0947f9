#include "ui/knight/chessboard_stage.h"

#include "ui/knight/chessboard_painter.h"

namespace puzzlescope::ui {

ChessboardStage::ChessboardStage(CurrentRun& run, Setups& setups)
    : Stage(run), m_setups(setups), m_view(*this, [this] { return geometry().home(); })
{
    setAccessibleName(tr("Chessboard"));
    setCursor(Qt::PointingHandCursor);
    connect(&run.timeline(), &Timeline::loaded, this, &ChessboardStage::fitBoard);
    connect(&m_view, &PanZoom::clicked, this, [this](QPointF position) {
        if (const auto square = geometry().squareAt(position); square && m_setups.admitsPointer())
            m_setups.edit(
                {{"start", knight::squareName(boardSize(), *square, knight::SquareNames::Algebraic)}});
    });
    fitBoard();
}

GridSize ChessboardStage::boardSize() const
{
    return dynamic_cast<const knight::KnightMoment&>(*run().timeline().moment()).setup->size;
}

BoardGeometry ChessboardStage::geometry() const
{
    return chessboardGeometry(area(), boardSize(), Theme::current(), m_view.window());
}

void ChessboardStage::fitBoard()
{
    if (std::exchange(m_fittedSize, boardSize()) == boardSize())
        return;
    const double deepest = std::max(m_fittedSize.columns, m_fittedSize.rows) / 8.0;
    m_view.setDeepestZoom(deepest, deepest);
    m_view.reset();
    setToolTip(deepest > 1 ? tr("Click a square to start there. The wheel zooms, dragging pans, and a right "
                                "click shows the whole board.")
                           : tr("Click a square to start there."));
}

void ChessboardStage::paintFrame(QPainter& painter, const Theme& theme)
{
    paintChessboard(painter, geometry(), frame(), theme);
}

} // namespace puzzlescope::ui
