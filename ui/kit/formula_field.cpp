#include "ui/kit/formula_field.h"

#include "ui/kit/icons.h"
#include "ui/kit/wording.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStandardItemModel>
#include <QWindow>

namespace puzzlescope::ui {

FormulaField::FormulaField(const char* name, const Vocabulary* vocabulary,
                           std::function<void(const std::string&)> onEdit)
    : TextField(name, std::move(onEdit)), m_vocabulary(vocabulary), m_names(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_names, this))
{
    m_completer->setCompletionRole(Qt::UserRole);
    // In a condition, A is a peg and not the start of abs.
    m_completer->setCaseSensitivity(vocabulary ? Qt::CaseInsensitive : Qt::CaseSensitive);
    m_completer->setWidget(this);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& word) {
                cursorBackward(true, static_cast<int>(wordBeforeCursor().size()));
                insert(word);
            });

    connect(this, &QLineEdit::textEdited, this, &FormulaField::offerNames);
    connect(this, &QLineEdit::textChanged, this, &FormulaField::findMistake);

    if (vocabulary) {
        for (const Vocabulary::Word& word : vocabulary->words)
            addName(word.name, translated(word.meaning));
        QAction* const examples =
            namedAction(*this, "examples", icon(Symbol::Down, &Theme::muted), tr("Examples"),
                        [this] { offerExamples(); }, {Qt::ALT | Qt::Key_Down});
        examples->setShortcutContext(Qt::WidgetShortcut);
        examples->setToolTip(tr("Examples (Alt+Down)"));
        addAction(examples, TrailingPosition);
    }
    for (const std::string& function : Formula::functionNames(vocabulary))
        addName(function + '(');
}

void FormulaField::addName(std::string_view word, const QString& meaning)
{
    const QString name = QString::fromStdString(std::string(word));
    auto* const item = new QStandardItem(name + "    " + meaning);
    item->setData(name, Qt::UserRole);
    m_names->appendRow(item);
}

QString FormulaField::wordBeforeCursor() const
{
    static const QRegularExpression last("[A-Za-z_]*$");
    return last.match(text().left(cursorPosition()).right(40)).captured();
}

void FormulaField::offerNames()
{
    const QString word = wordBeforeCursor();
    m_completer->setCompletionPrefix(word);
    const bool isWhole =
        !m_names->match(m_names->index(0, 0), Qt::UserRole, word, 1, Qt::MatchExactly).isEmpty();
    if (word.isEmpty() || isWhole || m_completer->completionCount() == 0)
        return m_completer->popup()->hide();
    // Wayland wants to know whose popup it is, since the field may be in a popup itself.
    m_completer->popup()->winId();
    m_completer->popup()->windowHandle()->setTransientParent(window()->windowHandle());
    m_completer->complete(
        {0, 0, std::max(width(), m_completer->popup()->sizeHintForColumn(0) + 24), height()});
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void FormulaField::offerExamples()
{
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& example : m_vocabulary->examples) {
        menu->addAction(QString::fromStdString(example), this, [this, &example] {
            selectAll();
            insert(QString::fromStdString(example));
            emit editingFinished();
        });
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void FormulaField::findMistake()
{
    const std::string typed = text().toStdString();
    m_mistake.reset();
    try {
        const Formula parsed(typed, {}, m_vocabulary);
    } catch (const FormulaError& error) {
        const auto characters = [&](std::size_t bytes) {
            return QString::fromStdString(typed.substr(0, bytes)).size();
        };
        m_mistake = {characters(error.at), characters(error.at + error.length)};
    }
}

void FormulaField::keyPressEvent(QKeyEvent* event)
{
    // While the list of completions shows, it gets the keys that choose or dismiss.
    const int key = event->key();
    if (m_completer->popup()->isVisible() &&
        (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Escape))
        return event->ignore();
    TextField::keyPressEvent(event);
}

void FormulaField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    if (!m_mistake || text().isEmpty())
        return;
    // The cursor is the one place whose position the field will tell.
    const auto widthOf = [this](qsizetype characters) {
        return fontMetrics().horizontalAdvance(text().left(characters));
    };
    const int origin = cursorRect().center().x() - widthOf(cursorPosition());
    const int left = origin + widthOf(m_mistake->first);
    QPolygonF wave;
    for (int x = left; x <= std::max(origin + widthOf(m_mistake->second), left + 8); x += 2)
        wave << QPointF(x, height() - 3.5 - (x - left) % 4);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().danger, 1.4));
    painter.drawPolyline(wave);
}

} // namespace puzzlescope::ui
