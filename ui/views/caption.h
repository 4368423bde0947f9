#pragma once

#include "ui/kit/theme.h"
#include "ui/state/current_run.h"

#include <QWidget>

namespace puzzlescope::ui {

/// The narration and the live counts under the stage. Its text grows with the window, and its height
/// never depends on the text, so that the stage holds still.
class Caption : public QWidget {
    Q_OBJECT

public:
    explicit Caption(const CurrentRun& run);

    void setTextScale(double scale);
    /// Under a panel, which needs the height, the caption is smaller and has its counts on one line.
    void setCompact(bool compact);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double textSize() const;
    Message narration() const;

    const CurrentRun& m_run;
    double m_scale = 1;
    bool m_isCompact = false;
};

/// A caption's height, in sizes of its text.
inline constexpr double captionLines = 5.2;
void paintCaption(QPainter& painter, const QRectF& area, const Message& narration,
                  const std::vector<Count>& counts, const Theme& theme);

} // namespace puzzlescope::ui
