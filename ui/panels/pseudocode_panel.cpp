#include "ui/panels/pseudocode_panel.h"

#include "ui/kit/wording.h"

namespace puzzlescope::ui {
namespace {

constexpr int codeGutter = 18;
constexpr int codeFlags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap;

/// Room for two rows of variables, however few there are, so that the panel holds still.
int variablesHeight(const QFontMetrics& metrics)
{
    return 2 * (metrics.height() + 7) + 6;
}

} // namespace

PseudocodePanel::PseudocodePanel(CurrentRun& run) : Panel(run)
{
    const auto takeCode = [this] {
        m_lines.clear();
        for (const CodeLine& line : timeline().outline().pseudocode)
            m_lines.push_back({line.tag, line.indent, translated(line.text)});
        m_laidOutFor = {};
        updateGeometry();
    };
    connect(&timeline(), &Timeline::outlineChanged, this, takeCode);
    takeCode();
}

QFont PseudocodePanel::fontFor(int width) const
{
    QFont sized = font();
    sized.setPixelSize(std::clamp(width / 23, 13, std::max(18, fontInfo().pixelSize() * 6 / 5)));
    return sized;
}

std::vector<QRect> PseudocodePanel::layOut(const QFontMetrics& metrics, int width) const
{
    std::vector<QRect> boxes;
    int top = 0;
    for (const Line& line : m_lines) {
        const int left = codeGutter + line.indent * metrics.height() * 4 / 5;
        QRect box(left, top, width - left - 2, 1000);
        box.setHeight(metrics.boundingRect(box, codeFlags, line.text).height() + metrics.height() / 4);
        top += box.height();
        boxes.push_back(box);
    }
    return boxes;
}

int PseudocodePanel::heightForWidth(int width) const
{
    const QFontMetrics metrics(fontFor(width));
    const std::vector<QRect> boxes = layOut(metrics, width);
    return (boxes.empty() ? 0 : boxes.back().bottom()) + variablesHeight(metrics);
}

void PseudocodePanel::refresh()
{
    const auto current = std::ranges::find(m_lines, moment().code.tag, &Line::tag);
    setAccessibleDescription(moment().code.tag < 0 || current == m_lines.end() ? QString() : current->text);
    update();
}

void PseudocodePanel::paint(QPainter& painter, const Theme& theme)
{
    if (m_lines.empty())
        return;
    if (std::exchange(m_laidOutFor, size()) != size()) {
        m_font = fontFor(width());
        const auto overflows = [this] {
            return m_boxes.back().bottom() + variablesHeight(QFontMetrics(m_font)) > height();
        };
        for (m_boxes = layOut(QFontMetrics(m_font), width()); overflows() && m_font.pixelSize() > 9;) {
            m_font.setPixelSize(m_font.pixelSize() - 1);
            m_boxes = layOut(QFontMetrics(m_font), width());
        }
    }
    painter.setFont(m_font);
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        const QRectF box = m_boxes[i];
        if (m_lines[i].tag >= 0 && m_lines[i].tag == moment().code.tag) {
            fillRounded(painter, {0, box.top(), static_cast<double>(width()), box.height()}, 4,
                        mixed(theme.surface, theme.accent, 0.25));
            painter.setBrush(theme.accentInk);
            const double y = box.center().y();
            painter.drawPolygon(QPolygonF{{5, y - 5}, {13, y}, {5, y + 5}});
        }
        painter.setPen(theme.text);
        painter.drawText(box, codeFlags, m_lines[i].text);
    }
    paintVariables(painter, m_boxes.back().bottom() + 9, theme);
}

void PseudocodePanel::paintVariables(QPainter& painter, int top, const Theme& theme) const
{
    const QFontMetrics metrics(m_font);
    QPoint at(2, top);
    for (const Variable& variable : moment().code.variables) {
        const QString text = metrics.elidedText(
            QString::fromStdString(variable.name + " = " + variable.value), Qt::ElideRight, width() - 16);
        const QSize size(metrics.horizontalAdvance(text) + 12, metrics.height() + 4);
        if (at.x() + size.width() > width())
            at = {2, at.y() + size.height() + 3};
        fillRounded(painter, QRect(at, size), 5, theme.wash);
        painter.setPen(theme.text);
        painter.drawText(at + QPoint(6, 2 + metrics.ascent()), text);
        at.rx() += size.width() + 4;
    }
}

} // namespace puzzlescope::ui
