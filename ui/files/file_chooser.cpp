#include "ui/files/file_chooser.h"

#include <QCoreApplication>
#include <QPushButton>
#include <QRegularExpression>

namespace puzzlescope::ui {
namespace {

QMessageBox* plainWarning(QWidget& parent, const char* name, const QString& text,
                          QMessageBox::StandardButton button)
{
    auto* const box =
        new QMessageBox(QMessageBox::Warning, QStringLiteral("Puzzlescope"), {}, button, &parent);
    box->setObjectName(name);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDefaultButton(button);
    QObject::connect(box, &QDialog::finished, box, [box] { box->setObjectName({}); });
    return box;
}

/// Makes a file dialog that deletes itself once closed.
QFileDialog* fileChooser(QWidget& parent, const QString& title)
{
    auto* const chooser = new QFileDialog(&parent, title);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    // When a question about overwriting closes along with it, some window managers give the focus to nobody.
    QObject::connect(chooser, &QDialog::finished, &parent, &QWidget::activateWindow, Qt::QueuedConnection);
    return chooser;
}

} // namespace

void chooseSeveral(QWidget& parent, const QString& title, QFileDialog::FileMode mode,
                   const std::function<void(const QStringList&)>& chosen)
{
    QFileDialog* const chooser = fileChooser(parent, title);
    chooser->setFileMode(mode);
    // When a folder's whole path is typed, Qt 6.4's own chooser also returns a folder above it.
    const auto take = [mode, chosen](const QStringList& paths) {
        chosen(mode == QFileDialog::Directory ? QStringList{std::ranges::max(paths)} : paths);
    };
    // The call is queued, so that the chooser has gone before any question that follows.
    QObject::connect(chooser, &QFileDialog::filesSelected, &parent, take, Qt::QueuedConnection);
    chooser->open();
}

void chooseExisting(QWidget& parent, const QString& title, const std::function<void(const QString&)>& chosen,
                    QFileDialog::FileMode mode)
{
    chooseSeveral(parent, title, mode, [chosen](const QStringList& paths) { chosen(paths.first()); });
}

void chooseSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                    const std::function<void(const QString&)>& chosen)
{
    QFileDialog* const chooser = fileChooser(parent, title);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->selectFile(suggestion);
    // Qt would add a default suffix only after a native dialog had closed, and so overwrite unasked.
    const auto complete = [&parent, chosen, suffix = QFileInfo(suggestion).suffix()](const QString& typed) {
        // In "week 3.1" the dot begins no suffix.
        if (typed.contains(QRegularExpression("\\.[A-Za-z]+$")))
            return chosen(typed);
        const QString path = typed + u'.' + suffix;
        if (!QFileInfo::exists(path))
            return chosen(path);
        askBeforeLosing(parent,
                        QCoreApplication::translate("Files", "%1 already exists. Replace it?")
                            .arg(QFileInfo(path).fileName()),
                        {{QCoreApplication::translate("Files", "&Replace"), QMessageBox::DestructiveRole,
                          [chosen, path] { chosen(path); }}});
    };
    QObject::connect(chooser, &QFileDialog::fileSelected, &parent, complete, Qt::QueuedConnection);
    chooser->open();
}

QString fileNameFor(const std::string& title, const char* suffix)
{
    const QString stem = QString::fromStdString(title)
                             .left(80)
                             .replace(QRegularExpression(R"([\\/:*?"<>|.\x00-\x1f])"), " ")
                             .simplified();
    return (stem.isEmpty() ? "puzzlescope" : stem) + u'.' + QLatin1String(suffix);
}

void askBeforeLosing(QWidget& parent, const QString& question, const std::vector<Response>& responses)
{
    QMessageBox* const box = plainWarning(parent, "question", question, QMessageBox::Cancel);
    // Each response is queued, so that the box has closed before it runs.
    for (const Response& response : responses)
        QObject::connect(box->addButton(response.text, response.role), &QPushButton::clicked, &parent,
                         [&parent, perform = response.perform] {
                             QMetaObject::invokeMethod(&parent, perform, Qt::QueuedConnection);
                         });
    box->open();
}

void FailedSaves::report(const QString& cause)
{
    const QString text = QCoreApplication::translate("Files", "Not saved. %1").arg(cause);
    if (isShowing())
        return m_box->setText(m_box->text() + u'\n' + text);
    m_box = plainWarning(m_window, "failedSave", text, QMessageBox::Ok);
    m_box->open();
}

} // namespace puzzlescope::ui
