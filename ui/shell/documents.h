#pragma once

#include "core/documents/identify.h"
#include "core/run/background_job.h"
#include "ui/shell/workbench.h"

class QFileDialog;
class QMenu;

namespace puzzlescope::ui {

/// Opens whatever is chosen, dropped or pasted, and saves scenes. All reading and writing is off the GUI
/// thread, and what fails to load changes nothing.
class Documents : public QObject {
    Q_OBJECT

public:
    Documents(Workbench& workbench, QWidget& window);

    void chooseAndOpen();
    void open(const QString& path);
    void paste();
    /// Shows what has been read from `path`, which is empty for pasted text.
    void present(const Contents& opened, const QString& path);
    void check(const QStringList& paths);

    void save();
    void chooseAndSave();
    void chooseAndSaveAs(const QString& suggestion);
    void saveAs(const QString& path);
    /// Asks where to put a file that is ready, and writes it.
    void chooseAndWrite(const QString& title, const QString& suggestion, const std::string& bytes);

    void fillRecent(QMenu& menu);
    /// Takes what is dropped on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void remarked(const QString& text);

private:
    void openText(const QString& text);
    void load(const std::function<TextSource(Control&)>& makeSource, const QString& path);
    void enterSetup(const Puzzle& puzzle, const Settings& setup);
    void keepSavingTo(const QString& path, const RunKey& run, bool hasNotes);
    void remember(const QString& path);

    Workbench& m_workbench;
    QWidget& m_window;
    /// Where Save writes. It is forgotten when anything else is opened, or the puzzle changes.
    QString m_scenePath;
    /// The run whose notes that file holds. Saving another over it would lose them.
    std::optional<RunKey> m_notedRun;
    QString m_loading;
    BackgroundJob m_reader;
    BackgroundJob m_writer;
};

/// It deletes itself once closed.
QFileDialog* fileChooser(QWidget& parent, const QString& title);

/// Asks where to save, and calls `chosen` unless that is cancelled. The suggestion's suffix is the default.
void chooseSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const std::function<void(const QString&)>& chosen);

} // namespace puzzlescope::ui
