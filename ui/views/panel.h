#pragma once

#include "ui/state/current_run.h"
#include "ui/state/setups.h"
#include "ui/views/panel_view.h"

#include <QWidget>

namespace puzzlescope::ui {

/// A view of the timeline's current moment. It does no work while hidden, and deletes itself when the
/// puzzle or the mode is about to change.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(CurrentRun& run);

    /// Adds the costly parts of a moment that this panel shows.
    virtual void askFor(Detail& /*detail*/) const {}
    QSize minimumSizeHint() const override { return {120, 60}; }
    /// What its painter is to be given, in the window and for a picture of it.
    virtual Settings choices() const { return {}; }
    /// Paints it as it would look at its present size, onto any device.
    void paintOnto(QPainter& painter, const Theme& theme);

protected:
    Timeline& timeline() const { return m_run.timeline(); }
    const Moment& moment() const { return *timeline().moment(); }
    CurrentRun& run() const { return m_run; }
    /// The current moment in the whole widget, in the window's theme.
    PanelView view() const;
    /// Stops playing, and goes to a step.
    void goTo(Step step) const { m_run.goTo({step}); }

    /// The moment has changed, or the panel has come into view.
    virtual void refresh() { update(); }
    virtual void paint(QPainter& /*painter*/, const Theme& /*theme*/) {}

    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    CurrentRun& m_run;
};

/// A panel's line in the registry.
struct PanelEntry {
    /// As an Outline names it.
    std::string_view name;
    QString title;
    /// Short enough for five to fit on a projector.
    QString tab;
    std::function<Panel*(CurrentRun&, Setups&)> make;
    /// Whether it is a drawing that can be saved.
    bool isPicture = false;
};

/// Gives the set-ups only to a stage or a panel that asks for them, to edit.
template <class Part>
Part* make(CurrentRun& run, Setups& setups)
{
    if constexpr (std::is_constructible_v<Part, CurrentRun&, Setups&>)
        return new Part(run, setups);
    else
        return new Part(run);
}

} // namespace puzzlescope::ui
