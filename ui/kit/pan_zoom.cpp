#include "ui/kit/pan_zoom.h"

#include "ui/kit/drawing.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWidget>

#include <cmath>

namespace puzzlescope::ui {

PanZoom::PanZoom(QWidget& widget, std::function<QRectF()> picture)
    : m_widget(widget), m_picture(std::move(picture))
{
    widget.installEventFilter(this);
}

void PanZoom::setDeepestZoom(double across, double down)
{
    m_deepest = {std::max(across, 1.0), std::max(down, 1.0)};
}

void PanZoom::reset()
{
    m_zoom = 1;
    setWindow({0, 0, 1, 1});
}

void PanZoom::setWindow(QRectF window)
{
    window.moveTo(std::clamp(window.left(), 0.0, 1 - window.width()),
                  std::clamp(window.top(), 0.0, 1 - window.height()));
    m_window = window;
    m_widget.update();
}

void PanZoom::zoom(QPointF position, double factor)
{
    m_zoom = std::clamp(m_zoom * factor, 1.0, std::max(m_deepest.width(), m_deepest.height()));
    const QSizeF size(1 / std::min(m_zoom, m_deepest.width()), 1 / std::min(m_zoom, m_deepest.height()));
    // What is under the pointer stays there.
    const QRectF picture = m_picture();
    const QPointF share((position.x() - picture.left()) / picture.width(),
                        (position.y() - picture.top()) / picture.height());
    const QSizeF shrink = m_window.size() - size;
    setWindow({m_window.topLeft() + QPointF(share.x() * shrink.width(), share.y() * shrink.height()), size});
}

bool PanZoom::takeKey(const QKeyEvent& key)
{
    const bool shifted = key.modifiers().testFlag(Qt::ShiftModifier);
    const QPointF way = QPointF(arrowOf(key.key())) / 4;
    if (key.key() == Qt::Key_Z && !key.modifiers().testFlag(Qt::ControlModifier))
        zoom(m_picture().center(), shifted ? 0.5 : 2);
    else if (shifted && !way.isNull())
        setWindow(m_window.translated(way.x() * m_window.width(), way.y() * m_window.height()));
    else
        return false;
    return true;
}

bool PanZoom::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::Wheel) {
        const auto* const wheel = static_cast<QWheelEvent*>(event);
        zoom(wheel->position(), std::pow(1.4, wheel->angleDelta().y() / 120.0));
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const auto* const press = static_cast<QMouseEvent*>(event);
        if (press->button() == Qt::LeftButton)
            m_grip = press->position();
        else
            reset();
        m_dragged = false;
    } else if (event->type() == QEvent::MouseMove && m_grip) {
        const QPointF shift = static_cast<QMouseEvent*>(event)->position() - *m_grip;
        m_dragged = m_dragged || shift.manhattanLength() > 5;
        if (m_dragged) {
            *m_grip += shift;
            const QRectF picture = m_picture();
            setWindow(m_window.translated(-shift.x() / picture.width() * m_window.width(),
                                          -shift.y() / picture.height() * m_window.height()));
        }
    } else if (event->type() == QEvent::MouseButtonRelease && m_grip) {
        const QPointF position = *std::exchange(m_grip, std::nullopt);
        if (!m_dragged)
            emit clicked(position);
    }
    return false;
}

} // namespace puzzlescope::ui
