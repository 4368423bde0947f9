#pragma once

#include "ui/kit/fields.h"
#include "ui/state/setups.h"

#include <QVBoxLayout>
#include <QWidget>

namespace puzzlescope::ui {

/// A column of labelled fields that edit the set-up. It deletes itself when the puzzle is about to change.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    explicit SetupForm(Setups& setups);

    /// Shows the set-up.
    virtual void display(const Settings& settings) = 0;
    /// The field that edits an option, here or in a form among its rows. Null if there is none.
    const QWidget* fieldFor(const std::string& option) const;

protected:
    struct Labelled {
        QString label;
        QWidget* field;
    };

    Setups& setups() const { return m_setups; }
    /// Adds fields side by side, each under its label, and returns their row.
    QWidget* addRow(const std::vector<Labelled>& fields);
    /// Adds a widget across a row, under all that the row has.
    void addBelow(QWidget& row, QWidget* widget);
    /// Adds a small button at the end of a row's label.
    void addLink(QWidget& row, const std::string& name, const QString& text, const QString& tip,
                 const std::function<void()>& press);

    QCheckBox* flagField(const char* option, const QString& text, const QString& tip);
    /// An edit handler that sets one option.
    std::function<void(const std::string&)> setter(const std::string& option) const;

private:
    Setups& m_setups;
    QVBoxLayout* m_rows;
    std::vector<const QWidget*> m_fields;
};

/// Empty if the option is not set.
std::string settingOf(const Settings& settings, std::string_view option);

} // namespace puzzlescope::ui
