#include "ui/window/key_router.h"
#include "ui/kit/fields.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTimer>
#include <QTreeView>

namespace puzzlescope::ui {
namespace {

bool keepsKey(QWidget& widget, int key)
{
    const bool vertical = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool horizontal = key == Qt::Key_Left || key == Qt::Key_Right;
    const bool paging = key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (qobject_cast<QAbstractButton*>(&widget))
        return key == Qt::Key_Space;
    if (qobject_cast<QComboBox*>(&widget) || qobject_cast<QAbstractSpinBox*>(&widget))
        return vertical;
    // In the lesson's outline, the clicker still goes through the lesson.
    if (qobject_cast<QTreeView*>(&widget))
        return vertical;
    if (qobject_cast<QAbstractItemView*>(&widget))
        return vertical || paging;
    return horizontal && (qobject_cast<QTabBar*>(&widget) || qobject_cast<QAbstractSlider*>(&widget));
}

} // namespace

KeyRouter::KeyRouter(QWidget& window, std::function<void(bool)> returnFocus)
    : QObject(&window), m_window(window), m_returnFocus(std::move(returnFocus))
{
    qApp->installEventFilter(this);
}

bool KeyRouter::routeMouse(QWidget& widget, QEvent& event)
{
    // Scrolling the form must not change the fields that pass under the pointer.
    if (event.type() == QEvent::Wheel) {
        const bool isField = qobject_cast<QComboBox*>(&widget) || qobject_cast<QAbstractSpinBox*>(&widget);
        if (isField && !widget.hasFocus())
            event.ignore();
        return isField && !widget.hasFocus();
    }
    // Buttons take no focus, so a click on Play would leave a typed entry unfinished.
    QWidget* const field = m_window.focusWidget();
    const bool isTyping = qobject_cast<QLineEdit*>(field) || qobject_cast<QAbstractSpinBox*>(field) ||
                          qobject_cast<QPlainTextEdit*>(field);
    if (isTyping && !field->rect().contains(
                        field->mapFromGlobal(static_cast<QMouseEvent&>(event).globalPosition().toPoint())))
        m_returnFocus(false);
    return false;
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if ((event->type() == QEvent::Wheel || event->type() == QEvent::MouseButtonPress) &&
        watched->isWidgetType()) {
        auto& widget = static_cast<QWidget&>(*watched);
        return widget.window() == &m_window && routeMouse(widget, *event);
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    auto* const widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget != m_window.focusWidget())
        return false;
    const auto* const press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    auto* const spinBox = qobject_cast<QAbstractSpinBox*>(widget);

    if (event->type() == QEvent::KeyPress) {
        if ((key == Qt::Key_Return || key == Qt::Key_Enter) && (spinBox || qobject_cast<QLineEdit*>(widget)))
            QTimer::singleShot(0, this, [this] { m_returnFocus(true); });
        return false;
    }
    // Enter begins a new line of a note, so Esc is the way out.
    if (key == Qt::Key_Escape && qobject_cast<QPlainTextEdit*>(widget))
        m_returnFocus(false);
    if (keepsKey(*widget, key)) {
        event->accept();
        return true;
    }
    // On X11 a text field would take this for "end of line".
    if (press->keyCombination() == (Qt::CTRL | Qt::Key_E))
        return true;
    // A number has no use for these keys, unless it is in the middle of being typed.
    const bool plain = !press->modifiers().testFlag(Qt::ControlModifier);
    if (spinBox && plain && key != Qt::Key_Backspace && key != Qt::Key_Delete) {
        if (key == Qt::Key_Space)
            spinBox->interpretText();
        const auto* const number = dynamic_cast<const NumberField*>(spinBox);
        return key == Qt::Key_Space || (number && !number->isBeingTyped());
    }
    return false;
}

} // namespace puzzlescope::ui
