#include "ui/knight/starts_panel.h"

#include "core/knight/moment.h"
#include "ui/kit/wording.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QToolTip>
#include <QVBoxLayout>

namespace puzzlescope::ui {
namespace {

/// Solved is a disc, out of budget a dash, and failed a cross.
void paintOutcome(QPainter& painter, const QRectF& cell, Outcome outcome, const Theme& theme)
{
    const QColor colour = outcome == Outcome::Solved  ? theme.success
                          : outcome == Outcome::Limit ? theme.muted
                                                      : theme.danger;
    const double size = cell.width();
    painter.fillRect(cell.toRect(), mixed(theme.surface, colour, size < 12 ? 0.8 : 0.16));
    if (size < 12)
        return;
    if (outcome == Outcome::Solved)
        fillCircle(painter, cell.center(), size * 0.22, colour);
    else if (outcome == Outcome::Limit)
        painter.fillRect(QRectF(cell.center() - QPointF(size * 0.18, 1), QSizeF(size * 0.36, 2)), colour);
    else
        drawCross(painter, cell.center(), size * 0.17, QPen(colour, 2));
}

} // namespace

StartsPanel::StartsPanel(CurrentRun& run, Setups& setups)
    : Panel(run), m_setups(setups), m_budget(new QComboBox)
{
    m_budget->setAccessibleName(tr("Budget of steps"));
    for (qulonglong steps = 1000; steps <= 1'000'000'000; steps *= 10)
        m_budget->addItem(tr("Within %1 steps").arg(groupedDigits(steps)), steps);
    m_budget->setCurrentIndex(3);
    connect(m_budget, &QComboBox::currentIndexChanged, this, &StartsPanel::refresh);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_budget);
    layout->addStretch();
}

BoardGeometry StartsPanel::geometry() const
{
    return {QRectF(rect()).adjusted(4, m_budget->height() + 6, -4, -fontMetrics().height() - 8),
            dynamic_cast<const knight::KnightMoment&>(moment()).setup->size};
}

void StartsPanel::refresh()
{
    Settings settings = timeline().problem()->settings();
    settings.erase("start");
    settings.erase("time-limit");
    settings["max-steps"] = m_budget->currentData().toString().toStdString();
    if (settings != m_surveyed) {
        m_surveyed = std::move(settings);
        m_results.clear();
        m_job.cancel();
        m_running = false;
        update();
    }
    if (moment().place == Place())
        update();
    if (!m_running)
        survey();
}

void StartsPanel::survey()
{
    m_running = true;
    const int squares = geometry().size().cells();
    const auto first = static_cast<int>(m_results.size());
    if (squares > mostSquares || first == squares)
        return;
    m_job.start([this, &puzzle = m_setups.puzzle(), settings = m_surveyed, first,
                 squares](BackgroundJob::Worker& worker) mutable {
        for (int square = first; square < squares; ++square) {
            settings["start"] = std::to_string(square + 1);
            const Result result = puzzle.makeProblem(settings)->solve(worker);
            worker.post([this, outcome = result.outcome, stats = result.stats] {
                m_results.push_back({.outcome = outcome, .stats = stats});
                update();
            });
        }
    });
}

void StartsPanel::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
    m_running = false;
}

void StartsPanel::paint(QPainter& painter, const Theme& theme)
{
    const BoardGeometry board = geometry();
    if (board.size().cells() > mostSquares)
        return drawNote(
            painter, rect(),
            tr("This map is made for boards of up to %1 squares.").arg(groupedDigits(mostSquares)), theme);
    board.forEachVisible(0, [&](knight::Square square) {
        const QRectF cell = board.rectOf(square).adjusted(0, 0, -1, -1);
        if (static_cast<std::size_t>(square) < m_results.size())
            paintOutcome(painter, cell, m_results[square].outcome, theme);
        else
            painter.fillRect(cell.toRect(), theme.window);
    });
    painter.setPen(QPen(theme.accentInk, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board.rectOf(dynamic_cast<const knight::KnightMoment&>(moment()).setup->start)
                         .adjusted(0, 0, -1, -1));

    const QFontMetrics metrics = fontMetrics();
    QRectF key(4, height() - metrics.height(), metrics.height(), metrics.height());
    const auto count = [this](Outcome outcome) {
        return std::ranges::count(m_results, outcome, &Result::outcome);
    };
    const QList<std::pair<Outcome, QString>> keys{
        {Outcome::Solved, tr("tour: %1").arg(count(Outcome::Solved))},
        {Outcome::Stuck, tr("none: %1").arg(count(Outcome::Stuck) + count(Outcome::Unsolvable))},
        {Outcome::Limit, tr("unsure: %1").arg(count(Outcome::Limit))}};
    for (const auto& [outcome, text] : keys) {
        paintOutcome(painter, key, outcome, theme);
        painter.setPen(theme.muted);
        painter.drawText(QPointF(key.right() + 4, key.top() + metrics.ascent()), text);
        key.translate(key.width() + metrics.horizontalAdvance(text) + 14, 0);
    }
}

bool StartsPanel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Panel::event(event);
    const auto* const help = static_cast<QHelpEvent*>(event);
    const auto square = geometry().squareAt(help->pos());
    if (square && static_cast<std::size_t>(*square) < m_results.size()) {
        const Result& result = m_results[*square];
        const Message text =
            result.outcome == Outcome::Solved  ? countedMessage("Starts", "A tour after %1 step(s)")
            : result.outcome == Outcome::Limit ? countedMessage("Starts", "Still searching after %1 step(s)")
                                               : countedMessage("Starts", "Fails after %1 step(s)");
        QToolTip::showText(help->globalPos(), translated(text.arg(result.stats.steps)), this);
    }
    return true;
}

void StartsPanel::mousePressEvent(QMouseEvent* event)
{
    if (const auto square = geometry().squareAt(event->position());
        square && geometry().size().cells() <= mostSquares && m_setups.admitsPointer())
        m_setups.edit({{"start", std::to_string(*square + 1)}});
}

} // namespace puzzlescope::ui
