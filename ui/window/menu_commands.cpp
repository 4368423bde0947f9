#include "ui/window/menu_commands.h"

#include <QCoreApplication>
#include <QMenu>

namespace puzzlescope::ui {

void addListMenu(QMenu& parent, const char* name, const QString& title,
                 const std::function<void(QMenu&)>& fill)
{
    QMenu* const menu = parent.addMenu(title);
    menu->setObjectName(name);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
        if (menu->isEmpty())
            menu->addAction(QCoreApplication::translate("Menus", "Nothing yet"))->setEnabled(false);
    });
}

QList<MenuCommand> commandsOf(QMenu& menu)
{
    emit menu.aboutToShow();
    QList<MenuCommand> commands;
    for (QAction* action : menu.actions()) {
        if (action->menu())
            commands << commandsOf(*action->menu());
        else if (!action->isSeparator())
            commands.append(MenuCommand{{}, action});
    }
    for (MenuCommand& command : commands)
        command.path.prepend(menu.menuAction()->iconText());
    return commands;
}

} // namespace puzzlescope::ui
