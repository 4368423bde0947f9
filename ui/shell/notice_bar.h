#pragma once

#include "ui/shell/icons.h"
#include "ui/shell/workbench.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QProgressBar;

namespace puzzlescope::ui {

/// The strip above the stage: long work in progress, how the run ended, or a bookmark's note,
/// each with buttons for what can be done about it.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(Workbench& workbench);

    /// Shows a remark until the moment changes.
    void remark(const QString& text);
    void setTextScale(double scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Button {
        QString text;
        std::function<void()> press;
    };
    struct Notice {
        QString text;
        std::optional<Symbol> symbol;
        QColor Theme::*tone = &Theme::primary;
        std::vector<Button> buttons;
        bool busy = false;
    };

    void refresh();
    Notice current();
    Notice work();
    Notice ending(const Result& result);
    void showButtons(std::vector<Button> buttons, bool besideText);

    Workbench& m_workbench;
    QLabel* m_text;
    QProgressBar* m_progress;
    QHBoxLayout* m_beside;
    QHBoxLayout* m_below;
    Notice m_shown;
    QString m_remark;
    Place m_remarkPlace;
    /// Work that ends within a blink is not announced.
    QTimer m_grace;
    bool m_announcing = false;
};

} // namespace puzzlescope::ui
