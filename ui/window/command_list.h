#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace puzzlescope::ui {

/// Finds a command by any words of its name, and performs it. It lists all that the menus offer, and the
/// buttons and commands of the forms, panels and cards that are showing.
class CommandList : public QDialog {
    Q_OBJECT

public:
    explicit CommandList(QMainWindow& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        /// The menus or the part of the window that it is in.
        QStringList path;
        QString name;
        QKeySequence keys;
        /// The action to trigger, or the button to click.
        QPointer<QObject> target;
    };

    void add(const Command& command);
    void addCommandsOf(QWidget& widget, QString place);
    void showMatches();
    void perform();

    std::vector<Command> m_commands;
    QLineEdit* m_words;
    QTreeWidget* m_matches;
};

} // namespace puzzlescope::ui
