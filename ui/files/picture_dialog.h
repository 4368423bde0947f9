#pragma once

#include "ui/files/save_dialog.h"
#include "ui/pictures/run_picture.h"
#include "ui/state/session.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace puzzlescope::ui {

/// Saves the moment, an animation, a handout or a panel.
class PictureDialog : public SaveDialog {
    Q_OBJECT

public:
    PictureDialog(Session& session, FileSaver& saver, QWidget* parent);
    void done(int result) override;

private:
    QString subject() const;
    QString suggestedName() const override;
    Writing prepare() override;
    Writing prepareStill(const Canvas& canvas);
    void offerFormats();
    void showApplicable();

    Session& m_session;
    Detail m_detailBefore;
    QComboBox* m_subject;
    QComboBox* m_format;
    QComboBox* m_resolution;
    QComboBox* m_theme;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QSpinBox* m_frames;
};

} // namespace puzzlescope::ui
