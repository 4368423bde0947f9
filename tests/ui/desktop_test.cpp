#include "core/run/registry.h"
#include "tests/driver/window.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/controls/panel_deck.h"
#include "ui/kit/language.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"
#include "ui/kit/wording.h"
#include "ui/lessons/built_in_lessons.h"
#include "ui/window/menu_commands.h"
#include "ui/window/window_memory.h"

#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>
#include <QXmlStreamReader>

using namespace puzzlescope;
using test::Window;
using ui::Theme;

class DesktopTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor& a, const QColor& b)
    {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double value) {
                return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

private slots:
    void menusAreShortAndOfferNothingTwice()
    {
        Window window;
        QStringList names;
        for (const QAction* menu : window.menuBar()->actions()) {
            for (const ui::MenuCommand& command : ui::commandsOf(*menu->menu())) {
                if (command.path.size() == 1)
                    names << command.action->iconText();
            }
            QList<QAction*> entries = menu->menu()->actions();
            entries.removeIf([](const QAction* entry) { return entry->isSeparator(); });
            QVERIFY2(entries.size() <= 12, qPrintable(menu->text()));
        }
        QCOMPARE(names.removeDuplicates(), 0);
    }

    void anAnswerLeadsToTheTreeOfItsSearch()
    {
        Window window;
        window.open("tiles", {{"start", "348156720"}, {"algorithm", "rows"}}, View::Answer);
        QVERIFY(!window.findChild<QToolButton*>("showTree"));
        window.choose("algorithm", "aman");
        window.settle();
        window.click("showTree");
        QTRY_VERIFY(!window.timeline().moment()->tree.nodes.empty());
        QVERIFY(window.widget("tree") && window.timeline().view() == View::Search);
    }

    void aCommandIsFoundByItsWords()
    {
        Window window;
        const auto perform = [&window](const char* words) {
            window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            window.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            window.type("commandWords", words);
            window.settle();
        };
        perform("END to");
        QTRY_COMPARE(window.step(), 15U);
        perform("warnsdorff dead");
        QTRY_COMPARE(window.setting("algorithm"), "warnsdorff");
        perform("close lesson");
        QTRY_VERIFY(!window.lessonPlayer().lesson());
        perform("puzzle sliding");
        QTRY_VERIFY(window.setups().puzzle().name == "tiles");
        const QString start = window.setting("start");
        perform("shuffle");
        QTRY_VERIFY(window.setting("start") != start);
        // A lesson's chapter has this word in its title too.
        perform("experiment");
        QTRY_VERIFY(window.findChild<ui::Panel*>("experiment"));
        QVERIFY(!window.lessonPlayer().lesson());
        perform("no such command");
        QCOMPARE(window.widget<QTreeWidget>("commands")->topLevelItemCount(), 0);
    }

    void cleanup() { QFile::remove(ui::preferences().fileName()); }

    void textMeetsWcagAa()
    {
        QStringList faint;
        const auto check = [&](const QColor& ink, std::initializer_list<QColor> papers) {
            for (const QColor& paper : papers) {
                if (contrast(ink, paper) < 4.5)
                    faint << QStringLiteral("%1 on %2: %3")
                                 .arg(ink.name(), paper.name())
                                 .arg(contrast(ink, paper));
            }
        };
        for (const Theme& theme : {Theme::light(), Theme::night()}) {
            const auto tint = [&](const QColor& colour, double share) {
                return ui::mixed(theme.surface, colour, share);
            };
            for (const QColor& ink :
                 {theme.text, theme.muted, theme.primary, theme.accentInk, theme.success, theme.danger})
                check(ink, {theme.surface, theme.window});
            for (const QColor& ink : {theme.text, theme.muted})
                check(ink, {theme.wash, theme.lightSquare, theme.darkSquare, tint(theme.accent, 0.25)});
            check(theme.primary, {theme.wash});
            check(theme.danger, {tint(theme.danger, 0.15)});
            check(theme.onAccent, {theme.accent});
            check(theme.surface, {theme.primary, theme.text});
            for (int percent = 0; percent <= 100; ++percent) {
                const double share = percent / 100.0;
                check(theme.surface, {theme.ramp(share)});
                check(theme.text, {tint(theme.ramp(share), 0.3)});
                const QColor heat = ui::mixed(theme.window, theme.ramp(1), share);
                check(ui::inkOn(heat), {heat});
            }
        }
        QVERIFY2(faint.isEmpty(), qPrintable(faint.join(", ")));
    }

    void tabReachesEveryControlAndEachHasAName()
    {
        Window window;
        for (const Puzzle* puzzle : puzzles()) {
            for (std::string_view mode : {"watch", "play", "predict", "race"}) {
                window.setups().choosePuzzle(*puzzle);
                window.chooseMode(mode);
                window.widget<QAbstractButton>("options")->setChecked(true);
                QSet<QWidget*> reached;
                for (int presses = 0; presses < 100; ++presses) {
                    window.press(Qt::Key_Tab);
                    reached << QApplication::focusWidget();
                }
                QVERIFY(reached.contains(window.widget("stage")));
                for (QAbstractButton* button : window.centralWidget()->findChildren<QAbstractButton*>())
                    QVERIFY2(!button->isVisible() || !button->isEnabled() || reached.contains(button),
                             qPrintable(button->text()));
                for (QWidget* control : reached) {
                    const bool isNamed =
                        !control->accessibleName().isEmpty() ||
                        !QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty();
                    QVERIFY2(isNamed,
                             qPrintable(control->metaObject()->className() + (u' ' + control->objectName())));
                }
            }
        }
    }

    void theStageDescribesItself()
    {
        Window window;
        window.open("hanoi", {{"disks", "3"}}, View::Search);
        window.press(Qt::Key_Right);
        window.settle();
        QCOMPARE(window.widget("stage")->accessibleDescription(),
                 window.narration() +
                     " Peg A, from the bottom: 3, 2. Peg B is bare. Peg C, from the bottom: 1.");
        window.open("tiles", {{"start", "1 2/0 3"}}, View::Answer);
        VERIFY_CONTAINS(window.widget("stage")->accessibleDescription(), "1 2; 0 3");
    }

    void theSheetListsTheKeys()
    {
        Window window;
        window.press(Qt::Key_F1);
        const QString sheet = window.findChild<QTextBrowser*>("shortcuts")->toPlainText();
        for (const char* entry : {"F5\nPresent", "Ctrl+H\nHint", "F4\nContinue"})
            VERIFY_CONTAINS(sheet, entry);
    }

    void reducedMotionShowsOnlyWholeSteps()
    {
        for (const bool reduced : {false, true}) {
            Window window;
            window.findChild<QAction*>("reducedMotion")->setChecked(reduced);
            bool moved = false;
            const Playback& playback = window.playback();
            connect(&playback, &Playback::frameChanged, &window,
                    [&] { moved = moved || playback.frame().progress < 1; });
            window.press(Qt::Key_Right);
            window.settle();
            QCOMPARE(moved, !reduced);
        }
    }

    void theLayoutComesBack()
    {
        {
            Window window;
            const ui::WindowMemory memory(window);
            window.press(Qt::Key_F9);
            window.press(Qt::Key_Plus);
            window.panels().setHidden("stack", true);
            window.resize(760, 560);
        }
        Window window;
        const int usualSpeed = window.playback().speed();
        const ui::WindowMemory memory(window);
        QCOMPARE(window.height(), 560);
        QVERIFY(!window.findChild<QAction*>("showSetup")->isChecked());
        QCOMPARE(window.playback().speed(), usualSpeed + 1);
        QVERIFY(window.panels().hiddenPanels().contains("stack"));
    }

    void damagedSettingsGiveTheDefaults()
    {
        const int usualSpeed = Window().playback().speed();
        for (const QByteArray& damage :
             {QByteArray("[General]\ntheme=7\nlanguage=../"
                         "x\ntextSize=big\n[window]\nplace=@Rect(9000 9 -4)\nspeed="
                         "99\npanelShare=nan\nshowSetup=\nhiddenPanels=what\n"),
              QByteArray("\xff\0[[=\n@", 7)}) {
            QDir().mkpath(QFileInfo(ui::preferences().fileName()).path());
            QFile file(ui::preferences().fileName());
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(damage) > 0);
            file.close();
            {
                Window window;
                const ui::WindowMemory memory(window);
                QCOMPARE(window.size(), QSize(1280, 800));
                QCOMPARE(window.playback().speed(), usualSpeed);
                QVERIFY(window.findChild<QAction*>("showSetup")->isChecked() && !window.panelShare(false));
                QVERIFY(ui::savedThemeMode() == ui::ThemeMode::System && ui::savedLanguage().isEmpty());
            }
            VERIFY_CONTAINS(QString::fromUtf8(test::contentsOf(file.fileName()).replace("\r", "")),
                            QStringLiteral("speed=%1\n").arg(usualSpeed));
        }
    }

    void spanishHasItsPluralsAndLeavesLogsAlone()
    {
        if (!ui::languages().contains("es"))
            QSKIP("Built without Qt Linguist");
        const auto log = [] {
            return test::logOf("knight", {{"size", "3"}}, {}).remove(QRegularExpression("# seconds.*"));
        };
        const QString english = log();
        const ui::Language spanish("es");
        QCOMPARE(ui::languageName("es"), "Español");
        const auto moves = [](Step count) {
            return ui::translated(countedMessage("Play", "%1 move(s)").arg(count));
        };
        QCOMPARE(moves(1), "1 movimiento");
        QCOMPARE(moves(5'000'001), "5.000.001 movimientos");
        QCOMPARE(ui::readBuiltInLesson(ui::builtInLessons().first())->title, "Recursión");
        QCOMPARE(log(), english);
    }

    void translationsKeepTheirArguments()
    {
        const auto argumentsOf = [](const QString& text) {
            std::set<QString> arguments;
            for (const QRegularExpressionMatch& match : QRegularExpression("%[1-9]").globalMatch(text))
                arguments.insert(match.captured());
            return arguments;
        };
        int checked = 0;
        for (const QFileInfo& file :
             QDir(FIXTURES "/../../resources/translations").entryInfoList(QDir::Files)) {
            QXmlStreamReader reader(test::contentsOf(file.filePath()));
            QString source;
            bool isCounted = false;
            while (!reader.atEnd()) {
                if (reader.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (reader.name() == u"message")
                    isCounted = reader.attributes().hasAttribute("numerus");
                if (reader.name() == u"source")
                    source = reader.readElementText();
                else if (reader.name() == (isCounted ? u"numerusform" : u"translation")) {
                    QVERIFY2(argumentsOf(reader.readElementText()) == argumentsOf(source),
                             qPrintable(source));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 1000);
    }
};

ADD_SUITE(DesktopTest, "desktop_test")
#include "desktop_test.moc"
