#pragma once

#include "ui/shell/workbench.h"

#include <QVBoxLayout>
#include <QWidget>

namespace puzzlescope::ui {

/// A column of labelled fields that edit the workbench. It exists only while its puzzle is the current one.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    explicit SetupForm(Workbench& workbench);

    /// Shows the workbench's set-up.
    virtual void display(const Settings& settings) = 0;

protected:
    struct Labelled {
        QString label;
        QWidget* field;
    };

    Workbench& workbench() const { return m_workbench; }
    /// Adds fields side by side, each under its label, and returns their row.
    QWidget* addRow(const std::vector<Labelled>& fields);
    /// An edit handler that sets one option.
    std::function<void(const std::string&)> setter(const std::string& option) const;

private:
    Workbench& m_workbench;
    QVBoxLayout* m_rows;
};

/// Empty if the option is not set.
std::string settingOf(const Settings& settings, std::string_view option);

} // namespace puzzlescope::ui
