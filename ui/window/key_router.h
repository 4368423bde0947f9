#pragma once

#include <QObject>

class QWidget;

namespace puzzlescope::ui {

/// Decides whether Space and the arrows go to the focused control or to the transport. A lecturer who
/// has just changed a number expects Space to play; someone who tabbed to a button expects it to press.
class KeyRouter : public QObject {
public:
    /// `returnFocus` gives the focus back to the stage once an entry is finished, by Enter or by a click
    /// elsewhere.
    KeyRouter(QWidget& window, std::function<void(bool byEnter)> returnFocus);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool routeMouse(QWidget& widget, QEvent& event);

    QWidget& m_window;
    std::function<void(bool)> m_returnFocus;
};

} // namespace puzzlescope::ui
