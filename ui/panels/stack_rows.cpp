#include "ui/panels/stack_rows.h"

#include "core/base/text.h"
#include "ui/kit/wording.h"
#include "ui/panels/stack_panel.h"

namespace puzzlescope::ui {

QStringList variablesOf(const Stack::Frame& frame)
{
    QStringList texts;
    for (const Variable& variable : frame.variables)
        texts << QString::fromStdString(variable.name + " = " + variable.value);
    return texts;
}

StackRows::StackRows(const PanelView& view)
{
    const Stack& stack = view.moment.stack;
    chosen = parseWhole(view.choice("frame")).value_or(0);
    font.setPixelSize(qRound(view.textSize()));
    const QFontMetricsF metrics(font);
    const double margin =
        metrics.horizontalAdvance(groupedDigits(std::max<std::size_t>(stack.depth, 10))) + font.pixelSize();

    QRectF rest = view.area;
    std::size_t index =
        std::min<std::size_t>(parseWhole(view.choice("skipped")).value_or(0), stack.frames.size());
    for (; index < stack.frames.size(); ++index) {
        Row row = place(stack.frames[index], stack.depth - index, rest, margin);
        if (row.box.height() + (row.level > 1 ? lineHeight() : 0) > rest.height())
            break;
        rest.setTop(row.box.bottom());
        rows.push_back(std::move(row));
    }
    const QString words = stack.depth == 0 ? StackPanel::tr("The stack is empty.")
                          : index < stack.depth
                              ? StackPanel::tr("and %1 more below").arg(groupedDigits(stack.depth - index))
                              : QString();
    if (rest.height() >= lineHeight())
        footer = {{rest.left() + margin, baselineBelow(rest.top())},
                  metrics.elidedText(words, Qt::ElideRight, rest.width() - margin),
                  true};
}

StackRows::Row StackRows::place(const Stack::Frame& frame, std::size_t level, const QRectF& area,
                                double margin) const
{
    const QFontMetricsF metrics(font);
    const double gap = font.pixelSize() * 0.6;
    const double left = area.left() + margin;
    const double right = area.right() - gap / 2;
    const QString number = groupedDigits(level);
    QPointF at(left, baselineBelow(area.top()));
    Row row{level, area, {{at - QPointF(metrics.horizontalAdvance(number) + gap, 0), number, true}}};
    row.box.setHeight(lineHeight());
    const auto breakLine = [&] {
        at = {left, at.y() + lineHeight()};
        row.box.setHeight(row.box.height() + lineHeight());
    };
    const auto add = [&](const QString& whole, bool isState) {
        const QString text = metrics.elidedText(whole, Qt::ElideRight, right - left);
        const double width = metrics.horizontalAdvance(text);
        if (at.x() > left && at.x() + width > right)
            breakLine();
        row.texts.push_back({{isState ? right - width : at.x(), at.y()}, text, isState});
        at.rx() += width + (row.texts.size() > 3 ? 2 * gap : gap);
    };
    add(translated(frame.title), false);
    if (!frame.state.empty())
        add(translated(frame.state), true);
    if (level == chosen) {
        breakLine();
        for (const QString& text :
             frame.variables.empty() ? QStringList(StackPanel::tr("No variables")) : variablesOf(frame))
            add(text, false);
    }
    return row;
}

void paintStack(QPainter& painter, const PanelView& view)
{
    const StackRows placed(view);
    const Theme& theme = view.theme;
    painter.setFont(placed.font);
    const auto write = [&](const StackRows::Text& part) {
        painter.setPen(part.muted ? theme.muted : theme.text);
        painter.drawText(part.baseline, part.text);
    };
    const double radius = placed.font.pixelSize() * 0.3;
    for (const StackRows::Row& row : placed.rows) {
        if (row.level == view.moment.stack.depth)
            fillRounded(painter, row.box, radius, mixed(theme.surface, theme.accent, 0.22));
        else if (row.level == placed.chosen)
            fillRounded(painter, row.box, radius, theme.wash);
        std::ranges::for_each(row.texts, write);
    }
    write(placed.footer);
}

} // namespace puzzlescope::ui
