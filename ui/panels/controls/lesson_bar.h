#pragma once

#include "ui/panels/controls/run_actions.h"
#include "ui/state/session.h"

#include <QWidget>

namespace puzzlescope::ui {

/// A lesson's title and its latest note, above the stage. Playing stops at each note.
/// Its height never depends on the note, so that the stage holds still.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    LessonBar(Session& session, const RunActions& actions);
    void setTextScale(double scale);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeLesson();
    void showNote();
    double textSize() const;

    Session& m_session;
    QString m_heading;
    QString m_note;
    double m_scale = 1;
};

} // namespace puzzlescope::ui
