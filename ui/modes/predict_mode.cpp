#include "ui/modes/algorithm_form.h"
#include "ui/modes/mode.h"
#include "ui/modes/play_stage.h"
#include "ui/modes/predict_card.h"

namespace puzzlescope::ui {
namespace {

class PredictMode final : public Mode {
public:
    PredictMode() : Mode(predictMode, Mode::tr("Predict"), Mode::tr("Say what the algorithm does next")) {}
    SetupForm* makeForm(Setups& setups) const override { return new AlgorithmForm(setups); }

    Views makeViews(Session& session, QAction* /*exportAction*/) override
    {
        auto* const card = new PredictCard(session, m_score);
        return {new PlayStage(session.run(), session.setups(), findPuzzleUi(session.run().puzzle()), *card),
                card};
    }

    RunPlan plan(const Scene& scene) const override
    {
        RunPlan plan = Mode::plan(scene);
        // The narration often tells what comes next.
        plan.narration = RunPlan::Narration::VariablesOnly;
        return plan;
    }

private:
    std::vector<Variable> record(Session& /*session*/) const override
    {
        return {{"score", std::to_string(m_score.right)}, {"out_of", std::to_string(m_score.asked)}};
    }

    /// The score is kept here, so that it outlasts a visit to another mode.
    Score m_score;
};

} // namespace

std::unique_ptr<Mode> makePredictMode()
{
    return std::make_unique<PredictMode>();
}

} // namespace puzzlescope::ui
