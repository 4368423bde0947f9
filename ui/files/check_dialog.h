#pragma once

#include "core/io/file_saver.h"
#include "core/run/background_job.h"
#include "ui/files/report_model.h"
#include "ui/state/session.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QTableView;

namespace puzzlescope::ui {

/// Marks logs against the window's set-up. It stays open beside the window, whose stage shows the move
/// clicked on.
class CheckDialog : public QDialog {
    Q_OBJECT

public:
    CheckDialog(Session& session, FileSaver& saver, QWidget& parent);

    /// Files, or folders of them.
    void check(const QStringList& paths);
    void exportTo(const QString& path);
    void reject() override;

private:
    void choose(bool folder);
    void showOnStage(const QModelIndex& index);
    void showTotals();

    Session& m_session;
    FileSaver& m_saver;
    ReportModel m_model;
    QTableView* m_table;
    QCheckBox* m_compare;
    QLabel* m_status;
    QPushButton* m_export = nullptr;
    QStringList m_paths;
    /// What the logs in the table were checked against.
    const Puzzle* m_puzzle = nullptr;
    Settings m_given;
    BackgroundJob m_checking;
    BackgroundJob m_showing;
};

} // namespace puzzlescope::ui
