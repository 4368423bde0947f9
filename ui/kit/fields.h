#pragma once

#include "core/run/options.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>
#include <functional>

// Form fields that report only what the user did, never what the program put in them.
namespace puzzlescope::ui {

/// A spin box whose arrows keep within range. Any number can be typed, so that a wrong one gets an
/// explanation.
class NumberField : public QSpinBox {
public:
    NumberField(const char* name, int lowest, int highest, std::function<void(int)> onEdit);

    void display(int number);
    void stepBy(int steps) override;
    bool isBeingTyped() const { return lineEdit()->isModified(); }

protected:
    StepEnabled stepEnabled() const override;

private:
    int m_lowest;
    int m_highest;
};

/// A line of text that reports its edit on Enter, or when it loses the focus.
class TextField : public QLineEdit {
public:
    TextField(const char* name, std::function<void(const std::string&)> onEdit);

    void display(const std::string& value);
};

class ChoiceField : public QComboBox {
public:
    ChoiceField(const char* name, std::function<void(const std::string&)> onEdit);

    void add(const QString& label, std::string_view value);
    void add(const std::vector<Choice>& choices);
    /// Puts a heading that can't be chosen above the choices that are added next, unless it is empty or they
    /// are under that heading already.
    void beginGroup(const QString& heading);
    /// Shows a value. Returns false if it is not among the choices.
    bool display(const std::string& value);

private:
    QString m_heading;
};

// A click on these buttons and check boxes leaves the focus where it is, so that the keys go on stepping the
// run.
QPushButton* pushButton(const QString& name, const QString& text, const std::function<void()>& onClick);
QCheckBox* checkBox(const char* name, const QString& text, const QString& tip,
                    const std::function<void(bool)>& onClick);
/// Makes a scroll area that has no frame and takes no focus. `content` may be null.
QScrollArea* scrollArea(QWidget* content);

/// Ctrl+Y and Ctrl+Shift+Z, on every system.
QList<QKeySequence> redoKeys();

QToolButton* actionButton(QAction* action, int iconSize);
/// Makes an action that `owner` owns. The icon may be null.
QAction* namedAction(QObject& owner, const char* name, const QIcon& picture, const QString& text,
                     const std::function<void()>& perform, const QList<QKeySequence>& keys = {});
/// A button whose arrow points down while it is checked, for showing and hiding rare options.
QToolButton* disclosureButton(const QString& name, const QString& tip);

} // namespace puzzlescope::ui
