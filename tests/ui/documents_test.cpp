#include "tests/driver/window.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"
#include "ui/files/check_dialog.h"
#include "ui/files/documents.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>

using namespace puzzlescope;
using test::Window;

class DocumentsTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, const QByteArray& contents) const
    {
        QFile file(m_folder->filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Can't write %s", qPrintable(name));
        return file.fileName();
    }

    static void drop(Window& window, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        // Qt 6.4 takes only a QPoint here, and Qt 6.12 deprecates that.
        QT_IGNORE_DEPRECATIONS(
            QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aSceneReopensOnTheSameMoment()
    {
        const QString path = m_folder->filePath("a&b.puzzlescope");
        QImage picture;
        {
            Window window;
            window.open("knight", {{"size", "6"}, {"start", "c3"}, {"algorithm", "dfs"}}, View::Search);
            window.notebook().setNote(5000, "Deep in the woods");
            window.timeline().seek({5000, 2});
            window.settle();
            picture = window.widget("stage")->grab().toImage();
            window.scenes().saveAs(path);
            QTRY_VERIFY(window.notice().startsWith("Saved"));
        }
        Window window;
        QVERIFY(window.menu("recent").first()->text().endsWith("a&&b.puzzlescope"));
        window.menu("recent").first()->trigger();
        QTRY_COMPARE(window.notice(), "Deep in the woods");
        window.settle();
        QVERIFY(window.timeline().place() == (Place{5000, 2}));
        QCOMPARE(window.widget("stage")->grab().toImage(), picture);
    }

    void aFileThatFailsChangesNothing()
    {
        Window window;
        window.type("step", "5");
        window.settle();
        drop(window, write("bad.txt", "1 2 3\n4 5 5\n7 8 0"));
        QTRY_VERIFY(window.notice().startsWith("Can't open bad.txt"));
        VERIFY_CONTAINS(window.notice(), "Line 2: Tile 5 is repeated");
        QCOMPARE(window.step(), 5U);
    }

    void aSceneAtAnImpossibleStepPauses()
    {
        test::ManualClock clock;
        Window window(clock);
        drop(window,
             write("far.json", R"({"format":"puzzlescope-scene","version":1,"step":1e18,"view":"search",
                                           "puzzle":{"kind":"knight","size":20,"algorithm":"dfs"}})"));
        QTRY_COMPARE(window.timeline().activity(), Timeline::Activity::Working);
        clock.advance(Timeline::secondsOfPatience);
        VERIFY_CONTAINS(window.notice(), "Paused after");
    }

    void aListOfBoardsLetsYouPick()
    {
        Window window;
        drop(window, write("list.txt", "1 0 3 2\n0 1 3 2\n"));
        QTRY_VERIFY(window.findChild<QListView*>("boards"));
        QCOMPARE(window.setting("start"), "1 0/3 2");
        QTest::keyClick(window.findChild<QListView*>("boards"), Qt::Key_Down);
        QCOMPARE(window.setting("start"), "0 1/3 2");
    }

    void aPastedLogIsReplayed()
    {
        Window window;
        QApplication::clipboard()->setText("A -> B\nA -> C\nB -> C\nA -> B\nA -> B");
        window.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(window.setups().current().replay);
        window.settle();
        VERIFY_CONTAINS(window.notice(), "Opened as a move log");
        window.press(Qt::Key_End);
        window.settle();
        VERIFY_CONTAINS(window.notice(), "Move 5 is illegal. Disk 4 may not lie on disk 3");
        window.click("endReplay");
        window.settle();
        QCOMPARE(window.timeline().reached(), 15U);
    }

    void aFolderIsMarked()
    {
        write("<b>ada.txt", "AC AB CB AC BA BC AC");
        write("=1+1.txt", "AC AB CB AC BA AB BA BC AB BC");
        write("photo.png", QByteArray("\x89PNG\r\n\0\0", 8));
        Window window;
        window.open("hanoi", {}, View::Search);
        drop(window, m_folder->path());
        auto* const table = window.widget<QTableView>("reports");
        const QAbstractItemModelTester tester(table->model());
        QTRY_VERIFY(window.widget("exportMarks")->isEnabled());
        const auto cell = [&](int row, int column) { return table->model()->index(row, column); };
        QCOMPARE(cell(0, 0).data(Qt::ToolTipRole), "<qt>&lt;b&gt;ada.txt</qt>");
        QCOMPARE(cell(1, ui::ReportModel::Length).data(), "10");
        QCOMPARE(cell(2, ui::ReportModel::VerdictColumn).data(), "unreadable");

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(cell(1, ui::ReportModel::Wasted)).center());
        QTRY_COMPARE(window.step(), 6U);
        VERIFY_CONTAINS(window.narration(), "Disk 1 goes A → B");
        VERIFY_CONTAINS(window.notice(), "Move 6 is the first that is wasted");

        const QString marks = m_folder->filePath("marks.csv");
        window.findChild<ui::CheckDialog*>()->exportTo(marks);
        QTRY_VERIFY(QFile::exists(marks));
        QFile file(marks);
        QVERIFY(file.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(QString(file.readAll()), "=1+1.txt,solved,10,7,,6,");
    }
};

ADD_SUITE(DocumentsTest, "documents_test")
#include "documents_test.moc"
