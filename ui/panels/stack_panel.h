#pragma once

#include "ui/views/panel.h"

namespace puzzlescope::ui {

class RowList;

/// The call stack or the search's stack, with its top first.
class StackPanel : public Panel {
    Q_OBJECT

public:
    explicit StackPanel(CurrentRun& run);

protected:
    void refresh() override;

private:
    RowList* m_list;
};

} // namespace puzzlescope::ui
