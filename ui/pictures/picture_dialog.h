#pragma once

#include "ui/pictures/render_dialog.h"
#include "ui/pictures/run_picture.h"
#include "ui/shell/workbench.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace puzzlescope::ui {

/// Saves the moment, an animation, a handout or a panel.
class PictureDialog : public RenderDialog {
    Q_OBJECT

public:
    PictureDialog(Workbench& workbench, QWidget* parent);
    void done(int result) override;

private:
    QString subject() const;
    QString suggestedName() const override;
    Making prepare() override;
    Making prepareStill(const Canvas& canvas);
    void offerFormats();
    void showApplicable();

    Workbench& m_workbench;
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
