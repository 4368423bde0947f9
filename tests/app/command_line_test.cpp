#include "core/registry.h"
#include "tests/support/checks.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace puzzlescope;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString out;
        QString error;
    };

    /// Runs the real program, with no display.
    static Run run(const QString& arguments, const QByteArray& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(qEnvironmentVariable("PUZZLESCOPE"), QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void exitStatusTellsTheOutcome()
    {
        QCOMPARE(run("solve hanoi").status, 0);
        QCOMPARE(run("solve knight --size 3 --algorithm dfs").status, 1);
        QCOMPARE(run("solve knight --start e6 --algorithm warnsdorff").status, 1);
        QCOMPARE(run("solve knight --algorithm dfs --max-steps 100").status, 3);
        QCOMPARE(run("solve hanoi --disks 64 --time-limit 0.1 --output /dev/null").status, 3);
    }

    void badInputNamesItsCause()
    {
        const QList<std::pair<QString, QString>> cases{
            {"solve hanoi --disks 0", "--disks: Disks must be a whole number from 1 to 64, not \"0\""},
            {"solve hanoi --disks 65", "from 1 to 64, not \"65\""},
            {"solve hanoi --disks", "Missing value after '--disks'"},
            {"solve hanoi --from B --to B", "must end on another"},
            {"solve hanoi --to D", "no peg \"D\""},
            {"solve hanoi --colour red", "Unknown option 'colour'"},
            {"solve hanoi --algorithm dfs", "must be one of auto, recursive, binary"},
            {"solve hanoi --format xml", "must be one of text, csv, json, transcript"},
            {"solve hanoi --first 0", "--first"},
            {"solve hanoi --output /no/such/folder/log.txt", "Can't write /no/such/folder/log.txt"},
            {"solve hanoi --output /dev/full", "No space left"},
            {"solve knight --size 5 --start f1", "Square f1 is off the 5x5 board"},
            {"solve knight --size 5y5", "not a board size"},
            {"solve knight --algorithm dfs --tie-break last", "does not apply to dfs"},
            {"solve tiles", "A start board is needed"},
            {"solve tiles --start 1 2 3 0", "needs quotes"},
            {"solve tiles --start 123456788", "Tile 8 is repeated, and the blank is missing"},
            {"solve tiles --start 1230 --goal 123456780", "--goal"},
            {"solve tiles --start 1230 --goal spiral", "blank-last, blank-first, snail"},
            {"solve tiles --file /no/such/file", "Can't read /no/such/file"},
            {"solve tiles --file /dev/zero", "limit of 16 MB"},
            {"solve sudoku", "no puzzle \"sudoku\""},
            {"solve", "Name a puzzle"},
            {"slove hanoi", "no command \"slove\""},
            {"show hanoi --disks 65", "from 1 to 64"},
            {"show hanoi", "no display"},
            {"", "no display"}};
        for (const auto& [arguments, cause] : cases) {
            const Run result = run(arguments);
            VERIFY_CONTAINS(result.error, cause);
            QCOMPARE(result.status, 2);
            QCOMPARE(result.out, "");
        }
    }

    void aTextLogCarriesItsOwnCommand()
    {
        const auto withoutTime = [](QString log) { return log.remove(QRegularExpression("# seconds.*")); };
        for (const char* setup :
             {"hanoi --disks 4 --from b --peg-names numbers",
              "knight --size 6x5 --start 8 --closed --algorithm warnsdorff",
              "tiles --start 413720856 --goal snail --algorithm hill --search-anyway --directions blank"}) {
            const QString log = run(QString("solve ") + setup).out;
            const QString command = QRegularExpression("# setup: (.+)").match(log).captured(1);
            VERIFY_CONTAINS(log, "\n2. ");
            QCOMPARE(withoutTime(run("solve " + command).out), withoutTime(log));
        }
    }

    void solvesAListFromStandardInput()
    {
        const Run result = run("solve tiles --file - --format json --summary", "1 0 3 2\n2 1 3 0\n0 1 3 2\n");
        QCOMPARE(result.status, 1);
        QVariantList lengths;
        for (const QString& line : result.out.trimmed().split(u'\n'))
            lengths << QJsonDocument::fromJson(line.toUtf8())["length"].toInt(-1);
        QCOMPARE(lengths, (QVariantList{1, -1, 2}));
        QCOMPARE(run("solve tiles --file - --format csv --summary", "1 0 3 2\n0 1 3 2\n").out.count(u'\n'),
                 3);
    }

    void checkMarksEveryLogWhateverTheOthersDo()
    {
        const QTemporaryDir folder;
        QCOMPARE(run("solve hanoi --format csv --output " + folder.filePath("good.csv")).status, 0);
        QCOMPARE(run("check hanoi " + folder.path()).status, 0);
        QCOMPARE(run("check hanoi - " + folder.path(), "A C\nA C").status, 1);
        const Run result = run("check hanoi --format json /no/such/log - " + folder.path(), "A C\nA C");
        QCOMPARE(result.status, 2);
        QList<QJsonObject> reports;
        for (const QString& line : result.out.trimmed().split(u'\n'))
            reports << QJsonDocument::fromJson(line.toUtf8()).object();
        QCOMPARE(reports.size(), 3);
        QCOMPARE(reports[0]["verdict"], "unreadable");
        QCOMPARE(reports[1]["first_illegal"], 2);
        QCOMPARE(reports[2]["optimal_length"], 7);
        QVERIFY(!reports[2].contains("first_illegal"));
    }

    void aLogThatCannotFitIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("log.txt");
        QCOMPARE(run("solve hanoi --output " + path).status, 0);
        const qint64 size = QFileInfo(path).size();
        const Run result = run("solve hanoi --disks 64 --output " + path);
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.error, "it would take about");
        QVERIFY(size > 0 && QFileInfo(path).size() == size);
    }

    void listAndHelpComeFromTheRegistry()
    {
        const QString list = run("list").out;
        const QString help = run("--help").out;
        for (const Puzzle* puzzle : puzzles()) {
            for (const AlgorithmInfo& algorithm : puzzle->algorithms)
                VERIFY_CONTAINS(list, QString::fromStdString("  " + algorithm.name + ' '));
            for (const Option& option : puzzle->options)
                VERIFY_CONTAINS(help, QString::fromStdString("--" + option.name + ' '));
        }
        QVERIFY(run("--version").out.startsWith("puzzlescope 0."));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
