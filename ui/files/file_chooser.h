#pragma once

#include <QMessageBox>

#include <QFileDialog>
#include <QPointer>
#include <functional>

namespace puzzlescope::ui {

/// The choosers ask for files or a folder that exist, and call `chosen` unless the user cancels.
void chooseSeveral(QWidget& parent, const QString& title, QFileDialog::FileMode mode,
                   const std::function<void(const QStringList&)>& chosen);
void chooseExisting(QWidget& parent, const QString& title, const std::function<void(const QString&)>& chosen,
                    QFileDialog::FileMode mode = QFileDialog::ExistingFile);

/// Asks where to save, and calls `chosen` unless that is cancelled. The suggestion's suffix is the default.
void chooseSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const std::function<void(const QString&)>& chosen);

/// Makes a file's name from a title, without the characters that some systems refuse.
QString fileNameFor(const std::string& title, const char* suffix);

struct Response {
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> perform;
};

/// Asks before something is lost, without waiting. Cancel is always offered, and is the default.
void askBeforeLosing(QWidget& parent, const QString& question, const std::vector<Response>& responses);

/// Says that a file was not saved. Failures that come together share one box.
class FailedSaves {
public:
    explicit FailedSaves(QWidget& window) : m_window(window) {}
    void report(const QString& cause);
    bool isShowing() const { return m_box && m_box->isVisible(); }

private:
    QWidget& m_window;
    QPointer<QMessageBox> m_box;
};

} // namespace puzzlescope::ui
