#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// The move's number in binary, one bit a disk, with the bit that turned on tied to its disk.
class CounterPanel : public Panel {
    Q_OBJECT

public:
    using Panel::Panel;

protected:
    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace puzzlescope::ui
