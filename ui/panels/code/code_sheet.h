#pragma once

#include "ui/views/panel_view.h"

namespace puzzlescope::ui {

/// What the code panel says, before it is laid out. The view's choices are:
///
///     language   pseudocode, python, java or cpp
///     form       "recursive" reads a loop over a stack as a recursive function
///     break TAG  a breakpoint's condition
struct CodeSheet {
    struct Line {
        int indent = 0;
        QString text;
        /// The tag that a breakpoint on this line has, or -1 if the run never stops here.
        int tag = -1;
        /// Set if it has a breakpoint.
        std::optional<QString> condition;
        /// Empty unless it is a line of a student's file.
        QString number;
    };

    explicit CodeSheet(const PanelView& view);

    /// Returns a colour for each character of a line.
    std::vector<QColor> colours(const QString& text, const Theme& theme) const;
    /// The first line from there on that can have a breakpoint, going up for a negative direction; or -1.
    int stoppableLine(int from, int direction = 1) const;

    std::vector<Line> lines;
    /// The index of the current line, or -1.
    int current = -1;
    /// The variables, each written as "n = 3".
    QStringList variables;
    /// Says why the sheet has pseudocode, though a language was chosen.
    QString note;
    QStringList keywords;
};

} // namespace puzzlescope::ui
