#include "ui/views/caption.h"

#include "core/base/text.h"
#include "ui/kit/drawing.h"
#include "ui/kit/wording.h"

#include <QPainter>

namespace puzzlescope::ui {
namespace {

void paintCounts(QPainter& painter, const QRectF& area, const std::vector<Count>& counts, double textSize,
                 const Theme& theme)
{
    const double pitch =
        std::min(area.width() / static_cast<double>(std::max<std::size_t>(counts.size(), 1)), textSize * 12);
    double x = area.center().x() - pitch * static_cast<double>(counts.size()) / 2;
    for (const Count& count : counts) {
        const QString value = translated(count.value);
        const QString label = translated(count.label);
        const double size = textSize * 0.95;
        setTextSize(painter, std::min(size, 1.5 * pitch / static_cast<double>(value.size())),
                    QFont::DemiBold);
        painter.setPen(theme.text);
        painter.drawText(QRectF(x, area.top(), pitch, area.height() * 0.58),
                         Qt::AlignHCenter | Qt::AlignBottom, value);
        setTextSize(painter, std::min(std::min(theme.legible(size * 0.6), size),
                                      1.7 * pitch / static_cast<double>(label.size())));
        drawLabel(painter, {x + pitch / 2, area.top() + area.height() * 0.77}, label, theme.muted);
        x += pitch;
    }
}

} // namespace

void paintCaption(QPainter& painter, const QRectF& area, const Message& narration,
                  const std::vector<Count>& counts, const Theme& theme)
{
    const double textSize = area.height() / captionLines;
    const QRectF above(area.left() + 8, area.top(), area.width() - 16, textSize * 2.7);
    // A name stays on the line of its value.
    const QString words = translated(narration).replace(" = ", QStringLiteral("\u00a0=\u00a0"));
    drawFittedText(painter, above, Qt::AlignCenter, words, textSize, theme.text);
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
    setFixedHeight(qRound(textSize() * captionLines));
}

double Caption::textSize() const
{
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
    paintCaption(painter, rect(), narration(), m_run.timeline().moment()->counts, Theme::current());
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
