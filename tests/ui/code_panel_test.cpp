#include "tests/driver/window.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/controls/panel_deck.h"
#include "ui/kit/preferences.h"
#include "ui/panels/code/code_layout.h"
#include "ui/panels/code/code_menu.h"
#include "ui/panels/code/pseudocode_panel.h"
#include "ui/panels/stack_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTemporaryDir>

using namespace puzzlescope;
using test::Window;

class CodePanelTest : public QObject {
    Q_OBJECT

    /// The line of Hanoi's recursion that moves a disk.
    static constexpr int moveTag = 1;

    static QString said(Window& window, const char* panel = "pseudocode")
    {
        window.settle();
        return window.widget(panel)->accessibleDescription();
    }

    static void pick(Window& window, const QString& text)
    {
        auto* const menu = window.widget("pseudocode")->findChild<ui::CodeMenu*>();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->iconText().startsWith(text))
                return action->trigger();
        }
        QFAIL(qPrintable(text));
    }

    static const Breakpoints& breakpointsIn(Window& window)
    {
        return window.session().run().debugger().breakpoints();
    }

private slots:
    void aNarrowHeadingMovesItsButtonsToItsMenu()
    {
        Window window;
        window.open("hanoi", {{"algorithm", "recursive"}}, View::Search);
        QWidget* const card = window.widget("pseudocode")->parentWidget();
        auto* const more = card->findChild<QMenu*>("moreMenu");
        for (int width = 220; width <= 420; width += 20) {
            window.panels().setFixedWidth(width);
            QTRY_COMPARE(card->width(), width);
            QCoreApplication::sendPostedEvents();
            emit more->aboutToShow();
            for (const char* name : {"previousLine", "nextLine"}) {
                const auto* const button = card->findChild<QAbstractButton*>(name);
                const bool isInMenu = std::ranges::count(more->actions(), name, &QAction::objectName) > 0;
                QCOMPARE(isInMenu, button->isHidden());
                QVERIFY(isInMenu || button->width() >= button->sizeHint().width());
            }
        }
        QVERIFY(card->findChild<QAbstractButton*>("previousLine")->isVisible());
    }

    void init() { ui::preferences().clear(); }
    void cleanupTestCase() { ui::preferences().clear(); }

    void theLanguageOutlastsThePuzzleAndTheWindow()
    {
        {
            Window window;
            pick(window, "Python");
            QCOMPARE(said(window), "if n == 0:\nn = 4\nfrom_ = A\nto = C\nspare = B");
            window.open("hanoi", {{"rules", "cyclic"}}, View::Search);
            VERIFY_CONTAINS(said(window),
                            "This can't be shown in Python. The program follows the classic rules only.");
        }
        Window window;
        window.open("knight", {{"size", "5"}, {"algorithm", "dfs"}}, View::Search);
        window.press(Qt::Key_Down);
        VERIFY_CONTAINS(said(window), "push(START)");
    }

    void theRecursiveReadingGoesOnWithTheLoopAfterAReturn()
    {
        Window window;
        window.open("knight", {{"size", "5"}, {"algorithm", "dfs"}}, View::Search);
        pick(window, "Java");
        pick(window, "As a recursive");
        window.session().run().debugger().setBreakpoint(4, "");
        window.press(Qt::Key_F4);
        VERIFY_CONTAINS(said(window), "goBack();");
        window.press(Qt::Key_Down);
        VERIFY_CONTAINS(said(window), "for (int next");
    }

    void copyAndSaveGiveWhatTheCommandDoes()
    {
        Window window;
        pick(window, "Java");
        const QString expected = test::run("code hanoi --disks 4 --language java").out;
        VERIFY_CONTAINS(expected, "hanoi(4, 'A', 'C', 'B')");
        pick(window, "Copy");
        QCOMPARE(QApplication::clipboard()->text(), expected);

        const QTemporaryDir folder;
        pick(window, "Save");
        auto* const chooser = window.findChild<QFileDialog*>();
        emit chooser->fileSelected(folder.filePath("Main"));
        chooser->close();
        QTRY_COMPARE(test::contentsOf(folder.filePath("Main.java")), expected);
    }

    void overAndOutGoBothWaysAtOnce()
    {
        Window window;
        window.open("hanoi", {{"disks", "64"}}, View::Search);
        window.press(Qt::Key_F10);
        window.press(Qt::Key_F10);
        window.settle();
        QCOMPARE(window.step(), Step{1} << 63U);
        window.press(Qt::Key_F10, Qt::ShiftModifier);
        for (int i = 0; i < 3; ++i)
            window.press(Qt::Key_Down);
        VERIFY_CONTAINS(said(window, "stack"), "3 hanoi(62, A, C, B)");
        window.press(Qt::Key_F11, Qt::ShiftModifier);
        QCOMPARE(said(window, "stack"), "2 hanoi(63, A, B, C)\nmoves disk 63");
        window.press(Qt::Key_F11, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(said(window, "stack"), "1 hanoi(64, A, C, B)\nin its first call");
    }

    void aClickSetsABreakpointAndAConditionNarrowsIt()
    {
        Window window;
        auto* const panel = window.widget<ui::PseudocodePanel>("pseudocode");
        QTest::mouseClick(panel, Qt::LeftButton, {}, panel->boxOf(moveTag).center().toPoint());
        window.findChild<QAction*>("continue")->trigger();
        window.settle();
        QCOMPARE(window.step(), 1U);

        window.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(window.label("conditionHint").contains("n, from, to, spare"));
        window.type("condition", "disk == 2");
        QCOMPARE(window.label("conditionHint"), "There is no variable \"disk\".");
        auto* const field = window.widget<QLineEdit>("condition");
        field->clear();
        QTest::keyClicks(field, "sp");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(field->text(), "spare");
        window.type("condition", "n == 2 and to == C and from == A");
        // Disk 2 goes round A, C, B, A, C on moves 2, 6, 10 and 14.
        for (const auto& [keys, step] : QList<std::pair<Qt::KeyboardModifiers, Step>>{
                 {{}, 2}, {{}, 14}, {{}, 15}, {Qt::ShiftModifier, 14}}) {
            window.press(Qt::Key_F4, keys);
            window.settle();
            QCOMPARE(window.step(), step);
        }
        QTest::mouseClick(panel, Qt::LeftButton, {}, panel->boxOf(moveTag).center().toPoint());
        QVERIFY(breakpointsIn(window).empty());
    }

    void theKeyboardReachesEveryLineAndFrame()
    {
        Window window;
        window.press(Qt::Key_Right);
        window.settle();
        window.widget("pseudocode")->setFocus();
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Space);
        QCOMPARE(breakpointsIn(window), (Breakpoints{{moveTag - 1, ""}}));

        auto* const stack = window.widget<ui::StackPanel>("stack");
        QTest::mouseClick(stack, Qt::LeftButton, {}, stack->boxOf(3).center().toPoint());
        QCOMPARE(said(window, "stack"),
                 "3 hanoi(2, A, C, B)\nin its first call\nn = 2\nfrom = A\nto = C\nspare = B");
        stack->setFocus();
        window.press(Qt::Key_Down);
        VERIFY_CONTAINS(said(window, "stack"), "n = 3");
        QVERIFY(window.timeline().place() == Place{1});
    }

    void breakpointsComeBackWithTheirRunAndInScenes()
    {
        const Breakpoints set{{moveTag, "n == 2"}};
        Window window;
        window.session().run().debugger().setBreakpoint(moveTag, "n == 2");
        window.type("disks", "5");
        QVERIFY(breakpointsIn(window).empty());
        window.type("disks", "4");
        QCOMPARE(breakpointsIn(window), set);
        QVERIFY(window.userWork().unsaved().empty());

        window.chooseMode("play");
        ProgressMonitor monitor;
        const std::string saved = sceneText(window.session().scene(), monitor);
        Window other;
        other.session().open(readScene(saved, monitor));
        other.chooseMode("watch");
        QCOMPARE(breakpointsIn(other), set);
    }

    void aCommandWithoutEndCanBeCancelled()
    {
        Window window;
        window.open("knight", {{"size", "20"}, {"algorithm", "dfs"}}, View::Search);
        window.session().run().debugger().setBreakpoint(3, "depth == 0");
        window.press(Qt::Key_F4);
        QTRY_VERIFY(window.timeline().activity() == Timeline::Activity::Working && window.step() > 2);
        window.press(Qt::Key_Escape);
        QCOMPARE(window.timeline().activity(), Timeline::Activity::Suspended);
        const Step stopped = window.step();
        window.press(Qt::Key_Right);
        window.settle();
        QCOMPARE(window.step(), stopped + 1);
    }

    void codeGrowsWithItsRoomAndScrollsRatherThanShrink()
    {
        Window window;
        window.open("tiles", {{"start", "3 4 8/1 5 6/7 2 0"}, {"algorithm", "aman"}}, View::Search);
        ui::Theme theme = ui::Theme::light();
        for (int line = 0; line < 9; ++line) {
            const Timeline& timeline = window.timeline();
            for (const auto& [area, smallest] : QList<std::pair<QRectF, int>>{
                     {{9, 9, 280, 200}, 13}, {{0, 0, 460, 400}, 18}, {{0, 0, 1920, 1080}, 18}}) {
                theme.smallestText = smallest;
                const ui::CodeLayout placed({*timeline.problem(),
                                             timeline.outline(),
                                             *timeline.moment(),
                                             {},
                                             theme,
                                             area,
                                             {{"language", "cpp"}}});
                QVERIFY(area.contains(placed.boxOfLine(placed.sheet.current)));
                QCOMPARE(std::ssize(placed.variableBoxes), placed.sheet.variables.size());
                QVERIFY(area.contains(placed.variableBoxes.back()));
                QCOMPARE(placed.rowsShown == std::ssize(placed.rows), area.width() > 1000);
                QVERIFY(area.width() > 1000 ? placed.font.pixelSize() > 24
                                            : placed.font.pixelSize() == smallest);
                for (const ui::CodeLayout::Row& row : placed.rows)
                    QVERIFY(placed.gutter + static_cast<double>(row.column + row.text.trimmed().size()) *
                                                placed.advance <=
                            area.width());
            }
            window.press(Qt::Key_Down);
            window.settle();
        }
    }

    void theClickerCanGoByLine()
    {
        Window window;
        window.press(Qt::Key_F5);
        window.press(Qt::Key_L, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
            window.press(key);
        window.settle();
        QVERIFY(window.timeline().place() == (Place{0, 2}));
    }

    void theEventBoxGivesTheArrowsBack()
    {
        Window window;
        auto* const events = window.widget<QComboBox>("events");
        QTest::mouseClick(events, Qt::LeftButton);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
        window.press(Qt::Key_Down);
        window.settle();
        QCOMPARE(events->currentText(), "Disk 2 moves");
        QVERIFY(window.timeline().place() == (Place{0, 1}));
    }
};

ADD_SUITE(CodePanelTest, "code_panel_test")
#include "code_panel_test.moc"
