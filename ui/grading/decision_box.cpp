#include "ui/grading/decision_box.h"

#include "core/base/file_names.h"
#include "ui/grading/html_text.h"
#include "ui/kit/wording.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QUrl>

namespace puzzlescope::ui {

DecisionBox::DecisionBox()
    : m_filePart(new QWidget), m_name(plainLabel({}, "muted")), m_text(new QPlainTextEdit),
      m_owner(new QComboBox), m_exercise(new QComboBox), m_score(new QSpinBox),
      m_assign(new QPushButton(tr("Assign"))), m_setScore(new QPushButton(tr("Set score"))),
      m_undo(new QPushButton(tr("Take back")))
{
    auto* const setAside = new QPushButton(tr("Set aside"));
    auto* const showFolder = new QPushButton(tr("Show folder"));
    const auto name = [](QWidget* widget, const char* objectName, const QString& purpose) {
        widget->setObjectName(objectName);
        widget->setToolTip(purpose);
        if (!qobject_cast<QPushButton*>(widget))
            widget->setAccessibleName(purpose);
    };
    name(m_text, "handedIn", tr("What was handed in"));
    name(m_owner, "owner", tr("Whose the file is"));
    name(m_exercise, "exercise", tr("What the file answers"));
    name(m_score, "score", tr("The student's score"));
    name(m_assign, "assign", tr("Mark the file as this student's"));
    name(setAside, "setAside", tr("Leave the file out of the marks"));
    name(showFolder, "showFolder", tr("Show the folder, to open the file in another program"));
    name(m_setScore, "setScore", tr("Give this score, whatever the files hold"));
    name(m_undo, "takeBack", tr("Forget what you decided here"));
    m_name->setWordWrap(false);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setMinimumHeight(48);
    m_text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_owner->setPlaceholderText(tr("Whose is it?"));
    for (QComboBox* box : {m_owner, m_exercise})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* const fileGrid = new QGridLayout(m_filePart);
    auto* const grid = new QGridLayout(this);
    for (QGridLayout* layout : {fileGrid, grid}) {
        layout->setContentsMargins({});
        layout->setSpacing(4);
    }
    fileGrid->addWidget(m_name, 0, 0, 1, 6);
    fileGrid->addWidget(m_text, 1, 0, 1, 6);
    fileGrid->addWidget(m_owner, 2, 0, 1, 3);
    fileGrid->addWidget(m_exercise, 2, 3, 1, 3);
    fileGrid->addWidget(m_assign, 3, 0, 1, 2);
    fileGrid->addWidget(setAside, 3, 2, 1, 2);
    fileGrid->addWidget(showFolder, 3, 4, 1, 2);
    grid->addWidget(m_filePart, 0, 0, 1, 3);
    grid->addWidget(m_score, 1, 0);
    grid->addWidget(m_setScore, 1, 1);
    grid->addWidget(m_undo, 1, 2);

    connect(m_owner, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_assign->setEnabled(index >= 0); });
    connect(m_assign, &QPushButton::clicked, this, [this] {
        const int exercise = m_exercise->currentIndex() - 1;
        assignTo(m_marks->students[static_cast<std::size_t>(m_owner->currentIndex())].student.stem,
                 exercise < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(exercise)));
    });
    connect(setAside, &QPushButton::clicked, this, [this] { assignTo({}, {}); });
    connect(showFolder, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(QFileInfo(m_marks->files[*m_file].found.path).absolutePath()));
    });
    connect(m_setScore, &QPushButton::clicked, this, &DecisionBox::setScore);
    connect(m_undo, &QPushButton::clicked, this, &DecisionBox::undo);
    hide();
}

void DecisionBox::setMarks(std::shared_ptr<const ClassMarks> marks)
{
    setSubject({}, {});
    m_marks = std::move(marks);
    m_owner->clear();
    m_exercise->clear();
    if (!m_marks)
        return;
    for (const StudentMarks& own : m_marks->students)
        m_owner->addItem(QString::fromStdString(own.student.stem));
    const auto count = static_cast<int>(m_marks->students.front().answers.size());
    m_exercise->addItem(tr("Any exercise"));
    for (int number = 1; number <= count; ++number)
        m_exercise->addItem(tr("Exercise %1").arg(number));
    m_score->setRange(0, count);
    m_score->setSuffix(" / " + QString::number(count));
}

void DecisionBox::setSubject(std::optional<std::size_t> student, std::optional<std::size_t> file)
{
    m_student = student;
    m_file = file;
    m_reader.cancel();
    setVisible(student || file);
    m_filePart->setVisible(file.has_value());
    m_score->setVisible(student.has_value());
    m_setScore->setVisible(student.has_value());
    m_undo->setVisible(hasScoreDecision() ||
                       (file && std::ranges::count(m_marks->decisions.files, m_marks->files[*file].name,
                                                   &Decisions::OfFile::name) > 0));
    if (student) {
        const StudentMarks& own = m_marks->students[*student];
        m_score->setValue(static_cast<int>(own.scoreSet.value_or(own.rightAnswers())));
    }
    if (file)
        showFile(m_marks->files[*file]);
}

void DecisionBox::showFile(const ClassMarks::File& file)
{
    m_name->setText(QString::fromStdString(shownPath(QFileInfo(file.found.path).fileName())));
    m_name->setToolTip(plainTooltip(QString::fromStdString(shownPath(file.found.path))));
    m_owner->setCurrentIndex(m_student                   ? static_cast<int>(*m_student)
                             : file.students.size() == 1 ? static_cast<int>(file.students[0])
                                                         : -1);
    m_assign->setEnabled(m_owner->currentIndex() >= 0);
    m_exercise->setCurrentIndex(file.exercise ? static_cast<int>(*file.exercise) + 1 : 0);
    m_text->clear();
    m_text->setPlaceholderText({});
    m_reader.start([this, found = file.found](BackgroundJob::Worker& worker) {
        constexpr qsizetype maxShown = 50'000;
        AnswerText answer = readAnswerText(found, htmlText);
        if (answer.text.size() > maxShown)
            answer.text = answer.text.left(maxShown) + "\n…";
        worker.post([this, answer] {
            m_text->setPlaceholderText(translated(answer.obstacle));
            m_text->setPlainText(answer.text);
        });
    });
}

void DecisionBox::assignTo(const std::string& stem, std::optional<std::size_t> exercise)
{
    const ClassMarks::File& file = m_marks->files[*m_file];
    emit decided(
        [decision = Decisions::OfFile{file.name, file.digest, stem, exercise}](Decisions& decisions) {
            std::erase_if(decisions.files, [&](const Decisions::OfFile& old) {
                return old.name == decision.name && old.digest == decision.digest;
            });
            decisions.files.push_back(decision);
        });
}

void DecisionBox::setScore()
{
    emit decided(
        [stem = m_marks->students[*m_student].student.stem,
         decision = Decisions::OfScore{static_cast<Step>(m_score->value()), m_marks->digests[*m_student]}](
            Decisions& decisions) { decisions.scores[stem] = decision; });
}

bool DecisionBox::hasScoreDecision() const
{
    return m_student && m_marks->decisions.scores.contains(m_marks->students[*m_student].student.stem);
}

void DecisionBox::undo()
{
    if (hasScoreDecision())
        emit decided([stem = m_marks->students[*m_student].student.stem](Decisions& decisions) {
            decisions.scores.erase(stem);
        });
    else
        emit decided([name = m_marks->files[*m_file].name](Decisions& decisions) {
            std::erase_if(decisions.files, [&](const Decisions::OfFile& file) { return file.name == name; });
        });
}

} // namespace puzzlescope::ui
