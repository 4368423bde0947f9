#pragma once

#include "core/run/timeline.h"
#include "ui/shell/theme.h"

#include <QWidget>

namespace puzzlescope::ui {

/// The narration and the live counts under the stage. Its text grows with the window, and its height
/// never depends on the text, so that the stage holds still.
class Caption : public QWidget {
    Q_OBJECT

public:
    explicit Caption(const Timeline& timeline);

    void setTextScale(double scale);
    /// Shows the algorithm's variables instead of the narration, which often tells what comes next.
    void setDiscreet(bool discreet);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double textSize() const;
    Message narration() const;

    const Timeline& m_timeline;
    double m_scale = 1;
    bool m_discreet = false;
};

/// A caption's height, in sizes of its text.
inline constexpr double captionLines = 5.2;
void paintCaption(QPainter& painter, const QRectF& area, const Message& narration,
                  const std::vector<Count>& counts, const Theme& theme);

} // namespace puzzlescope::ui
