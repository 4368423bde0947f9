#include "ui/export/picture_dialog.h"

#include "ui/kit/wording.h"
#include "ui/views/registry.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace puzzlescope::ui {

PictureDialog::PictureDialog(CurrentRun& run, PanelChoices choicesOf, FileSaver& saver, QWidget* parent)
    : SaveDialog(tr("Save a picture"), saver, parent), m_run(run), m_choicesOf(std::move(choicesOf)),
      m_subject(new QComboBox), m_format(new QComboBox), m_resolution(new QComboBox), m_theme(new QComboBox),
      m_from(new QLineEdit), m_to(new QLineEdit), m_frames(new QSpinBox)
{
    Timeline& timeline = run.timeline();
    m_subject->addItem(tr("This moment"), "moment");
    if (canWrite(PictureFormat::Gif))
        m_subject->addItem(tr("The run, animated"), "animation");
    if (run.plan().hasOneSolver)
        m_subject->addItem(tr("The answer, as a handout"), "handout");
    for (const std::string& name : panelNames(run.puzzle(), timeline.outline()))
        m_subject->addItem(findPanel(run.puzzle(), name).title, QString::fromStdString(name));
    m_resolution->setEditable(true);
    m_resolution->addItems({"1280x720", "1920x1080", "800x600", "640x480", "1024x1024"});
    m_theme->addItems({tr("Light, for print"), tr("Dark")});
    m_from->setPlaceholderText(tr("the start"));
    m_frames->setRange(2, PictureRequest::maxFrames);
    m_frames->setValue(static_cast<int>(PictureRequest().frames));

    addField("subject", tr("&What"), m_subject);
    addField("format", tr("&Format"), m_format);
    addField("resolution", tr("&Resolution"), m_resolution);
    addField("colours", tr("&Theme"), m_theme);
    addField("from", tr("Fr&om"), m_from);
    addField("to", tr("&Up to"), m_to);
    addField("frames", tr("&Maximum frames"), m_frames);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &PictureDialog::offerFormats);
    connect(m_format, &QComboBox::currentIndexChanged, this, &PictureDialog::showApplicable);
    // A file may finish opening meanwhile, and its run has other subjects.
    connect(&timeline, &Timeline::loaded, this, [this] { done(Rejected); });
    offerFormats();
}

QString PictureDialog::subject() const
{
    return m_subject->currentData().toString();
}

bool PictureDialog::isPanel() const
{
    return std::ranges::count(panelNames(m_run.puzzle(), m_run.timeline().outline()),
                              subject().toStdString()) > 0;
}

void PictureDialog::offerFormats()
{
    m_format->clear();
    using enum PictureFormat;
    const std::vector formats = subject() == u"animation" ? std::vector{Gif}
                                : subject() == u"handout" ? std::vector{Pdf}
                                : subject() == u"tree"    ? std::vector{Png, Svg, Pdf, Gif, Dot}
                                : isPanel()               ? std::vector{Png, Svg, Pdf, Gif}
                                                          : std::vector{Png, Svg};
    for (const PictureFormat format : formats) {
        if (canWrite(format))
            m_format->addItem(suffixOf(format).toUpper(), static_cast<int>(format));
    }
    showApplicable();
}

void PictureDialog::showApplicable()
{
    const auto format = static_cast<PictureFormat>(m_format->currentData().toInt());
    const bool isRange = format == PictureFormat::Gif || subject() == u"handout";
    enableField(m_format, m_format->count() > 1);
    for (QWidget* field : {m_resolution, m_theme})
        enableField(field, subject() != u"handout" && format != PictureFormat::Dot);
    for (QWidget* field : QWidgetList{m_from, m_to, m_frames})
        enableField(field, isRange);
    const Timeline& timeline = m_run.timeline();
    m_to->setPlaceholderText(format == PictureFormat::Gif && !timeline.ending() && timeline.isReady()
                                 ? groupedDigits(timeline.reached())
                                 : tr("the end"));
    showStatus(isRange ? tr("A range with more steps than frames is sampled evenly.") : missingFormats());
}

QString PictureDialog::suggestedName() const
{
    return QString::fromStdString(m_run.puzzle().name) + u'-' + subject() + u'.' +
           m_format->currentText().toLower();
}

FileWriter PictureDialog::prepare()
{
    const Timeline& timeline = m_run.timeline();
    PictureRequest request{timeline.problem(), timeline.view()};
    if (m_resolution->isEnabled())
        request.canvas = {parseResolution(m_resolution->currentText().toStdString()),
                          m_theme->currentIndex() == 0 ? &Theme::light() : &Theme::night()};
    request.format = static_cast<PictureFormat>(m_format->currentData().toInt());
    request.at = timeline.place();
    if (isPanel()) {
        request.panel = subject().toStdString();
        request.choices = m_choicesOf(request.panel);
    } else if (!m_from->isEnabled()) {
        // The window has this moment already, so the run need not be repeated to reach it.
        return [request, moment = timeline.moment()](OutputFile& file, ProgressMonitor&) {
            const Puzzle& puzzle = request.problem->puzzle();
            const Painting painting = stagePainting(puzzle, {moment, moment}, *request.canvas.theme);
            file.write(request.canvas.file(request.format, translated(puzzle.title), painting));
            return Message();
        };
    }
    if (m_from->isEnabled()) {
        const auto from = m_from->text().isEmpty() ? 0 : parseGroupedDigits(m_from->text());
        const auto to = m_to->text().isEmpty()
                            ? parseGroupedDigits(m_to->placeholderText()).value_or(lastStep)
                            : parseGroupedDigits(m_to->text());
        if (!from || !to || to < from)
            throw UserError(message("Pictures", "The range takes two whole numbers, the smaller first."));
        request.at = {*from};
        request.count = *to - *from;
        request.frames = static_cast<std::size_t>(m_frames->value());
    }
    return [request](OutputFile& file, ProgressMonitor& monitor) {
        const Picture picture = renderPicture(request, monitor);
        file.write(picture.bytes);
        return picture.summary;
    };
}

} // namespace puzzlescope::ui
