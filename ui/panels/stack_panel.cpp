#include "ui/panels/stack_panel.h"

#include "ui/kit/row_list.h"
#include "ui/kit/wording.h"

#include <QVBoxLayout>

namespace puzzlescope::ui {

StackPanel::StackPanel(CurrentRun& run) : Panel(run), m_list(new RowList)
{
    m_list->setAccessibleName(tr("Stack"));
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
}

void StackPanel::refresh()
{
    const Stack& stack = moment().stack;
    std::vector<TextRow> rows;
    rows.reserve(stack.frames.size() + 1);
    std::size_t level = stack.depth;
    for (const Stack::Frame& frame : stack.frames)
        rows.push_back(
            {groupedDigits(level--), translated(frame.title), translated(frame.state), rows.empty()});
    if (level > 0)
        rows.push_back({.text = tr("and %1 more below").arg(groupedDigits(level)), .ahead = true});
    if (rows.empty())
        rows.push_back({.text = tr("The stack is empty."), .ahead = true});
    m_list->rows().setRows(std::move(rows));
}

} // namespace puzzlescope::ui
