#include "ui/files/worksheet_dialog.h"

#include "ui/kit/wording.h"
#include "ui/pictures/worksheet.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace puzzlescope::ui {

WorksheetDialog::WorksheetDialog(ProblemPtr problem, FileSaver& saver, QWidget* parent)
    : SaveDialog(tr("Make a worksheet"), saver, parent), m_problem(std::move(problem)),
      m_title(new QLineEdit), m_part(new QComboBox), m_count(new QSpinBox), m_depth(new QSpinBox),
      m_seed(new QSpinBox)
{
    m_count->setRange(1, mostExercises);
    m_count->setValue(6);
    m_depth->setRange(0, deepestExercise);
    m_depth->setSpecialValueText(tr("As suits the puzzle"));
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(1);
    m_title->setPlaceholderText(
        translated(message("Worksheet", "%1: exercises").arg(m_problem->puzzle().title)));
    m_part->addItems({tr("The exercises, then their key"), tr("The exercises alone"), tr("The key alone")});
    addField("title", tr("&Title"), m_title);
    addField("part", tr("&Pages"), m_part);
    addField("count", tr("&Exercises"), m_count);
    addField("depth", tr("&Moves in each"), m_depth);
    addField("seed", tr("&Seed"), m_seed);
    showStatus(tr("They have the size, the rules and the goal of the set-up that is open. The same seed "
                  "gives the same sheet, so its key can be saved at any time."));
}

QString WorksheetDialog::suggestedName() const
{
    return QString::fromStdString(m_problem->puzzle().name +
                                  (m_part->currentIndex() == 2 ? "-key.pdf" : "-worksheet.pdf"));
}

Writing WorksheetDialog::prepare()
{
    const Puzzle& puzzle = m_problem->puzzle();
    ExerciseRequest request{puzzle.only({Option::Group::Setup}, m_problem->settings()),
                            static_cast<std::size_t>(m_count->value()),
                            static_cast<std::uint64_t>(m_seed->value())};
    if (m_depth->value() > 0)
        request.depth = m_depth->value();
    return [&puzzle, request, title = m_title->text().trimmed(),
            part = static_cast<Worksheet::Part>(m_part->currentIndex())](OutputFile& file, Control& control) {
        const Exercises exercises = puzzle.makeExercises(request, control);
        if (exercises.outcome != Outcome::Solved)
            throw UserError(exercises.reason);
        file.write(Worksheet{puzzle, exercises, request.seed, title}.pdf(part, control));
        return Message();
    };
}

} // namespace puzzlescope::ui
