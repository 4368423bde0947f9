#include "ui/window/command_list.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "ui/window/menu_commands.h"

namespace puzzlescope::ui {
namespace {

QString withoutAccents(const QString& text)
{
    static const QRegularExpression accent("\\p{Mn}");
    return text.normalized(QString::NormalizationForm_D).remove(accent);
}

} // namespace

CommandList::CommandList(QMainWindow& window)
    : QDialog(&window), m_words(new QLineEdit), m_matches(new QTreeWidget)
{
    for (const QAction* menu : window.menuBar()->actions()) {
        for (const auto& [path, action] : commandsOf(*menu->menu())) {
            if (action->isEnabled())
                add({path, action->iconText(), action->shortcut(), action.data()});
        }
    }
    addCommandsOf(window, {});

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

/// Lists a command, unless it is a button for one that is listed already.
void CommandList::add(const Command& command)
{
    const auto isSame = [&command](const Command& listed) {
        return listed.target == command.target ||
               (listed.name == command.name && listed.path == command.path);
    };
    if (!command.name.isEmpty() && std::ranges::none_of(m_commands, isSame))
        m_commands.push_back(command);
}

/// Lists the actions and the buttons of a widget, and of the visible widgets in it. `place` names the part of
/// the window that holds them.
void CommandList::addCommandsOf(QWidget& widget, QString place)
{
    auto* const button = qobject_cast<QAbstractButton*>(&widget);
    if (!button && !widget.accessibleName().isEmpty())
        place = widget.accessibleName();
    else if (qobject_cast<QDockWidget*>(&widget))
        place = widget.windowTitle();
    for (QAction* action : widget.actions()) {
        if (!action->menu() && action->isEnabled())
            add({{place}, action->iconText(), action->shortcut(), action});
    }
    // A button that has actions only stands for them.
    if (button && button->actions().isEmpty())
        add({{place},
             button->text().isEmpty() ? button->accessibleName() : button->text().remove(u'&'),
             {},
             button});
    for (QObject* child : widget.children()) {
        auto* const part = qobject_cast<QWidget*>(child);
        if (part && part->isVisible() && part->isEnabled() && !part->isWindow())
            addCommandsOf(*part, place);
    }
}

void CommandList::showMatches()
{
    const QStringList words = withoutAccents(m_words->text()).split(u' ', Qt::SkipEmptyParts);
    m_matches->clear();
    // Commands whose own names begin with the first word come first.
    int bestMatches = 0;
    for (qsizetype index = 0; index < std::ssize(m_commands); ++index) {
        const Command& command = m_commands[index];
        QStringList names = command.path + QStringList{command.name};
        names.removeAll(QString());
        const QString title = names.join(" › ");
        const auto isInTitle = [plain = withoutAccents(title)](const QString& word) {
            return plain.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, isInTitle)) {
            auto* const row =
                new QTreeWidgetItem(QStringList{title, command.keys.toString(QKeySequence::NativeText)});
            row->setData(0, Qt::UserRole, index);
            const bool isBest = withoutAccents(command.name).startsWith(words.value(0), Qt::CaseInsensitive);
            m_matches->insertTopLevelItem(isBest ? bestMatches++ : m_matches->topLevelItemCount(), row);
        }
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

void CommandList::perform()
{
    const QTreeWidgetItem* const row = m_matches->currentItem();
    if (!row)
        return;
    const QPointer<QObject> target = m_commands[row->data(0, Qt::UserRole).toInt()].target;
    accept();
    // A command may move the focus, so the window has to be active again first.
    parentWidget()->activateWindow();
    if (auto* const action = qobject_cast<QAction*>(target))
        QTimer::singleShot(0, action, &QAction::trigger);
    else if (auto* const button = qobject_cast<QAbstractButton*>(target))
        QTimer::singleShot(0, button, &QAbstractButton::click);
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
