#include "ui/knight/starts_panel.h"

#include "core/knight/moment.h"
#include "ui/kit/wording.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QVBoxLayout>

namespace puzzlescope::ui {
namespace {

/// Paints a disc for a tour, a dash for a search that ran out of steps, and a cross for one that failed.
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
        painter.fillRect(QRectF(cell.center() - QPointF(size * 0.18, std::max(1.0, size * 0.03)),
                                QSizeF(size * 0.36, std::max(2.0, size * 0.06))),
                         colour);
    else
        drawCross(painter, cell.center(), size * 0.17, QPen(colour, std::max(2.0, size * 0.06)));
}

/// The set-up with the budget, and without the start.
Settings mapSettings(const Problem& problem, const Settings& choices)
{
    Settings settings = problem.settings();
    settings.erase("start");
    settings.erase("time-limit");
    settings["max-steps"] = choices.contains("budget") ? choices.at("budget") : "1000000";
    return settings;
}

Result tryStart(const Puzzle& puzzle, Settings settings, int square, ProgressMonitor& monitor)
{
    settings["start"] = std::to_string(square + 1);
    try {
        const Result result = puzzle.makeProblem(settings)->solve(monitor);
        return {.outcome = result.outcome, .stats = result.stats};
    } catch (const UserError& error) {
        // The user's own rule has no value somewhere on the way.
        return {.outcome = Outcome::Stuck, .reason = error.cause()};
    }
}

/// The legend is beside the map where there is room, and otherwise beneath it.
bool hasLegendBeside(const PanelView& view)
{
    return view.area.width() > view.area.height() + view.textSize() * 4;
}

BoardGeometry startsGeometry(const PanelView& view)
{
    const double textSize = view.textSize();
    const double title = textSize * 1.7;
    return {hasLegendBeside(view) ? view.area.adjusted(4, title, -textSize * 9.5, -4)
                                  : view.area.adjusted(4, title, -4, -textSize * 3.2),
            knight::setupOf(view.problem)->size};
}

void paintStarts(QPainter& painter, const PanelView& view, const std::vector<Result>& results)
{
    const Theme& theme = view.theme;
    const BoardGeometry board = startsGeometry(view);
    if (board.size().cells() > StartsPanel::maxSquares)
        return drawNote(painter, view.area,
                        StartsPanel::tr("This map is made for boards of up to %1 squares.")
                            .arg(groupedDigits(StartsPanel::maxSquares)),
                        theme);
    board.forEachVisible(0, [&](knight::Square square) {
        const QRectF cell = board.rectOf(square).adjusted(0, 0, -1, -1);
        if (static_cast<std::size_t>(square) < results.size())
            paintOutcome(painter, cell, results[square].outcome, theme);
        else
            painter.fillRect(cell.toRect(), theme.window);
    });
    const double textSize = view.textSize();
    drawFittedText(painter, {view.area.topLeft(), QSizeF(view.area.width(), textSize * 1.5)}, Qt::AlignCenter,
                   translated(message("Starts", "%1, from each start").arg(view.problem.algorithm().title)),
                   textSize, theme.text);
    setTextSize(painter, textSize);
    painter.setPen(QPen(theme.accentInk, textSize / 6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board.rectOf(knight::setupOf(view.problem)->start).adjusted(0, 0, -1, -1));

    const auto count = [&](Outcome outcome) {
        return std::ranges::count(results, outcome, &Result::outcome);
    };
    const QList<std::pair<Outcome, QString>> keys{
        {Outcome::Solved, StartsPanel::tr("tour: %1").arg(count(Outcome::Solved))},
        {Outcome::Stuck, StartsPanel::tr("none: %1").arg(count(Outcome::Stuck) + count(Outcome::Unsolvable))},
        {Outcome::Limit, StartsPanel::tr("unsure: %1").arg(count(Outcome::Limit))}};
    Flow flow(hasLegendBeside(view) ? QRectF(QPointF(board.home().right() + textSize, board.home().top()),
                                             QSizeF(textSize * 8.5, 0))
                                    : view.area.adjusted(4, view.area.height() - textSize * 3, 0, 0),
              textSize * 1.5);
    for (const auto& [outcome, label] : keys) {
        const QRectF entry = flow.place(textSize * 2.4 + painter.fontMetrics().horizontalAdvance(label));
        paintOutcome(painter,
                     squareAround({entry.left() + textSize * 0.6, entry.center().y()}, textSize * 1.2),
                     outcome, theme);
        painter.setPen(theme.muted);
        painter.drawText(entry.adjusted(textSize * 1.5, 0, 0, 0), Qt::AlignVCenter, label);
    }
}

} // namespace

PaintPanel gatherStarts(const Problem& problem, Track& /*track*/, const Settings& choices,
                        ProgressMonitor& monitor)
{
    std::vector<Result> results;
    const int squares = knight::setupOf(problem)->size.cells();
    for (int square = 0; square < squares && squares <= StartsPanel::maxSquares; ++square)
        results.push_back(tryStart(problem.puzzle(), mapSettings(problem, choices), square, monitor));
    return [results](QPainter& painter, const PanelView& view) { paintStarts(painter, view, results); };
}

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

Settings StartsPanel::choices() const
{
    return {{"budget", m_budget->currentData().toString().toStdString()}};
}

bool StartsPanel::isBusy() const
{
    const int squares = geometry().size().cells();
    return squares <= maxSquares && std::ssize(m_results) < squares;
}

PanelView StartsPanel::view() const
{
    PanelView map = Panel::view();
    map.area.setTop(m_budget->height() + 2);
    return map;
}

BoardGeometry StartsPanel::geometry() const
{
    return startsGeometry(view());
}

void StartsPanel::refresh()
{
    Settings settings = mapSettings(*timeline().problem(), choices());
    if (settings != m_mapSettings) {
        m_mapSettings = std::move(settings);
        m_results.clear();
        m_job.cancel();
        m_running = false;
        update();
    }
    if (moment().place == Place())
        update();
    if (!m_running)
        tryRemainingStarts();
}

void StartsPanel::tryRemainingStarts()
{
    m_running = true;
    const int squares = geometry().size().cells();
    const auto first = static_cast<int>(m_results.size());
    if (squares > maxSquares || first == squares)
        return;
    m_job.start([this, &puzzle = m_setups.puzzle(), settings = m_mapSettings, first,
                 squares](BackgroundJob::Worker& worker) {
        for (int square = first; square < squares; ++square) {
            worker.post([this, result = tryStart(puzzle, settings, square, worker)] {
                m_results.push_back(result);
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

void StartsPanel::paint(QPainter& painter, const PanelView& view)
{
    paintStarts(painter, view, m_results);
}

QString StartsPanel::tipAt(QPointF point) const
{
    const auto square = geometry().squareAt(point);
    if (!square || *square >= std::ssize(m_results))
        return {};
    const Result& result = m_results[*square];
    const Message outcome =
        result.outcome == Outcome::Solved  ? countedMessage("Starts", "A tour after %1 step(s)")
        : result.outcome == Outcome::Limit ? countedMessage("Starts", "Still searching after %1 step(s)")
                                           : countedMessage("Starts", "Fails after %1 step(s)");
    return translated(result.reason.empty() ? outcome.arg(result.stats.steps) : result.reason);
}

void StartsPanel::mousePressEvent(QMouseEvent* event)
{
    if (const auto square = geometry().squareAt(event->position());
        square && geometry().size().cells() <= maxSquares && m_setups.admitsPointer())
        m_setups.edit({{"start", std::to_string(*square + 1)}});
}

} // namespace puzzlescope::ui
