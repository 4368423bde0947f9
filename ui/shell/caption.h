#pragma once

#include "core/run/timeline.h"

#include <QWidget>

namespace puzzlescope::ui {

/// The narration and the live counts under the stage. Its text grows with the window, and its height
/// never depends on the text, so that the stage holds still.
class Caption : public QWidget {
    Q_OBJECT

public:
    explicit Caption(const Timeline& timeline);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double textSize() const;
    void paintCounts(QPainter& painter, const QRectF& area) const;

    const Timeline& m_timeline;
};

} // namespace puzzlescope::ui
