#include "ui/modes/mode.h"

#include "ui/export/export_dialog.h"

namespace puzzlescope::ui {

RunKey Mode::key(const Scene& scene) const
{
    return RunKey::ofAlgorithm(*scene.problem, scene.problem->searches() ? "steps" : "moves");
}

RunPlan Mode::plan(const Scene& scene) const
{
    auto [problem, view] = shownRun(scene);
    return {.problem = std::move(problem),
            .view = view,
            .ending = usualEnding,
            .showsPanels = m_sceneMode.showsAll,
            .asksQuestions = m_sceneMode.asksQuestions};
}

Ending Mode::usualEnding(const Problem& problem, const Result& result)
{
    if (result.outcome == Outcome::Solved) {
        const bool searched = problem.searches() && result.stats.steps != result.moveCount;
        return {sentences(solvedIn(result, problem.costs()),
                          searched ? countedMessage("Notice", "It took %1 step(s).").arg(result.stats.steps)
                                   : Message())};
    }
    const Message text = result.outcome == Outcome::Unsolvable ? message("Notice", "Unsolvable. %1")
                         : result.outcome == Outcome::Stuck    ? message("Notice", "Stuck. %1")
                                                               : message("Notice", "Limit reached. %1");
    return {text.arg(problem.explain(result)), problem.suggestedFixes(result)};
}

void Mode::exportRun(const ExportRequest& request) const
{
    CurrentRun& run = request.session.run();
    run.playback().pause();
    auto* const dialog = new ExportDialog(run.timeline(), exported(run.timeline()), record(request.session),
                                          request.saver, &request.window);
    QObject::connect(dialog, &SaveDialog::reported, &request.session, &Session::remarked);
    if (request.toClipboard)
        dialog->copyWhenMeasured();
    dialog->open();
}

Modes::Modes()
{
    for (const auto make : {makeWatchMode, makePlayMode, makePredictMode, makeRaceMode})
        m_modes.push_back(make());
}

std::vector<const RunSource*> Modes::sources() const
{
    std::vector<const RunSource*> sources(m_modes.size());
    std::ranges::transform(m_modes, sources.begin(), &std::unique_ptr<Mode>::get);
    return sources;
}

} // namespace puzzlescope::ui
