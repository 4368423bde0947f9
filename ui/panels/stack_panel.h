#pragma once

#include "ui/panels/panel.h"

namespace puzzlescope::ui {

class RowList;

/// The call stack or the search's stack, with its top first.
class StackPanel : public Panel {
    Q_OBJECT

public:
    explicit StackPanel(Workbench& workbench);

protected:
    void refresh() override;

private:
    RowList* m_list;
};

} // namespace puzzlescope::ui
