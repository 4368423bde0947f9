#include "ui/views/caption.h"

#include "core/base/text.h"
#include "ui/kit/drawing.h"
#include "ui/kit/wording.h"

#include <QPainter>

#include <numeric>

namespace puzzlescope::ui {
namespace {

void paintCounts(QPainter& painter, const QRectF& area, const std::vector<Count>& counts, double textSize,
                 const Theme& theme)
{
    const double size = textSize * 0.95;
    const double labelSize = std::min(theme.legible(size * 0.6), size);
    const double even =
        std::min(area.width() / static_cast<double>(std::max<std::size_t>(counts.size(), 1)), textSize * 12);
    // The counts hold still at even intervals, unless a long label needs room from the short ones.
    setTextSize(painter, labelSize);
    std::vector<double> widths;
    widths.reserve(counts.size());
    for (const Count& count : counts)
        widths.push_back(std::max(labelWidth(painter, translated(count.label)), 4 * size) + labelSize);
    const bool isEven = std::ranges::all_of(widths, [even](double width) { return width <= even; });
    const double stretch = area.width() / std::max(1.0, std::accumulate(widths.begin(), widths.end(), 0.0));
    double x = isEven ? area.center().x() - even * static_cast<double>(counts.size()) / 2 : area.left();
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const double pitch = isEven ? even : widths[index] * stretch;
        const QString value = translated(counts[index].value);
        setTextSize(painter, std::min(size, 1.5 * pitch / static_cast<double>(value.size())),
                    QFont::DemiBold);
        painter.setPen(theme.text);
        painter.drawText(QRectF(x, area.top(), pitch, area.height() * 0.58),
                         Qt::AlignHCenter | Qt::AlignBottom, value);
        setTextSize(painter, labelSize * (isEven ? 1 : std::min(stretch, 1.0)));
        drawLabel(painter, {x + pitch / 2, area.top() + area.height() * 0.77},
                  translated(counts[index].label), theme.muted);
        x += pitch;
    }
}

/// Returns the narration's text, with each name kept on the same line as its value.
QString wordsOfNarration(const Message& narration)
{
    return translated(narration).replace(" = ", QStringLiteral("\u00a0=\u00a0"));
}

/// The height of a compact caption, in sizes of its text: two lines of narration, and one of counts.
constexpr double compactCaptionLines = 3.75;

void paintCompactCaption(QPainter& painter, const QRectF& area, const Message& narration,
                         const std::vector<Count>& counts, const Theme& theme)
{
    const double textSize = area.height() / compactCaptionLines;
    const QRectF above(area.topLeft(), QSizeF(area.width(), textSize * 2.5));
    drawFittedText(painter, above, Qt::AlignCenter, wordsOfNarration(narration), textSize, theme.text);
    QStringList parts;
    for (const Count& count : counts)
        parts << translated(count.label) + ": " + translated(count.value);
    drawFittedText(painter, {above.bottomLeft(), area.bottomRight()}, Qt::AlignCenter, parts.join("   "),
                   textSize, theme.muted);
}

} // namespace

void paintCaption(QPainter& painter, const QRectF& area, const Message& narration,
                  const std::vector<Count>& counts, const Theme& theme)
{
    const double textSize = area.height() / captionLines;
    const QRectF above(area.left() + 8, area.top(), area.width() - 16, textSize * 2.7);
    drawFittedText(painter, above, Qt::AlignCenter, wordsOfNarration(narration), textSize, theme.text);
    paintCounts(painter, QRectF(above.bottomLeft(), QPointF(above.right(), area.bottom())), counts, textSize,
                theme);
}

Caption::Caption(const CurrentRun& run) : m_run(run)
{
    setObjectName("caption");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Narration"));
    connect(&run.timeline(), &Timeline::momentChanged, this, [this] {
        setAccessibleDescription(translated(narration()));
        update();
    });
}

void Caption::setTextScale(double scale)
{
    m_scale = scale;
    setFixedHeight(qCeil(textSize() * (m_isCompact ? compactCaptionLines : captionLines)));
}

void Caption::setCompact(bool compact)
{
    m_isCompact = compact;
    setTextScale(m_scale);
}

double Caption::textSize() const
{
    if (m_isCompact)
        return Theme::current().legible(std::min(width() / 52.0, 24.0) * m_scale);
    // On a very low screen the stage needs the room.
    return std::min(std::clamp(width() / 36.0, 17.0, 32.0), std::max(11.0, window()->height() / 36.0)) *
           m_scale;
}

void Caption::resizeEvent(QResizeEvent* /*event*/)
{
    setTextScale(m_scale);
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().surface);
    const auto paint = m_isCompact ? paintCompactCaption : paintCaption;
    paint(painter, rect(), narration(), m_run.timeline().moment()->counts, Theme::current());
}

Message Caption::narration() const
{
    const Moment& moment = *m_run.timeline().moment();
    if (m_run.plan().narration == RunPlan::Narration::Told || moment.place.step == 0)
        return moment.narration;
    std::vector<std::string> values;
    values.reserve(moment.code.variables.size());
    for (const Variable& variable : moment.code.variables)
        values.push_back(variable.name + " = " + variable.value);
    return verbatim(joined(values, ",  "));
}

} // namespace puzzlescope::ui
