#pragma once

#include "ui/kit/theme.h"

#include <QAbstractListModel>
#include <QListView>

namespace puzzlescope::ui {

struct TextRow {
    /// The number is shown muted, before the text.
    QString number;
    QString text;
    /// The remark is shown muted, at the right of the row.
    QString remark;
    bool current = false;
    /// Whether the row's step has not been played yet.
    bool ahead = false;
};

/// Paints one row in the painter's font. The other rows set the width of the numbers.
void paintTextRow(QPainter& painter, const QRect& rect, const std::vector<TextRow>& rows, std::size_t index,
                  const Theme& theme);

/// A list whose whole content is replaced at each moment, without a reset, which would lose the scroll
/// position.
class TextRowModel : public QAbstractListModel {
    Q_OBJECT

public:
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }

    void setRows(std::vector<TextRow> rows);
    const std::vector<TextRow>& rows() const { return m_rows; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<TextRow> m_rows;
    int m_count = 0;
};

/// Shows a TextRowModel, which it owns.
class RowList : public QListView {
    Q_OBJECT

public:
    RowList();

    TextRowModel& rows() { return m_rows; }
    int rowHeight() const { return fontMetrics().height() + 7; }

private:
    TextRowModel m_rows;
};

} // namespace puzzlescope::ui
