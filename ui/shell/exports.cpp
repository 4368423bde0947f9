#include "ui/shell/exports.h"

#include "ui/pictures/picture_dialog.h"
#include "ui/pictures/worksheet_dialog.h"
#include "ui/shell/export_dialog.h"
#include "ui/teach/standings_model.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puzzlescope::ui {

Exports::Exports(QWidget& window, Workbench& workbench, Documents& documents)
    : QObject(&window), m_window(window), m_workbench(workbench), m_documents(documents)
{
}

void Exports::save()
{
    if (m_workbench.mode() != Mode::Race)
        return exportLog(false);
    m_workbench.playback().pause();
    m_documents.chooseAndWrite(tr("Save the race's table"),
                               QString::fromStdString(m_workbench.puzzle().name + "-race.csv"), raceTable());
}

void Exports::copy()
{
    if (m_workbench.mode() != Mode::Race)
        return exportLog(true);
    QGuiApplication::clipboard()->setText(QString::fromStdString(raceTable()));
    emit remarked(tr("Copied the table to the clipboard."));
}

std::string Exports::raceTable() const
{
    return standingsCsv(dynamic_cast<const RaceMoment&>(*m_workbench.timeline().moment()));
}

void Exports::exportLog(bool copyAtOnce)
{
    m_workbench.playback().pause();
    const Timeline& timeline = m_workbench.timeline();
    auto* const dialog = new ExportDialog(timeline, &m_window);
    // Moves that have been undone are no part of the play.
    if (m_workbench.mode() == Mode::Play)
        dialog->replaceWith(m_workbench.playedSoFar());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exported, this, &Exports::remarked);
    if (copyAtOnce)
        dialog->copyWhenMeasured();
    dialog->open();
}

void Exports::savePicture()
{
    m_workbench.playback().pause();
    open(new PictureDialog(m_workbench, &m_window));
}

void Exports::copyPicture()
{
    const MomentPtr moment = m_workbench.timeline().moment();
    const Canvas canvas;
    QGuiApplication::clipboard()->setImage(
        canvas.image(stagePainting(m_workbench.puzzle(), {moment, moment}, *canvas.theme)));
    emit remarked(tr("Copied a picture to the clipboard."));
}

void Exports::saveWorksheet()
{
    open(new WorksheetDialog(m_workbench.problem(), &m_window));
}

void Exports::open(RenderDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RenderDialog::reported, this, &Exports::remarked);
    dialog->open();
}

} // namespace puzzlescope::ui
