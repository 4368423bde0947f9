#include "ui/files/marks_list.h"

#include "core/base/file_names.h"
#include "ui/kit/wording.h"

#include <QDir>
#include <QHeaderView>

namespace puzzlescope::ui {
namespace {

enum MarkRole { DetailsRole = Qt::UserRole, ReportRole };

/// Takes its colour from the theme of the moment.
class MarkRow final : public QTreeWidgetItem {
public:
    MarkRow(QTreeWidgetItem* parent, const QStringList& texts, QColor Theme::*tone)
        : QTreeWidgetItem(parent, texts), m_tone(tone)
    {
    }

    QVariant data(int column, int role) const override
    {
        if (role == Qt::ForegroundRole && column == MarksList::Mark)
            return Theme::current().*m_tone;
        return role == Qt::ToolTipRole && column == MarksList::Name ? plainTooltip(text(column))
                                                                    : QTreeWidgetItem::data(column, role);
    }

private:
    QColor Theme::*m_tone;
};

} // namespace

MarksList::MarksList()
{
    setObjectName("reports");
    setAccessibleName(tr("Marks"));
    setHeaderLabels({tr("Name"), tr("Mark"), tr("Length")});
    setUniformRowHeights(true);
    setIndentation(14);
    setTextElideMode(Qt::ElideMiddle);
    setMinimumHeight(70);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
}

void MarksList::restart()
{
    clear();
    m_reports.clear();
    setRootIsDecorated(false);
}

QTreeWidgetItem* MarksList::addRow(QTreeWidgetItem* parent, const QString& name, const QString& mark,
                                   QColor Theme::*tone, const Message& details)
{
    auto* const row = new MarkRow(parent, {name, mark}, tone);
    row->setData(Name, DetailsRole, translated(details));
    return row;
}

void MarksList::addReport(QTreeWidgetItem* parent, const QString& name, Report report)
{
    const bool isRead = report.verdict != Verdict::Unreadable;
    QTreeWidgetItem* const row = addRow(parent, name, translated(verdictWord(report.verdict)),
                                        passes(report.verdict) ? &Theme::success
                                        : isRead               ? &Theme::danger
                                                               : &Theme::accentInk,
                                        sentences(summarise(report), report.reading));
    row->setText(Length, isRead ? groupedDigits(report.length) : QString());
    row->setTextAlignment(Length, Qt::AlignRight | Qt::AlignVCenter);
    row->setData(Name, ReportRole, qulonglong{m_reports.size()});
    m_reports.push_back(std::move(report));
}

void MarksList::add(Report report, const QString& folder)
{
    const QString name = QString::fromStdString(shownPath(QDir(folder).relativeFilePath(report.file)));
    addReport(invisibleRootItem(), name, std::move(report));
}

void MarksList::add(const ClassMarks& marks)
{
    setRootIsDecorated(true);
    for (const auto& [path, cause] : marks.strays)
        addRow(invisibleRootItem(), QString::fromStdString(shownPath(QFileInfo(path).fileName())),
               tr("stray"), &Theme::accentInk, cause);
    for (const StudentMarks& own : marks.students) {
        const bool isMissing = own.status == StudentMarks::Status::Missing;
        const QString mark = own.score() ? tr("%1 of %2").arg(*own.score()).arg(own.answers.size())
                             : isMissing ? tr("missing")
                                         : tr("look");
        QTreeWidgetItem* const row =
            addRow(invisibleRootItem(), QString::fromStdString(own.student.name), mark,
                   own.score() == own.answers.size() ? &Theme::success
                   : own.score()                     ? &Theme::text
                                                     : &Theme::accentInk,
                   own.note);
        for (std::size_t index = 0; index < own.answers.size() && !isMissing; ++index) {
            const QString name = tr("Exercise %1").arg(index + 1);
            if (const std::optional<Report>& answer = own.answers[index])
                addReport(row, name, *answer);
            else
                addRow(row, name, tr("missing"), &Theme::muted, {});
        }
    }
}

const Report* MarksList::currentReport() const
{
    const QVariant index = currentIndex().siblingAtColumn(Name).data(ReportRole);
    return index.isValid() ? &m_reports.at(index.toULongLong()) : nullptr;
}

QString MarksList::currentDetails() const
{
    return currentIndex().siblingAtColumn(Name).data(DetailsRole).toString();
}

} // namespace puzzlescope::ui
