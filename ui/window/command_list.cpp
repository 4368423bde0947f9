#include "ui/window/command_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace puzzlescope::ui {
namespace {

/// Adds the actions of a widget and of all the visible widgets in it, apart from those that are listed
/// already.
void addWidgetCommands(QList<MenuCommand>& commands, const QWidget& widget)
{
    for (QAction* action : widget.actions()) {
        const auto isThis = [action](const MenuCommand& listed) { return listed.action == action; };
        if (!action->menu() && std::ranges::none_of(commands, isThis))
            commands.append({{widget.accessibleName()}, action});
    }
    for (const QObject* child : widget.children()) {
        if (const auto* const part = qobject_cast<const QWidget*>(child); part && part->isVisible())
            addWidgetCommands(commands, *part);
    }
}

QList<MenuCommand> availableCommands(QMainWindow& window)
{
    QList<MenuCommand> commands;
    for (const QAction* menu : window.menuBar()->actions())
        commands << commandsOf(*menu->menu());
    addWidgetCommands(commands, window);
    commands.removeIf([](const MenuCommand& command) {
        return !command.action->isEnabled() || command.action->iconText().isEmpty();
    });
    return commands;
}

QString withoutAccents(const QString& text)
{
    static const QRegularExpression accent("\\p{Mn}");
    return text.normalized(QString::NormalizationForm_D).remove(accent);
}

} // namespace

CommandList::CommandList(QMainWindow& window)
    : QDialog(&window), m_commands(availableCommands(window)), m_words(new QLineEdit),
      m_matches(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find a command"));
    resize(QSize(640, 420).boundedTo(window.size() - QSize(40, 40)));
    m_words->setObjectName("commandWords");
    m_words->setPlaceholderText(tr("Type part of a command's name"));
    m_words->setAccessibleName(windowTitle());
    m_matches->setObjectName("commands");
    m_matches->setAccessibleName(tr("Commands"));
    m_matches->setColumnCount(2);
    m_matches->setHeaderHidden(true);
    m_matches->setRootIsDecorated(false);
    m_matches->header()->setStretchLastSection(false);
    m_matches->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_matches->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* const column = new QVBoxLayout(this);
    column->addWidget(m_words);
    column->addWidget(m_matches);

    connect(m_words, &QLineEdit::textChanged, this, &CommandList::showMatches);
    connect(m_matches, &QTreeWidget::itemClicked, this, &CommandList::perform);
    showMatches();
}

void CommandList::showMatches()
{
    const QStringList words = withoutAccents(m_words->text()).split(u' ', Qt::SkipEmptyParts);
    m_matches->clear();
    for (qsizetype index = 0; index < m_commands.size(); ++index) {
        const auto& [path, action] = m_commands[index];
        if (!action)
            continue;
        QStringList names = path + QStringList{action->iconText()};
        names.removeAll(QString());
        const QString title = names.join(" › ");
        const auto isInTitle = [plain = withoutAccents(title)](const QString& word) {
            return plain.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, isInTitle)) {
            auto* const row = new QTreeWidgetItem(
                m_matches, {title, action->shortcut().toString(QKeySequence::NativeText)});
            row->setData(0, Qt::UserRole, index);
        }
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

void CommandList::perform()
{
    const QTreeWidgetItem* const row = m_matches->currentItem();
    if (!row)
        return;
    QAction* const action = m_commands[row->data(0, Qt::UserRole).toInt()].action;
    accept();
    // A command may move the focus, so the window has to be active again first.
    parentWidget()->activateWindow();
    if (action)
        QTimer::singleShot(0, action, &QAction::trigger);
}

void CommandList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return perform();
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return QDialog::keyPressEvent(event);
    const int row = m_matches->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1);
    if (QTreeWidgetItem* const next = m_matches->topLevelItem(row))
        m_matches->setCurrentItem(next);
}

} // namespace puzzlescope::ui
