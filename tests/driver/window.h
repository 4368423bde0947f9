#pragma once

#include "ui/shell/main_window.h"

#include <QTest>

namespace puzzlescope::test {

/// The real window, shown and active, with ways to drive it as a user would.
class Window : public ui::MainWindow {
public:
    Window();

    Timeline& timeline() { return workbench().timeline(); }
    Step step() { return timeline().place().step; }
    QString setting(const char* name)
    {
        return QString::fromStdString(timeline().problem()->settings().at(name));
    }

    /// The visible widget of that name. There must be one.
    template <class Widget = QWidget>
    Widget* widget(const char* name, const QWidget* within = nullptr) const
    {
        for (Widget* candidate : (within ? within : this)->findChildren<Widget*>(name)) {
            if (candidate->isVisible())
                return candidate;
        }
        qFatal("No visible widget is named %s", name);
    }

    void open(std::string_view puzzle, const Settings& settings, View view);
    /// Waits until the timeline shows what was last asked for.
    void settle();
    /// Sends a key to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const char* name);
    /// Replaces a field's text, and presses Enter.
    void type(const char* name, const QString& text);
    void choose(const char* name, const QString& value);
    void clickPuzzleTab(int index);
    void chooseMode(Mode mode);
    /// Waits for the notice to offer that button. Returns false if it does not.
    bool clickNoticeButton(const QString& text);
    QString notice() const;
    QString label(const char* name) const;
    QString narration() const;
};

} // namespace puzzlescope::test
