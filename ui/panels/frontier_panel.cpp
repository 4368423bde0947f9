#include "ui/panels/frontier_panel.h"

#include "ui/kit/drawing.h"
#include "ui/kit/wording.h"

#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace puzzlescope::ui {
namespace {

class FrontierDelegate final : public QStyledItemDelegate {
public:
    FrontierDelegate(const FrontierModel& model, PaintThumbnail paintThumbnail, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model), m_paintThumbnail(paintThumbnail)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {134, 76};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        const Frontier::Item& item = m_model.moment().frontier.items[index.row()];
        const QRect box = option.rect.adjusted(2, 2, -2, -2);
        painter->save();
        if (item.justAdded) {
            painter->fillRect(box, mixed(theme.surface, theme.accent, 0.25));
            painter->fillRect(QRect(box.topLeft(), QSize(3, box.height())), theme.accentInk);
        }
        m_paintThumbnail(*painter, QRect(box.left() + 5, box.top() + 4, 64, 64), m_model.moment(), item.cells,
                         theme);
        setTextSize(*painter, 12);
        QPointF at(box.left() + 100, box.top() + 11);
        drawLabel(*painter, at,
                  index.row() == 0 ? FrontierPanel::tr("next")
                                   : FrontierPanel::tr("#%1").arg(index.row() + 1),
                  theme.muted);
        for (const Variable& score : item.scores) {
            at.ry() += 16;
            drawLabel(*painter, at, QString::fromStdString(score.name + ' ' + score.value), theme.text);
        }
        painter->restore();
    }

private:
    const FrontierModel& m_model;
    PaintThumbnail m_paintThumbnail;
};

} // namespace

void FrontierModel::setMoment(MomentPtr moment)
{
    replace(moment->frontier.items.size(), [&] { m_moment = std::move(moment); });
}

QVariant FrontierModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    QStringList parts;
    for (const Variable& score : m_moment->frontier.items[index.row()].scores)
        parts << QString::fromStdString(score.name + " = " + score.value);
    return parts.join(u", ");
}

FrontierPanel::FrontierPanel(CurrentRun& run, PaintThumbnail paintThumbnail)
    : Panel(run), m_model(new FrontierModel(this))
{
    auto* const list = new QListView;
    list->setAccessibleName(tr("Frontier"));
    list->setModel(m_model);
    list->setItemDelegate(new FrontierDelegate(*m_model, paintThumbnail, list));
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setUniformItemSizes(true);
    list->setSelectionMode(QListView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, fontMetrics().height() + 6, 0, 0);
    layout->addWidget(list);
}

void FrontierPanel::refresh()
{
    m_model->setMoment(timeline().moment());
    update();
}

void FrontierPanel::paint(QPainter& painter, const Theme& theme)
{
    const Frontier& frontier = moment().frontier;
    const Message heading = frontier.items.size() < frontier.size
                                ? message("Frontier", "The first %2 of %1, in queue order")
                                : countedMessage("Frontier", "%1 node(s), in queue order");
    drawFittedText(painter, QRectF(6, 0, width() - 8, fontMetrics().height() + 1), Qt::AlignVCenter,
                   translated(heading.arg(frontier.size).arg(frontier.items.size())), fontInfo().pixelSize(),
                   theme.muted);
}

} // namespace puzzlescope::ui
