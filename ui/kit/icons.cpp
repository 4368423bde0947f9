#include "ui/kit/icons.h"

#include "ui/kit/drawing.h"

#include <QIconEngine>

namespace puzzlescope::ui {
namespace {

/// Paints a symbol on a grid of 24 by 24.
void paintSymbol(QPainter& painter, Symbol symbol, const QColor& colour)
{
    if (symbol == Symbol::PlayBackwards || symbol == Symbol::StepBack || symbol == Symbol::ToStart ||
        symbol == Symbol::Previous || symbol == Symbol::Undo)
        painter.setTransform(QTransform(-1, 0, 0, 1, 24, 0), true);
    const QPen stroke(colour, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const auto solid = [&](const QPolygonF& shape) {
        painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour);
        painter.drawPolygon(shape);
    };
    const auto line = [&](const QPolygonF& points) {
        painter.setPen(stroke);
        painter.drawPolyline(points);
    };
    switch (symbol) {
    case Symbol::Play:
    case Symbol::PlayBackwards:
        return solid({{8, 5}, {19, 12}, {8, 19}});
    case Symbol::Pause:
        solid(QRectF(7, 5.5, 2.8, 13));
        return solid(QRectF(14.2, 5.5, 2.8, 13));
    case Symbol::StepForward:
    case Symbol::StepBack:
        line({{6, 6.5}, {6, 17.5}});
        return solid({{11, 6.5}, {19, 12}, {11, 17.5}});
    case Symbol::ToEnd:
    case Symbol::ToStart:
        solid({{3.5, 7}, {10, 12}, {3.5, 17}});
        solid({{11, 7}, {17.5, 12}, {11, 17}});
        return line({{20, 6.5}, {20, 17.5}});
    case Symbol::Next:
    case Symbol::Previous:
        return line({{9.5, 6}, {15.5, 12}, {9.5, 18}});
    case Symbol::Up:
        return line({{6, 15}, {12, 9}, {18, 15}});
    case Symbol::Down:
        return line({{6, 9}, {12, 15}, {18, 9}});
    case Symbol::StepOver:
        painter.setPen(stroke);
        painter.drawArc(QRectF(3.5, 5.5, 16, 16), 15 * 16, 165 * 16);
        line({{14, 12}, {20, 12.5}, {21, 6.5}});
        return fillCircle(painter, {11.5, 18}, 2.5, colour);
    case Symbol::StepOut:
        line({{12, 14}, {12, 3.5}});
        line({{7.5, 8}, {12, 3.5}, {16.5, 8}});
        return fillCircle(painter, {12, 20}, 2.5, colour);
    case Symbol::Continue:
        solid({{3.5, 6}, {12.5, 12}, {3.5, 18}});
        return fillCircle(painter, {19, 12}, 3.6, colour);
    case Symbol::Bookmark:
        return line({{7, 4.5}, {17, 4.5}, {17, 19.5}, {12, 15.5}, {7, 19.5}, {7, 4.5}});
    case Symbol::List:
        for (const double y : {6.5, 12.0, 17.5})
            line({{5, y}, {19, y}});
        return;
    case Symbol::Undo:
    case Symbol::Redo:
        line({{14.5, 4.5}, {19.5, 9}, {14.5, 13.5}});
        line({{19, 9}, {9.5, 9}});
        return painter.drawArc(QRectF(4.5, 9, 10, 10), 90 * 16, 180 * 16);
    case Symbol::Bin:
        line({{4.5, 7}, {19.5, 7}});
        line({{10, 4}, {14, 4}});
        return line({{7, 7.5}, {8, 20}, {16, 20}, {17, 7.5}});
    case Symbol::Close:
    case Symbol::Cross:
        return drawCross(painter, {12, 12}, symbol == Symbol::Close ? 4.5 : 6.5, stroke);
    case Symbol::Tick:
        return line({{4.5, 12.5}, {9.5, 17.5}, {19.5, 6.5}});
    case Symbol::Warning:
        line({{12, 3.5}, {22, 20.5}, {2, 20.5}, {12, 3.5}});
        line({{12, 10}, {12, 13.5}});
        return fillCircle(painter, {12, 17}, 1.3, colour);
    }
}

void useSymbolGrid(QPainter& painter, const QRect& rect)
{
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / 24.0, rect.height() / 24.0);
}

class DrawnIcon final : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRect&, QIcon::Mode)>;

    explicit DrawnIcon(Draw draw) : m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        m_draw(*painter, rect, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }

private:
    Draw m_draw;
};

} // namespace

QIcon icon(Symbol symbol, QColor Theme::*colour)
{
    return QIcon(new DrawnIcon([symbol, colour](QPainter& painter, const QRect& rect, QIcon::Mode mode) {
        useSymbolGrid(painter, rect);
        paintSymbol(painter, symbol,
                    mode == QIcon::Disabled ? Theme::current().edge : Theme::current().*colour);
    }));
}

QIcon drawnIcon(const std::function<void(QPainter&, const QRect&)>& draw)
{
    return QIcon(
        new DrawnIcon([draw](QPainter& painter, const QRect& rect, QIcon::Mode) { draw(painter, rect); }));
}

QIcon applicationIcon()
{
    return drawnIcon([](QPainter& painter, const QRect& rect) {
        useSymbolGrid(painter, rect);
        const Theme& theme = Theme::night();
        fillRounded(painter, {0, 0, 24, 24}, 5, theme.surface);
        fillRounded(painter, {8, 5, 8, 4}, 2, theme.accent);
        fillRounded(painter, {5.5, 10, 13, 4}, 2, theme.ramp(0));
        fillRounded(painter, {3, 15, 18, 4}, 2, theme.ramp(0.5));
    });
}

} // namespace puzzlescope::ui
