#include "ui/knight/path_painter.h"

#include <QImage>

#include <cmath>

namespace puzzlescope::ui {

using knight::KnightMoment;
using knight::Square;

namespace {

constexpr std::size_t shadeCount = 64;

std::size_t shadeOf(std::uint64_t visit, GridSize size)
{
    return (visit - 1) * shadeCount / static_cast<std::uint64_t>(size.cells());
}

QColor shadeColour(std::size_t shade, const Theme& theme)
{
    return theme.ramp(static_cast<double>(shade) / (shadeCount - 1));
}

double squaresInView(const BoardGeometry& geometry)
{
    return geometry.visible().width() * geometry.visible().height() / (geometry.pitch() * geometry.pitch());
}

/// Hairlines and plain boxes are many times quicker to draw, which tells once hundreds of jumps are in view.
bool isCrowded(const BoardGeometry& geometry)
{
    return squaresInView(geometry) > 200;
}

/// Returns how many of the device's pixels there are to each of the painter's.
double magnification(const QPainter& painter)
{
    return painter.worldTransform().m11();
}

QPen pathPen(const QPainter& painter, const BoardGeometry& geometry, std::size_t shade, const Theme& theme)
{
    if (isCrowded(geometry))
        return {shadeColour(shade, theme),
                isOnScreen(painter) ? 0 : std::max(geometry.pitch() * 0.06, 1 / magnification(painter))};
    return {mixed(shadeColour(shade, theme), theme.lightSquare, 0.35), std::max(1.5, geometry.pitch() * 0.04),
            Qt::SolidLine, Qt::FlatCap};
}

} // namespace

bool isTooFineToDraw(const QPainter& painter, const BoardGeometry& geometry)
{
    const double pixels = geometry.pitch() * magnification(painter);
    const bool hasRoom = !isOnScreen(painter) && pixels >= 8;
    return hasRoom ? squaresInView(geometry) > 65'000
                   : geometry.pitch() < 4 || squaresInView(geometry) > 6500;
}

void paintOrderMap(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
                   const Theme& theme)
{
    const QRect target = geometry.visible().toAlignedRect();
    const GridSize size = geometry.size();
    std::array<QRgb, shadeCount> shades{};
    for (std::size_t shade = 0; shade < shadeCount; ++shade)
        shades[shade] = shadeColour(shade, theme).rgb();
    const QRgb unvisited = theme.darkSquare.rgb();
    // Fixed point spares a division for each of a million pixels.
    const std::uint64_t scale = (std::uint64_t{shadeCount} << 32U) / static_cast<std::uint64_t>(size.cells());

    const double fineness = std::max(1.0, magnification(painter));
    QImage image(target.size() * fineness, QImage::Format_RGB32);
    std::vector<int> columns(image.width());
    for (int x = 0; x < image.width(); ++x)
        columns[x] = geometry.columnAt(target.left() + (x + 0.5) / fineness);
    for (int y = 0, lastRow = -1; y < image.height(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const int row = geometry.rowAt(target.top() + (y + 0.5) / fineness);
        if (std::exchange(lastRow, row) == row) {
            std::copy_n(reinterpret_cast<const QRgb*>(image.constScanLine(y - 1)), image.width(), line);
            continue;
        }
        for (std::size_t x = 0; x < columns.size(); ++x) {
            const std::uint32_t visit = moment.visitNumber(size.cellAt(columns[x], row));
            line[x] = visit == 0 ? unvisited : shades[(visit - 1) * scale >> 32U];
        }
    }
    painter.save();
    painter.scale(1 / fineness, 1 / fineness);
    painter.drawImage(QPointF(target.topLeft()) * fineness, image);
    painter.restore();
}

void paintPath(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
               const Theme& theme)
{
    const GridSize size = geometry.size();
    std::array<QList<QLineF>, shadeCount> jumps;
    geometry.forEachVisible(2, [&](Square square) {
        if (const std::uint32_t visit = moment.visitNumber(square); visit > 1)
            jumps[shadeOf(visit, size)]
                << QLineF(geometry.centreOf(moment.path->squares()[visit - 2]), geometry.centreOf(square));
    });
    // Smoothing the jumps of a large board would take half of a frame.
    painter.setRenderHint(QPainter::Antialiasing, !isOnScreen(painter) || squaresInView(geometry) < 500);
    for (std::size_t shade = 0; shade < shadeCount; ++shade) {
        painter.setPen(pathPen(painter, geometry, shade, theme));
        painter.drawLines(jumps[shade]);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const bool complete = moment.length == static_cast<std::size_t>(size.cells());
    if (moment.setup->closed && complete && knight::isJump(size, moment.knight(), moment.setup->start)) {
        painter.setPen(QPen(theme.accentInk, std::max(1.5, geometry.pitch() * 0.05), Qt::DotLine));
        painter.drawLine(geometry.centreOf(moment.knight()), geometry.centreOf(moment.setup->start));
    }
}

void paintVisitNumbers(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment,
                       const Theme& theme)
{
    const GridSize size = geometry.size();
    const auto digits = static_cast<double>(std::to_string(size.cells()).size());
    // A jump passes 0.447 of a square from the middles of those that it crosses, so it misses their discs.
    const double reach = 0.35 * digits + 0.2;
    // Where squares have numbers of their own, the corners are taken.
    const double widest =
        moment.setup->squareNames == knight::SquareNames::Numbers && digits < 3 ? 0.28 : 0.42;
    const double textSize = std::min(theme.legible(geometry.pitch() * std::min(0.3, 0.98 / digits)),
                                     geometry.pitch() * widest / reach);
    if (textSize < 4 || textSize * std::max(1.0, magnification(painter)) < 8)
        return;
    const double radius = std::max(geometry.pitch() * 0.28, textSize * reach);
    setTextSize(painter, textSize, QFont::Bold);
    geometry.forEachVisible(0, [&](Square square) {
        if (const std::uint32_t visit = moment.visitNumber(square)) {
            const QColor colour = shadeColour(shadeOf(visit, size), theme);
            if (isCrowded(geometry) && isOnScreen(painter))
                painter.fillRect(squareAround(geometry.centreOf(square), 2 * radius)
                                     .adjusted(0, radius * 0.35, 0, -radius * 0.35)
                                     .toRect(),
                                 colour);
            else
                fillCircle(painter, geometry.centreOf(square), radius, colour);
            drawLabel(painter, geometry.centreOf(square), QString::number(visit), theme.surface);
        }
    });
}

void paintJump(QPainter& painter, const BoardGeometry& geometry, const KnightMoment& moment, Square to,
               double share, const Theme& theme)
{
    const QPointF from = geometry.centreOf(moment.knight());
    painter.setPen(pathPen(painter, geometry, shadeOf(moment.length, geometry.size()), theme));
    painter.drawLine(from, between(from, geometry.centreOf(to), share));
}

} // namespace puzzlescope::ui
