#pragma once

#include <QAction>
#include <QPointer>
#include <functional>

class QMenu;

namespace puzzlescope::ui {

struct MenuCommand {
    /// The titles of the menus that lead to it, from the outermost.
    QStringList path;
    QPointer<QAction> action;
};

/// Adds a submenu that `fill` fills afresh each time that it opens. If it is left empty, it says so.
void addListMenu(QMenu& parent, const char* name, const QString& title,
                 const std::function<void(QMenu&)>& fill);

/// Every entry of a menu and of its submenus. Menus that fill themselves when they open are filled first.
QList<MenuCommand> commandsOf(QMenu& menu);

} // namespace puzzlescope::ui
