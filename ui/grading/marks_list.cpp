#include "ui/grading/marks_list.h"

#include "core/base/file_names.h"
#include "core/grading/report_writer.h"
#include "ui/kit/wording.h"

#include <QDir>
#include <QHeaderView>

namespace puzzlescope::ui {
namespace {

using RowSubject = MarksList::Subject;

/// A row whose mark takes its colour from the current theme.
class MarkRow final : public QTreeWidgetItem {
public:
    MarkRow(QTreeWidgetItem* parent, const QStringList& texts, QColor Theme::*tone, RowSubject ownSubject)
        : QTreeWidgetItem(parent, texts), subject(std::move(ownSubject)), m_tone(tone)
    {
    }

    QVariant data(int column, int role) const override
    {
        if (role == Qt::ForegroundRole && column == MarksList::Mark)
            return Theme::current().*m_tone;
        return role == Qt::ToolTipRole && column == MarksList::Name ? plainTooltip(text(column))
                                                                    : QTreeWidgetItem::data(column, role);
    }

    RowSubject subject;

private:
    QColor Theme::*m_tone;
};

const RowSubject& subjectOf(const QTreeWidgetItem* row)
{
    return dynamic_cast<const MarkRow&>(*row).subject;
}

void addReportRow(QTreeWidgetItem* parent, const QString& name, Report report, RowSubject subject)
{
    const bool isRead = report.verdict != Verdict::Unreadable;
    const QStringList texts{name, translated(verdictWord(report.verdict)),
                            isRead ? groupedDigits(report.length) : QString()};
    const auto tone = passes(report.verdict) ? &Theme::success : isRead ? &Theme::danger : &Theme::accentInk;
    subject.details = sentences(summarise(report), report.reading);
    subject.report = std::make_shared<const Report>(std::move(report));
    auto* const row = new MarkRow(parent, texts, tone, std::move(subject));
    row->setTextAlignment(MarksList::Length, Qt::AlignRight | Qt::AlignVCenter);
}

void chooseRow(QTreeWidgetItem* row)
{
    row->setExpanded(true);
    row->treeWidget()->setCurrentItem(row);
    row->treeWidget()->scrollToItem(row, QAbstractItemView::PositionAtTop);
}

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

void MarksList::add(Report report, const QString& folder)
{
    const QString name = QString::fromStdString(shownPath(QDir(folder).relativeFilePath(report.file)));
    setRootIsDecorated(false);
    addReportRow(invisibleRootItem(), name, std::move(report), {});
}

void MarksList::add(const ClassMarks& marks)
{
    using State = ClassMarks::File::State;
    setRootIsDecorated(true);
    const auto addFiles = [&](State state, const QString& mark, QColor Theme::*tone) {
        for (std::size_t index = 0; index < marks.files.size(); ++index) {
            const ClassMarks::File& file = marks.files[index];
            if (file.state == state)
                new MarkRow(invisibleRootItem(), {QString::fromStdString(file.name), mark}, tone,
                            {.file = index, .details = file.cause, .isToLookAt = state == State::Stray});
        }
    };
    std::vector<std::vector<std::size_t>> filesOf(marks.students.size());
    for (std::size_t index = 0; index < marks.files.size(); ++index) {
        for (const std::size_t student : marks.files[index].students)
            filesOf[student].push_back(index);
    }
    addFiles(State::Stray, tr("stray"), &Theme::accentInk);
    for (std::size_t student = 0; student < marks.students.size(); ++student)
        addStudent(marks, student, filesOf[student]);
    addFiles(State::SetAside, tr("set aside"), &Theme::muted);
}

void MarksList::addStudent(const ClassMarks& marks, std::size_t student,
                           const std::vector<std::size_t>& files)
{
    const StudentMarks& own = marks.students[student];
    const auto fileAt = [&](const QString& path) {
        const auto file = std::ranges::find_if(
            files, [&](std::size_t index) { return marks.files[index].found.path == path; });
        return file == files.end() ? std::nullopt : std::optional(*file);
    };
    RowSubject whole{
        .student = student, .details = own.note, .isToLookAt = own.status == StudentMarks::Status::Look};
    if (!own.doubts.empty() && !own.doubts[0].path.isEmpty())
        whole.file = fileAt(own.doubts[0].path);
    else if (!files.empty())
        whole.file = files[0];
    const bool isMissing = own.status == StudentMarks::Status::Missing;
    QString mark = isMissing ? tr("missing") : tr("look");
    // A note on a score, such as that the solver wrote an answer, must show without a click on the row.
    if (own.score())
        mark = (own.note.empty() || own.scoreSet ? tr("%1 of %2") : tr("%1 of %2, see note"))
                   .arg(*own.score())
                   .arg(own.answers.size());
    const auto tone = own.score() == own.answers.size() ? &Theme::success
                      : own.score()                     ? &Theme::text
                                                        : &Theme::accentInk;
    auto* const top =
        new MarkRow(invisibleRootItem(), {QString::fromStdString(own.shownName()), mark}, tone, whole);
    for (std::size_t index = 0; index < own.answers.size() && !isMissing; ++index) {
        const QString name = tr("Exercise %1").arg(index + 1);
        if (const std::optional<Report>& answer = own.answers[index])
            addReportRow(top, name, *answer, {student, fileAt(answer->file), index});
        else
            new MarkRow(top, {name, tr("missing")}, &Theme::muted, {.student = student, .exercise = index});
    }
    for (const std::size_t index : files) {
        const QString& path = marks.files[index].found.path;
        Message causes;
        for (const StudentMarks::Doubt& doubt : own.doubts)
            causes = doubt.path == path ? sentences(causes, doubt.cause) : causes;
        const QString name = QString::fromStdString(shownPath(QFileInfo(path).fileName()));
        new MarkRow(top, {name, causes.empty() ? QString() : tr("look")}, &Theme::accentInk,
                    {.student = student, .file = index, .details = causes});
    }
}

void MarksList::chooseNextToLookAt()
{
    QTreeWidgetItem* const chosen = currentItem();
    const int from = indexOfTopLevelItem(chosen && chosen->parent() ? chosen->parent() : chosen);
    for (int step = 1; step <= topLevelItemCount(); ++step) {
        QTreeWidgetItem* const row = topLevelItem((from + step) % topLevelItemCount());
        if (subjectOf(row).isToLookAt)
            return chooseRow(row);
    }
}

void MarksList::chooseRowOf(std::optional<std::size_t> student, std::optional<std::size_t> file)
{
    for (int index = 0; index < topLevelItemCount(); ++index) {
        const Subject& subject = subjectOf(topLevelItem(index));
        if (subject.student == student && (student || subject.file == file))
            return chooseRow(topLevelItem(index));
    }
}

MarksList::Subject MarksList::current() const
{
    return currentItem() ? subjectOf(currentItem()) : Subject();
}

std::vector<Report> MarksList::reports() const
{
    std::vector<Report> all;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (const auto& report = subjectOf(topLevelItem(index)).report)
            all.push_back(*report);
    }
    return all;
}

} // namespace puzzlescope::ui
