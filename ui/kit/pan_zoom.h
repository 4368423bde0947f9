#pragma once

#include <QObject>
#include <QRectF>

class QKeyEvent;
class QWidget;

namespace puzzlescope::ui {

/// Lets a widget's picture be dragged, and zoomed by the wheel. A press that does not move is a click.
/// With the focus, Z and Shift+Z zoom, and Shift with an arrow pans.
class PanZoom : public QObject {
    Q_OBJECT

public:
    /// `picture` gives where the whole picture lies in the widget when not zoomed.
    PanZoom(QWidget& widget, std::function<QRectF()> picture);

    /// The part of the picture that fills its place, in a square from 0 to 1.
    const QRectF& window() const { return m_window; }
    /// The most that each axis may be magnified.
    void setDeepestZoom(double across, double down);
    void reset();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void clicked(QPointF position);

private:
    void zoom(QPointF position, double factor);
    void setWindow(QRectF window);
    /// Zooms or pans by a key. Returns false for any other key.
    bool takeKey(const QKeyEvent& key);

    QWidget& m_widget;
    std::function<QRectF()> m_picture;
    QRectF m_window{0, 0, 1, 1};
    double m_zoom = 1;
    QSizeF m_deepest{1, 1};
    std::optional<QPointF> m_grip;
    bool m_dragged = false;
};

} // namespace puzzlescope::ui
