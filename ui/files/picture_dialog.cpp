#include "ui/files/picture_dialog.h"

#include "core/io/tree_dot.h"
#include "ui/kit/wording.h"
#include "ui/pictures/gif_writer.h"
#include "ui/views/registry.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPicture>
#include <QSpinBox>

namespace puzzlescope::ui {

PictureDialog::PictureDialog(Session& session, FileSaver& saver, QWidget* parent)
    : SaveDialog(tr("Save a picture"), saver, parent), m_session(session),
      m_detailBefore(session.run().timeline().detail()), m_subject(new QComboBox), m_format(new QComboBox),
      m_resolution(new QComboBox), m_theme(new QComboBox), m_from(new QLineEdit), m_to(new QLineEdit),
      m_frames(new QSpinBox)
{
    Timeline& timeline = session.run().timeline();
    m_subject->addItem(tr("This moment"), "moment");
    if (canWriteGif())
        m_subject->addItem(tr("The run, animated"), "animation");
    if (session.run().plan().hasOneSolver)
        m_subject->addItem(tr("The answer, as a handout"), "handout");
    for (const std::string& name : timeline.outline().panels) {
        if (const PanelEntry entry = findPanel(session.setups().puzzle(), name); entry.isPicture)
            m_subject->addItem(entry.title, QString::fromStdString(name));
    }
    m_resolution->setEditable(true);
    m_resolution->addItems({"1280x720", "1920x1080", "800x600", "640x480", "1024x1024"});
    m_theme->addItems({tr("Light, for print"), tr("Dark")});
    m_from->setPlaceholderText(tr("the start"));
    m_frames->setRange(2, PictureRequest::mostFrames);
    m_frames->setValue(static_cast<int>(PictureRequest().frames));

    addField("subject", tr("&What"), m_subject);
    addField("format", tr("&Format"), m_format);
    addField("resolution", tr("&Resolution"), m_resolution);
    addField("colours", tr("&Theme"), m_theme);
    addField("from", tr("Fr&om"), m_from);
    addField("to", tr("&Up to"), m_to);
    addField("frames", tr("&Most frames"), m_frames);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &PictureDialog::offerFormats);
    connect(m_format, &QComboBox::currentIndexChanged, this, &PictureDialog::showApplicable);
    // A file may finish opening meanwhile, and its run has other subjects.
    connect(&timeline, &Timeline::loaded, this, [this] { done(Rejected); });
    offerFormats();
}

void PictureDialog::done(int result)
{
    m_session.run().timeline().setDetail(m_detailBefore);
    SaveDialog::done(result);
}

QString PictureDialog::subject() const
{
    return m_subject->currentData().toString();
}

void PictureDialog::offerFormats()
{
    m_format->clear();
    m_format->addItems(subject() == u"animation" ? QStringList{"GIF"}
                       : subject() == u"handout" ? QStringList{"PDF"}
                       : subject() == u"tree"    ? QStringList{"PNG", "SVG", "DOT"}
                                                 : QStringList{"PNG", "SVG"});
    Detail detail = m_detailBefore;
    if (subject() == u"tree")
        detail.tree = detail.treeLabels = true;
    m_session.run().timeline().setDetail(detail);
}

void PictureDialog::showApplicable()
{
    const QString format = m_format->currentText();
    const bool isRange = format == u"GIF" || format == u"PDF";
    enableField(m_format, m_format->count() > 1);
    for (QWidget* field : {m_resolution, m_theme})
        enableField(field, format != u"PDF" && format != u"DOT");
    for (QWidget* field : QWidgetList{m_from, m_to, m_frames})
        enableField(field, isRange);
    const Timeline& timeline = m_session.run().timeline();
    m_to->setPlaceholderText(format == u"GIF" && !timeline.ending() && timeline.isReady()
                                 ? groupedDigits(timeline.reached())
                                 : tr("the end"));
    showStatus(isRange ? tr("A range with more steps than frames is sampled evenly.") : QString());
}

QString PictureDialog::suggestedName() const
{
    return QString::fromStdString(m_session.setups().puzzle().name) + u'-' + subject() + u'.' +
           m_format->currentText().toLower();
}

Writing PictureDialog::prepare()
{
    const Timeline& timeline = m_session.run().timeline();
    PictureRequest request{timeline.problem(), timeline.view()};
    if (m_resolution->isEnabled())
        request.canvas = {parseResolution(m_resolution->currentText().toStdString()),
                          m_theme->currentIndex() == 0 ? &Theme::light() : &Theme::night()};
    if (!m_from->isEnabled())
        return prepareStill(request.canvas);

    const auto from = m_from->text().isEmpty() ? 0 : parseGroupedDigits(m_from->text());
    const auto to = m_to->text().isEmpty() ? parseGroupedDigits(m_to->placeholderText()).value_or(lastStep)
                                           : parseGroupedDigits(m_to->text());
    if (!from || !to || to < from)
        throw UserError(message("Pictures", "The range takes two whole numbers, the smaller first."));
    request.format = subject() == u"handout" ? PictureFormat::Pdf : PictureFormat::Gif;
    request.at = {*from};
    request.count = *to - *from;
    request.frames = static_cast<std::size_t>(m_frames->value());
    return [request](OutputFile& file, Control& control) {
        const Picture picture = renderPicture(request, control);
        file.write(picture.bytes);
        return picture.summary;
    };
}

Writing PictureDialog::prepareStill(const Canvas& canvas)
{
    const MomentPtr moment = m_session.run().timeline().moment();
    if (subject() == u"tree" && moment->tree.labels.empty() && !m_session.run().timeline().isSettled())
        throw UserError(message("Pictures", "The tree is still being laid out. Try again in a moment."));
    if (m_format->currentText() == u"DOT")
        return [moment](OutputFile& file, Control&) {
            file.write(treeAsDot(moment->tree));
            return Message();
        };

    Painting painting = stagePainting(m_session.setups().puzzle(), {moment, moment}, *canvas.theme);
    if (subject() != u"moment") {
        // A panel is a widget, so it is drawn here and only recorded for the other thread.
        const std::unique_ptr<Panel> panel(findPanel(m_session.setups().puzzle(), subject().toStdString())
                                               .make(m_session.run(), m_session.setups()));
        panel->resize(canvas.paintedSize().toSize() - QSize(32, 32));
        QPicture recording;
        QPainter recorder(&recording);
        recorder.setRenderHint(QPainter::Antialiasing);
        panel->paintOnto(recorder, *canvas.theme);
        recorder.end();
        painting = [recording](QPainter& painter, const QRectF&) {
            // A recording scales itself to the device's resolution, which the canvas has seen to already.
            painter.translate(16, 16);
            const double scale =
                static_cast<double>(recording.logicalDpiX()) / painter.device()->logicalDpiX();
            painter.scale(scale, scale);
            painter.drawPicture(0, 0, recording);
        };
    }
    return [canvas, painting, isSvg = m_format->currentText() == u"SVG",
            title = translated(m_session.setups().puzzle().title)](OutputFile& file, Control&) {
        file.write(isSvg ? canvas.svg(title, painting) : canvas.png(painting));
        return Message();
    };
}

} // namespace puzzlescope::ui
