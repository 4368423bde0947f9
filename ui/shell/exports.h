#pragma once

#include "ui/shell/documents.h"

#include <QAction>

namespace puzzlescope::ui {

class RenderDialog;

/// The commands that take something out of the program: logs, tables, pictures and worksheets.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(QWidget& window, Workbench& workbench, Documents& documents);

    /// These two take the log or, in a race, the table.
    void save();
    void copy();
    void savePicture();
    void copyPicture();
    void saveWorksheet();

signals:
    void remarked(const QString& text);

private:
    void exportLog(bool copyAtOnce);
    std::string raceTable() const;
    void open(RenderDialog* dialog);

    QWidget& m_window;
    Workbench& m_workbench;
    Documents& m_documents;
};

} // namespace puzzlescope::ui
