#pragma once

#include "ui/shell/card.h"
#include "ui/shell/run_actions.h"

class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QSlider;
class QToolButton;

namespace puzzlescope::ui {

/// The timeline, the step's number, the playback buttons, the jump to an event, and the speed.
class Transport : public Card {
    Q_OBJECT

public:
    Transport(Workbench& workbench, RunActions& actions);

signals:
    void remarked(const QString& text);

private:
    QLayout* makePositionRow(RunActions& actions);
    QWidget* makeEventJump(RunActions& actions);
    QLayout* makeButtons(const RunActions& actions);
    QWidget* makeSpeed();
    void goToTypedStep();
    void showPosition();
    void showEvents();
    void showSpeed();

    Workbench& m_workbench;
    QLabel* m_unit = nullptr;
    QLineEdit* m_step = nullptr;
    QLabel* m_total = nullptr;
    QWidget* m_eventJump = nullptr;
    QComboBox* m_events = nullptr;
    QSlider* m_speed = nullptr;
    QLabel* m_speedText = nullptr;
};

QToolButton* actionButton(QAction* action, int iconSize);

} // namespace puzzlescope::ui
