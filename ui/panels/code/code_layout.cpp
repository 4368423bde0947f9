#include "ui/panels/code/code_layout.h"

#include "core/base/text.h"

namespace puzzlescope::ui {
namespace {

/// From 64 pixels up Qt caches no glyphs, and a frame takes ten times as long.
constexpr int largestCode = 62;
constexpr int columnsPerIndent = 2;
/// A longer line is wrapped, rather than make all the others small.
constexpr int longestUnwrapped = 42;
/// These rows are always set aside, so that the code holds still as variables come and go.
constexpr int rowsOfVariables = 2;

std::optional<int> numberChosen(const PanelView& view, const char* name)
{
    const auto number = parseWhole(view.choice(name));
    return number ? std::optional(static_cast<int>(std::min<std::uint64_t>(*number, 9999))) : std::nullopt;
}

} // namespace

CodeLayout::CodeLayout(const PanelView& view) : sheet(view), cursor(numberChosen(view, "cursor").value_or(-1))
{
    QRectF area = view.area;
    if (!sheet.note.isEmpty()) {
        QFont plain;
        plain.setPixelSize(qCeil(view.theme.smallestText));
        noteBox = area.adjusted(4, 0, -4, 0);
        const double height =
            QFontMetricsF(plain).boundingRect(noteBox, Qt::TextWordWrap, sheet.note).height() + 6;
        // The note is left out if it would take most of the code's room.
        noteBox.setHeight(height < area.height() * 0.6 ? height : 0);
        area.setTop(noteBox.bottom());
    }
    int fitting = qCeil(view.theme.smallestText);
    trySize(fitting, area, view.theme);
    wholeHeight = noteBox.height() + heightIn(area.width());
    for (int tooLarge = largestCode + 1; tooLarge - fitting > 1;) {
        const int pixels = (fitting + tooLarge) / 2;
        (trySize(pixels, area, view.theme) ? fitting : tooLarge) = pixels;
    }
    trySize(fitting, area, view.theme);

    placeVariables(area);
    const double needed = variableBoxes.empty() ? 0 : variableBoxes.back().bottom();
    const double room =
        area.height() - std::max(needed, rowsOfVariables * variableRowHeight()) - rowHeight / 4;
    rowsShown = std::clamp(static_cast<int>(room / rowHeight), 0, static_cast<int>(rows.size()));
    codeBox = {area.topLeft(), QSizeF(area.width(), rowsShown * rowHeight)};
    for (QRectF& box : variableBoxes)
        box.translate(codeBox.bottomLeft() + QPointF(0, rowHeight / 4));
    scroll(view);
}

bool CodeLayout::trySize(int pixels, const QRectF& area, const Theme& theme)
{
    font = codeFont(pixels);
    variableFont = codeFont(std::ceil(theme.legible(pixels * 0.85)));
    advance = QFontMetricsF(font).horizontalAdvance(u'0');
    rowHeight = std::round(pixels * 1.3);
    qsizetype digits = 0;
    for (const CodeSheet::Line& line : sheet.lines)
        digits = std::max(digits, line.number.size());
    gutter = pixels * 1.35 + (digits > 0 ? static_cast<double>(digits + 1) * advance : 0);
    const int columns = std::max(4, static_cast<int>((area.width() - gutter - 5) / advance));
    rows.clear();
    qsizetype longest = 0;
    for (int index = 0; index < std::ssize(sheet.lines); ++index) {
        const CodeSheet::Line& line = sheet.lines[index];
        longest = std::max(longest, qsizetype{line.indent} * columnsPerIndent + line.text.size());
        wrap(index, line.text, columns, false);
        if (line.condition && !line.condition->isEmpty())
            wrap(index, '[' + *line.condition + ']', columns, true);
    }
    return columns >= std::min<qsizetype>(longest, longestUnwrapped) &&
           heightIn(area.width()) <= area.height();
}

double CodeLayout::heightIn(double width) const
{
    const double size = variableFont.pixelSize();
    Flow flow({0, 0, width + size * 0.2, 0}, variableRowHeight());
    const double digit = QFontMetricsF(variableFont).horizontalAdvance(u'0');
    for (const QString& text : sheet.variables)
        flow.place(digit * static_cast<double>(text.size()) + size);
    return (static_cast<double>(rows.size()) + 0.25) * rowHeight +
           std::max(flow.height(), rowsOfVariables * variableRowHeight());
}

void CodeLayout::wrap(int line, const QString& text, int columns, bool isCondition)
{
    const int indent = std::min(sheet.lines[line].indent * columnsPerIndent, columns / 2);
    const int hanging = std::min(indent + 3, columns / 2);
    qsizetype start = 0;
    do {
        const int column = start > 0 ? hanging : indent;
        qsizetype length = columns - column;
        if (start + length < text.size()) {
            const qsizetype afterBreak = text.lastIndexOf(u' ', start + length) + 1;
            length = afterBreak > start ? afterBreak - start : length;
        }
        rows.push_back({line, column, text.mid(start, length), isCondition ? -1 : start});
        start += length;
    } while (start < text.size());
}

double CodeLayout::variableRowHeight() const
{
    return std::round(variableFont.pixelSize() * 1.6);
}

void CodeLayout::placeVariables(const QRectF& area)
{
    const QFontMetricsF metrics(variableFont);
    const double gap = variableFont.pixelSize() * 0.2;
    Flow flow({0, 0, area.width() + gap, 0}, variableRowHeight());
    for (const QString& text : std::as_const(sheet.variables)) {
        const QRectF box =
            flow.place(std::min(metrics.horizontalAdvance(text) + 4 * gap, area.width()) + gap);
        if (box.bottom() > area.height() / 2)
            return;
        variableBoxes.push_back(box.adjusted(0, 0, -gap, -gap));
    }
}

void CodeLayout::scroll(const PanelView& view)
{
    const int followed = cursor >= 0 ? cursor : sheet.current;
    const auto first = static_cast<int>(std::ranges::find(rows, followed, &Row::line) - rows.begin());
    const auto count = static_cast<int>(std::ranges::count(rows, followed, &Row::line));
    top = numberChosen(view, "top").value_or(count > 0 ? first - (rowsShown - count) / 2 : 0);
    if (count > 0 && !view.choices.contains("scrolled")) {
        const int context = rowsShown >= count + 2 ? 1 : 0;
        top = std::min(std::max(top, first + count + context - rowsShown), first - context);
    }
    top = std::clamp(top, 0, static_cast<int>(rows.size()) - rowsShown);
}

QRectF CodeLayout::boxOf(int row) const
{
    return {codeBox.left(), codeBox.top() + (row - top) * rowHeight, codeBox.width(), rowHeight};
}

QRectF CodeLayout::boxOfLine(int line) const
{
    QRectF box;
    for (int row = top; row < top + rowsShown; ++row)
        box |= rows[row].line == line ? boxOf(row) : QRectF();
    return box;
}

int CodeLayout::lineAt(QPointF point) const
{
    const int shown = qFloor((point.y() - codeBox.top()) / rowHeight);
    return shown >= 0 && shown < rowsShown ? rows[top + shown].line : -1;
}

} // namespace puzzlescope::ui
