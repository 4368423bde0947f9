#pragma once

#include "ui/shell/drawing.h"
#include "ui/shell/workbench.h"

#include <QWidget>

namespace puzzlescope::ui {

/// Shows the playback's frames. Each puzzle's stage adds its painter, and its way of being set up by mouse.
/// A stage exists only while its puzzle and mode are the current ones.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Workbench& workbench);

    QSize minimumSizeHint() const override { return {280, 200}; }

protected:
    Workbench& workbench() const { return m_workbench; }
    const Frame& frame() const { return m_workbench.playback().frame(); }
    QRectF area() const;

    virtual void paintFrame(QPainter& painter, const Theme& theme) = 0;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void describePosition();

    Workbench& m_workbench;
    bool m_reachedByKey = false;
};

} // namespace puzzlescope::ui
