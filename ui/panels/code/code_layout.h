#pragma once

#include "ui/kit/fonts.h"
#include "ui/panels/code/code_sheet.h"

namespace puzzlescope::ui {

/// Where a sheet's parts go: in the largest type that shows all of it or else, in the smallest that can be
/// read, wrapped and scrolled. It takes these choices besides the sheet's:
///
///     top       the first row, unless that would hide the current line
///     scrolled  if present, the first row is `top` whatever it hides
///     cursor    the line that the keyboard is on, to keep in view instead
struct CodeLayout {
    struct Row {
        int line = 0;
        int column = 0;
        QString text;
        /// Where the text starts in its line, or -1 if it is of the breakpoint's condition.
        qsizetype start = 0;
    };

    explicit CodeLayout(const PanelView& view);

    /// Returns the rectangle of a row, which must be showing.
    QRectF boxOf(int row) const;
    /// Returns the rectangle around those of a line's rows that are showing. Empty if none is.
    QRectF boxOfLine(int line) const;
    /// Returns the line at a point, or -1 if there is none.
    int lineAt(QPointF point) const;

    CodeSheet sheet;
    int cursor = -1;
    QFont font;
    double advance = 0;
    double rowHeight = 0;
    double gutter = 0;
    QRectF noteBox;
    QRectF codeBox;
    std::vector<Row> rows;
    int top = 0;
    int rowsShown = 0;
    /// The height that would show the whole sheet, in the smallest type.
    double wholeHeight = 0;
    QFont variableFont;
    /// A box for each of the sheet's variables that there is room for.
    std::vector<QRectF> variableBoxes;

private:
    /// Lays the sheet out in type of that size, and returns whether all of it fits.
    bool trySize(int pixels, const QRectF& area, const Theme& theme);
    void wrap(int line, const QString& text, int columns, bool isCondition);
    double variableRowHeight() const;
    /// Returns the height of the rows and the variables, in the present type.
    double heightIn(double width) const;
    void placeVariables(const QRectF& area);
    void scroll(const PanelView& view);
};

} // namespace puzzlescope::ui
