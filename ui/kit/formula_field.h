#pragma once

#include "core/base/formula.h"
#include "ui/kit/fields.h"

class QCompleter;
class QStandardItemModel;

namespace puzzlescope::ui {

/// A field for a formula. It completes names, offers examples, and underlines a mistake as it is typed.
class FormulaField : public TextField {
    Q_OBJECT

public:
    /// With a null `vocabulary`, the formula may use any name.
    FormulaField(const char* name, const Vocabulary* vocabulary,
                 std::function<void(const std::string&)> onEdit);

    void addName(std::string_view word, const QString& meaning = {});

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString wordBeforeCursor() const;
    void offerNames();
    void offerExamples();
    void findMistake();

    const Vocabulary* m_vocabulary;
    QStandardItemModel* m_names;
    QCompleter* m_completer;
    /// The characters to underline: the first, and the one after the last.
    std::optional<std::pair<qsizetype, qsizetype>> m_mistake;
};

} // namespace puzzlescope::ui
