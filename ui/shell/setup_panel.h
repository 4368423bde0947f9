#pragma once

#include "ui/shell/setup_form.h"

class QLabel;
class QPushButton;
class QToolButton;

namespace puzzlescope::ui {

class ChoiceField;

/// The column beside the stage: a puzzle's form, its algorithm, the view, and the rarer options.
class SetupPanel : public SetupForm {
    Q_OBJECT

public:
    /// Takes `puzzleForm`.
    SetupPanel(Workbench& workbench, SetupForm* puzzleForm);

    void display(const Settings& settings) override;

private:
    QPushButton* makeViewButton(const QString& text, const QString& tip, View view);
    void addOptions();
    void showMistake();

    SetupForm* m_puzzleForm;
    QLabel* m_mistake;
    ChoiceField* m_algorithm;
    QLabel* m_summary;
    QPushButton* m_search = nullptr;
    QPushButton* m_answer = nullptr;
    QWidget* m_algorithmRow = nullptr;
    SetupForm* m_racers = nullptr;
    QWidget* m_viewRow = nullptr;
    QWidget* m_replayRow = nullptr;
    SetupForm* m_options;
};

} // namespace puzzlescope::ui
