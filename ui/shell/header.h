#pragma once

#include "ui/shell/workbench.h"

#include <QWidget>

class QTabBar;

namespace puzzlescope::ui {

/// In the order of Mode.
QStringList modeTitles();

/// The tabs that choose the puzzle and the mode.
class Header : public QWidget {
    Q_OBJECT

public:
    explicit Header(Workbench& workbench);

private:
    QTabBar* addTabs(const char* name, const QString& accessibleName, const QStringList& titles);
};

} // namespace puzzlescope::ui
