#include "ui/kit/fields.h"

#include "ui/kit/icons.h"
#include "ui/kit/wording.h"

#include <QAbstractItemView>
#include <QAction>
#include <QStandardItemModel>

namespace puzzlescope::ui {

NumberField::NumberField(const char* name, int lowest, int highest, std::function<void(int)> onEdit)
    : m_lowest(lowest), m_highest(highest)
{
    setObjectName(name);
    setRange(0, 9999);
    setFocusPolicy(Qt::StrongFocus);
    setKeyboardTracking(false);
    connect(this, &QSpinBox::valueChanged, this, std::move(onEdit));
}

void NumberField::display(int number)
{
    const QSignalBlocker quiet(this);
    setValue(number);
    lineEdit()->setModified(false);
}

void NumberField::stepBy(int steps)
{
    interpretText();
    setValue(std::clamp(value() + steps, m_lowest, m_highest));
}

QAbstractSpinBox::StepEnabled NumberField::stepEnabled() const
{
    return StepEnabled()
        .setFlag(StepUpEnabled, value() < m_highest)
        .setFlag(StepDownEnabled, value() > m_lowest);
}

TextField::TextField(const char* name, std::function<void(const std::string&)> onEdit)
{
    setObjectName(name);
    connect(this, &QLineEdit::editingFinished, this, [this, onEdit = std::move(onEdit)] {
        if (!isModified())
            return;
        setModified(false);
        onEdit(text().toStdString());
    });
}

void TextField::display(const std::string& value)
{
    const QString shown = QString::fromStdString(value);
    if (shown == text() || isModified())
        return;
    setText(shown);
    setCursorPosition(0);
}

ChoiceField::ChoiceField(const char* name, std::function<void(const std::string&)> onEdit)
{
    setObjectName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(2);
    setMaxVisibleItems(28);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QComboBox::activated, this, [this, onEdit = std::move(onEdit)](int index) {
        onEdit(itemData(index).toString().toStdString());
    });
}

void ChoiceField::add(const QString& label, std::string_view value)
{
    addItem(label, QString::fromUtf8(value.data(), static_cast<qsizetype>(value.size())));
    view()->setMinimumWidth(std::max(view()->minimumWidth(), fontMetrics().horizontalAdvance(label) + 48));
}

void ChoiceField::add(const std::vector<Choice>& choices)
{
    for (const Choice& choice : choices)
        add(translated(choice.label), choice.value);
}

void ChoiceField::beginGroup(const QString& heading)
{
    if (std::exchange(m_heading, heading) == heading || heading.isEmpty())
        return;
    auto* const item = new QStandardItem(heading);
    item->setFlags(Qt::NoItemFlags);
    QFont bold = font();
    bold.setBold(true);
    item->setFont(bold);
    qobject_cast<QStandardItemModel*>(model())->appendRow(item);
    view()->setMinimumWidth(
        std::max(view()->minimumWidth(), QFontMetrics(bold).horizontalAdvance(heading) + 48));
}

bool ChoiceField::display(const std::string& value)
{
    setCurrentIndex(findData(QString::fromStdString(value)));
    return currentIndex() >= 0;
}

QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& onClick)
{
    auto* const button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QCheckBox* checkBox(const char* name, const QString& text, const QString& tip,
                    const std::function<void(bool)>& onClick)
{
    auto* const box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, onClick);
    return box;
}

QScrollArea* scrollArea(QWidget* content)
{
    auto* const area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QAction* namedAction(QObject& owner, const char* name, const QIcon& picture, const QString& text,
                     const std::function<void()>& perform, const QList<QKeySequence>& keys)
{
    auto* const action = new QAction(picture, text, &owner);
    action->setShortcuts(keys);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, &owner, perform);
    return action;
}

QToolButton* disclosureButton(const QString& name, const QString& tip)
{
    auto* const button = new QToolButton;
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setIcon(icon(Symbol::Next, &Theme::muted));
    QObject::connect(button, &QToolButton::toggled, button, [button](bool isOpen) {
        button->setIcon(icon(isOpen ? Symbol::Down : Symbol::Next, &Theme::muted));
    });
    return button;
}

QList<QKeySequence> redoKeys()
{
    return {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z};
}

QToolButton* actionButton(QAction* action, int iconSize)
{
    auto* const button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setIconSize({iconSize, iconSize});
    return button;
}

} // namespace puzzlescope::ui
