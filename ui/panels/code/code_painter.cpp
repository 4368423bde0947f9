#include "ui/panels/code/code_layout.h"
#include "ui/panels/code/pseudocode_panel.h"

namespace puzzlescope::ui {
namespace {

double baselineIn(const QRectF& box, const QFont& font)
{
    const QFontMetricsF metrics(font);
    return std::round(box.center().y() + (metrics.ascent() - metrics.descent()) / 2);
}

/// Paints a line's number, an arrow if it is the current line, and a disc for its breakpoint. A breakpoint
/// with a condition is a diamond.
void paintCodeGutter(QPainter& painter, const CodeLayout& layout, int row, const Theme& theme)
{
    const int index = layout.rows[row].line;
    const double size = layout.font.pixelSize();
    const QPointF centre(layout.codeBox.left() + size * 0.42, layout.boxOf(row).center().y());
    painter.setPen(Qt::NoPen);
    if (const auto& condition = layout.sheet.lines[index].condition; condition && condition->isEmpty()) {
        fillCircle(painter, centre, size * 0.3, theme.danger);
    } else if (condition) {
        const double reach = size * 0.36;
        painter.setBrush(theme.danger);
        painter.drawPolygon(QPolygonF{{-reach, 0}, {0, -reach}, {reach, 0}, {0, reach}}.translated(centre));
    }
    if (index == layout.sheet.current) {
        painter.setBrush(theme.accentInk);
        painter.drawPolygon(
            QPolygonF{{size * 0.38, -size * 0.3}, {size * 0.8, 0}, {size * 0.38, size * 0.3}}.translated(
                centre));
    }
    if (const QString& number = layout.sheet.lines[index].number; !number.isEmpty()) {
        const double width = static_cast<double>(number.size() + 1) * layout.advance;
        painter.setPen(theme.muted);
        painter.drawText(QPointF(layout.codeBox.left() + layout.gutter - width,
                                 baselineIn(layout.boxOf(row), layout.font)),
                         number);
    }
}

void paintCodeRow(QPainter& painter, const CodeLayout& layout, int index, const Theme& theme)
{
    const CodeLayout::Row& row = layout.rows[index];
    const double baseline = baselineIn(layout.boxOf(index), layout.font);
    const std::vector<QColor> colours = layout.sheet.colours(layout.sheet.lines[row.line].text, theme);
    const auto colourAt = [&](qsizetype at) {
        return row.start < 0 ? theme.danger : colours[row.start + at];
    };
    for (qsizetype start = 0, end = 0; start < row.text.size(); start = end) {
        while (end < row.text.size() && (colourAt(end) == colourAt(start) || row.text[end] == u' '))
            ++end;
        painter.setPen(colourAt(start));
        const double left =
            layout.codeBox.left() + layout.gutter + static_cast<double>(row.column + start) * layout.advance;
        painter.drawText(QPointF(left, baseline), row.text.mid(start, end - start));
    }
}

void paintCodeVariables(QPainter& painter, const CodeLayout& layout, const Theme& theme)
{
    painter.setFont(layout.variableFont);
    const QFontMetricsF metrics(layout.variableFont);
    const double padding = layout.variableFont.pixelSize() * 0.4;
    qsizetype index = 0;
    for (const QRectF& box : layout.variableBoxes) {
        fillRounded(painter, box, padding, theme.wash);
        painter.setPen(theme.text);
        painter.drawText(
            QPointF(box.left() + padding, baselineIn(box, layout.variableFont)),
            metrics.elidedText(layout.sheet.variables[index++], Qt::ElideRight, box.width() - padding));
    }
}

} // namespace

double wholeCodeHeight(const PanelView& view)
{
    return CodeLayout(view).wholeHeight;
}

void paintCode(QPainter& painter, const PanelView& view)
{
    const CodeLayout layout(view);
    const Theme& theme = view.theme;
    if (layout.sheet.lines.empty())
        return;
    if (layout.noteBox.height() > 0) {
        setTextSize(painter, std::ceil(theme.smallestText));
        painter.setPen(theme.muted);
        painter.drawText(layout.noteBox, Qt::TextWordWrap | Qt::TextDontClip, layout.sheet.note);
    }
    if (const QRectF box = layout.boxOfLine(layout.sheet.current); !box.isEmpty())
        fillRounded(painter, box, layout.rowHeight / 5, mixed(theme.surface, theme.accent, 0.22));
    painter.setFont(layout.font);
    for (int row = layout.top; row < layout.top + layout.rowsShown; ++row) {
        if (layout.rows[row].start == 0)
            paintCodeGutter(painter, layout, row, theme);
        paintCodeRow(painter, layout, row, theme);
    }
    if (const QRectF box = layout.boxOfLine(layout.cursor); !box.isEmpty())
        drawFocusRing(painter, box, theme);
    // The scroll bar is only for the screen, since a picture can't be scrolled.
    if (const auto all = static_cast<double>(layout.rows.size());
        layout.rowsShown < all && isOnScreen(painter)) {
        const QRectF& box = layout.codeBox;
        fillRounded(painter,
                    {box.right() - 4, box.top() + box.height() * layout.top / all, 4,
                     box.height() * layout.rowsShown / all},
                    2, theme.edge);
    }
    paintCodeVariables(painter, layout, theme);
}

} // namespace puzzlescope::ui
