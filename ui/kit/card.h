#pragma once

#include <QWidget>

namespace puzzlescope::ui {

/// A rounded sheet of the theme's surface colour, to hold other widgets.
class Card : public QWidget {
public:
    explicit Card(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace puzzlescope::ui
