#pragma once

#include "ui/modes/mode.h"

#include <QWidget>

class QTabBar;

namespace puzzlescope::ui {

/// The tabs that choose the puzzle and the mode.
class Header : public QWidget {
    Q_OBJECT

public:
    Header(Session& session, const Modes& modes);

private:
    QTabBar* addTabs(const char* name, const QString& accessibleName, const QStringList& titles);
};

} // namespace puzzlescope::ui
