#include "ui/panels/contours_panel.h"

#include "ui/kit/wording.h"

#include <numbers>
#include <set>

namespace puzzlescope::ui {
namespace {

struct ContourMap {
    /// The title is empty unless the picture has several maps.
    Message title;
    const Contours* contours = nullptr;
};

/// What the maps of one picture share: how far they reach, and how values of f are gathered into bands.
class ContourScale {
public:
    explicit ContourScale(const std::vector<ContourMap>& maps)
    {
        constexpr std::uint64_t maxBands = 7;
        std::set<std::uint64_t> values;
        for (const ContourMap& map : maps) {
            for (const Contours::Band& band : map.contours->bands)
                values.insert(band.f);
            if (!map.contours->bands.empty())
                farthest = std::max(farthest, std::ranges::max(map.contours->bands.back().reach));
            if (!map.contours->way.empty())
                farthest = std::max(farthest, map.contours->way.back().g);
        }
        if (values.empty())
            return;
        // Counting down from the highest f keeps the band that holds the answer whole.
        const std::uint64_t width = (*values.rbegin() - *values.begin()) / maxBands + 1;
        for (auto f = values.rbegin(); f != values.rend(); ++f) {
            if (limits.empty() || *f + width <= limits.front())
                limits.insert(limits.begin(), *f);
        }
    }

    /// The higher the f, the paler, so that the bands keep their order without colour.
    QColor colourOf(std::size_t band, const Theme& theme) const
    {
        const double share =
            limits.size() == 1 ? 0.5 : static_cast<double>(band) / static_cast<double>(limits.size() - 1);
        return mixed(theme.ramp(1 - share), theme.surface, 0.1 + 0.62 * share);
    }

    /// The highest f of each band, rising.
    std::vector<std::uint64_t> limits;
    float farthest = 4;
};

/// Puts the start in the middle of a square.
struct PolarFrame {
    QPointF centre;
    double pixelsPerCost = 1;

    QPointF at(Contours::Point point) const
    {
        const double angle = 2 * std::numbers::pi * point.direction;
        return centre + QPointF(std::sin(angle), -std::cos(angle)) * point.g * pixelsPerCost;
    }
};

/// Returns a line around a band's nodes. It falls away gradually on each side of a peak, so that one deep
/// path shows as a lobe.
QPolygonF contourLine(const Contours::Band& band, const PolarFrame& frame)
{
    constexpr std::size_t count = Contours::directions;
    constexpr float fall = 0.93F;
    std::array<float, count> reach = band.reach;
    for (std::size_t turn = 0; turn < 2 * count; ++turn) {
        const std::size_t up = turn % count;
        const std::size_t down = count - 1 - up;
        reach[(up + 1) % count] = std::max(reach[(up + 1) % count], reach[up] * fall);
        reach[(down + count - 1) % count] = std::max(reach[(down + count - 1) % count], reach[down] * fall);
    }
    QPolygonF line;
    for (std::size_t index = 0; index < count; ++index) {
        const float smoothed =
            (reach[(index + count - 1) % count] + 2 * reach[index] + reach[(index + 1) % count]) / 4;
        line << frame.at(
            {(static_cast<float>(index) + 0.5F) / count, std::max(smoothed, band.reach[index]) + 0.5F});
    }
    return line;
}

void paintContourMap(QPainter& painter, const QRectF& area, const Contours& contours,
                     const ContourScale& scale, const Theme& theme)
{
    const double radius = std::min(area.width(), area.height()) / 2 - 4;
    const double unit = std::clamp(radius / 130, 0.8, 2.5);
    const PolarFrame frame{area.center(), radius / (scale.farthest + 0.5)};
    painter.setPen(QPen(theme.line, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(frame.centre, radius, radius);
    for (std::size_t index = scale.limits.size(); index-- > 0;) {
        const auto beyond =
            std::ranges::upper_bound(contours.bands, scale.limits[index], {}, &Contours::Band::f);
        if (beyond == contours.bands.begin())
            break;
        painter.setPen(QPen(theme.surface, unit * 0.8));
        painter.setBrush(scale.colourOf(index, theme));
        painter.drawPolygon(contourLine(beyond[-1], frame));
    }

    QPolygonF points;
    for (const Contours::Point dot : contours.dots)
        points << frame.at(dot);
    const double dotSize = unit * (points.size() > 200 ? 1.3 : 2.2);
    for (const QPointF point : points)
        painter.fillRect(squareAround(point, dotSize), theme.text);

    points.clear();
    for (const Contours::Point point : contours.way)
        points << frame.at(point);
    const QColor ink = contours.isSolved ? theme.success : theme.accentInk;
    for (const auto& [colour, width] : {std::pair{theme.surface, 4.5}, {ink, 2.4}}) {
        painter.setPen(QPen(colour, width * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
    }
    for (const auto& [point, colour] : {std::pair{points.front(), theme.text}, {points.back(), ink}}) {
        fillCircle(painter, point, 4.6 * unit, theme.surface);
        fillCircle(painter, point, 3.4 * unit, colour);
    }
}

Message contourCaption(const Contours& contours)
{
    if (!contours.bands.empty() && contours.bands.back().nodes < contours.expanded)
        return message("Contours", "The first %1 of %2 expanded")
            .arg(contours.bands.back().nodes)
            .arg(contours.expanded);
    return countedMessage("Contours", "%1 node(s) expanded").arg(contours.expanded);
}

/// Returns the height of the key to the colours, and paints the key if `top` is given.
double paintContourKey(QPainter& painter, const ContourScale& scale, const PanelView& view,
                       std::optional<double> top)
{
    const double textSize = painter.font().pixelSize();
    Flow flow({view.area.left() + 6, top.value_or(0), view.area.width() - 12, 0}, textSize * 1.45);
    const auto write = [&](const QString& words, double indent) {
        const QRectF box =
            flow.place(indent + painter.fontMetrics().horizontalAdvance(words) + textSize * 0.6);
        painter.setPen(view.theme.muted);
        if (top)
            painter.drawText(box.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, words);
        return box;
    };
    write(
        translated(message("Contours", "The radius is g, up to %1.").arg(static_cast<Step>(scale.farthest))),
        0);
    if (!scale.limits.empty())
        write(QStringLiteral("f ≤"), 0);
    for (std::size_t index = 0; index < scale.limits.size(); ++index) {
        const QRectF box = write(groupedDigits(scale.limits[index]), textSize * 1.1);
        if (top)
            painter.fillRect(squareAround({box.left() + textSize * 0.45, box.center().y()}, textSize * 0.9),
                             scale.colourOf(index, view.theme));
    }
    return flow.height();
}

} // namespace

void paintContours(QPainter& painter, const PanelView& view)
{
    static const Contours none;
    std::vector<ContourMap> maps;
    maps.reserve(view.moment.lanes.size());
    for (const Lane& lane : view.moment.lanes)
        maps.push_back({lane.title, lane.moment ? &lane.moment->contours : &none});
    if (maps.empty())
        maps.push_back({{}, &view.moment.contours});
    // A moment has no contours until the solver has been asked for them.
    if (std::ranges::all_of(maps, [](const ContourMap& map) { return map.contours->way.empty(); }))
        return;

    const ContourScale scale(maps);
    const double textSize = view.theme.legible(view.textSize() * 0.5);
    setTextSize(painter, textSize);
    const QRectF room = view.area.adjusted(0, 0, 0, -paintContourKey(painter, scale, view, std::nullopt));
    paintContourKey(painter, scale, view, room.bottom());

    const auto count = static_cast<int>(maps.size());
    const double heading = count > 1 ? textSize * 2.8 : 0;
    const double footing = textSize * 1.6;
    const auto sideWith = [&](int columns) {
        const int rows = (count + columns - 1) / columns;
        return std::min(room.width() / columns, room.height() / rows - heading - footing);
    };
    const int columns = sideWith(count) >= sideWith(2) ? count : 2;
    const int rows = (count + columns - 1) / columns;
    const QSizeF size(room.width() / columns, std::max(sideWith(columns), 16.0) + heading + footing);
    for (int index = 0; index < count; ++index) {
        const ContourMap& map = maps[index];
        const int row = index / columns;
        const QRectF cell({room.left() + size.width() * (index % columns),
                           room.center().y() + size.height() * (row - rows / 2.0)},
                          size);
        const QRectF picture = cell.adjusted(4, heading, -4, -footing);
        if (count > 1)
            drawFittedText(painter, {cell.topLeft(), picture.topRight()}, Qt::AlignCenter,
                           translated(map.title), textSize, view.theme.text, QFont::DemiBold);
        if (map.contours->way.empty()) {
            drawFittedText(painter, picture, Qt::AlignCenter,
                           translated(message("Contours", "Only uniform-cost search and A* have contours.")),
                           textSize, view.theme.muted);
            continue;
        }
        paintContourMap(painter, picture, *map.contours, scale, view.theme);
        drawFittedText(painter, {picture.bottomLeft(), cell.bottomRight()}, Qt::AlignCenter,
                       translated(contourCaption(*map.contours)), textSize, view.theme.text);
    }
}

} // namespace puzzlescope::ui
