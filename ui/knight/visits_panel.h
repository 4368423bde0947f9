#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

/// A heat map of how often the search has pushed each square.
class VisitsPanel : public Panel {
    Q_OBJECT

public:
    using Panel::Panel;

protected:
    void paint(QPainter& painter, const Theme& theme) override;
};

} // namespace puzzlescope::ui
