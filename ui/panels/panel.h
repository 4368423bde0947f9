#pragma once

#include "ui/shell/drawing.h"
#include "ui/shell/workbench.h"

#include <QWidget>

namespace puzzlescope::ui {

/// A view of the timeline's current moment. It does no work while hidden, and exists only while
/// the puzzle and the mode that it was made for are the current ones.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(Workbench& workbench);

    /// Adds the costly parts of a moment that this panel shows.
    virtual void askFor(Detail& /*detail*/) const {}
    QSize minimumSizeHint() const override { return {120, 60}; }
    /// Paints it as it would look at its present size, onto any device.
    void paintOnto(QPainter& painter, const Theme& theme);

protected:
    Workbench& workbench() const { return m_workbench; }
    Timeline& timeline() const { return m_workbench.timeline(); }
    const Moment& moment() const { return *timeline().moment(); }
    /// Stops playing, and goes to a step.
    void goTo(Step step) const;

    /// The moment has changed, or the panel has come into view.
    virtual void refresh() { update(); }
    virtual void paint(QPainter& /*painter*/, const Theme& /*theme*/) {}

    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    Workbench& m_workbench;
};

/// A panel's line in the registry.
struct PanelEntry {
    /// As an Outline names it.
    std::string_view name;
    QString title;
    /// Short enough for five to fit on a projector.
    QString tab;
    std::function<Panel*(Workbench&)> make;
    /// Whether it is a drawing that can be saved.
    bool isPicture = false;
};

template <class Part>
Part* make(Workbench& workbench)
{
    return new Part(workbench);
}

} // namespace puzzlescope::ui
