#include "core/run/registry.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtEndian>

#include <set>

using namespace puzzlescope;
using namespace puzzlescope::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    static bool writesSvg()
    {
        const QTemporaryDir folder;
        return !run("render hanoi --output " + folder.filePath("a.svg")).error.contains("without Qt Svg");
    }

private slots:
    void exitStatusTellsTheOutcome()
    {
        QCOMPARE(run("solve hanoi").status, 0);
        QCOMPARE(run("solve knight --size 3 --algorithm dfs").status, 1);
        QCOMPARE(run("solve knight --start e6 --algorithm warnsdorff").status, 1);
        QCOMPARE(run("solve knight --algorithm dfs --max-steps 100").status, 3);
        QCOMPARE(run("solve hanoi --disks 64 --time-limit 0.1 --output " + QProcess::nullDevice()).status, 3);
    }

    void aProgramsValuesAreAuditedThroughAPipe()
    {
        const Run all = run("generate tiles --all --size 3x2");
        QCOMPARE(all.out.count(u'\n'), 360);
        const Run audited =
            run("audit tiles --values - --format json", QString(all.out).replace("\n", " 1\n").toUtf8());
        QCOMPARE(audited.status, 1);
        for (const char* field :
             {R"("boards":360)", R"("overestimates":1})", R"("consistent":true)", R"("distance":0)"})
            VERIFY_CONTAINS(audited.out, field);
    }

    void namesOfAnyScriptWorkInArgumentsFilesAndOutput()
    {
        const QTemporaryDir folder;
        const QString name = "Zoë Łukasz 李.txt";
        QCOMPARE(run("solve hanoi --output \"" + folder.filePath(name) + u'"').status, 0);
        for (const QString& path : {folder.filePath(name), folder.path(), folder.filePath("Z*.txt")})
            VERIFY_CONTAINS(run("check hanoi \"" + path + u'"').out, name + ": solved");
    }

    void aSeedGivesTheSameExercisesOnEverySystem()
    {
        // As they were released on Linux.
        QCOMPARE(run("generate tiles --depth 12 --count 2 --seed 7").out,
                 "1 7 3/4 0 5/8 2 6\n7 1 0/2 5 3/8 4 6\n");
        QCOMPARE(run("generate tiles --size 4 --depth 30 --count 2 --seed 7").out,
                 "1 2 5 4/13 7 12 10/0 6 8 3/14 9 11 15\n13 9 5 1/3 0 4 2/6 7 8 12/14 10 11 15\n");
    }

    void anOptimumOutOfReachIsLeftEmpty()
    {
        const Run report =
            run("check tiles --start \"0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1\" --format json -", "12");
        const QJsonObject marks = QJsonDocument::fromJson(report.out.toUtf8()).object();
        QCOMPARE(marks["verdict"], "incomplete");
        QVERIFY(!marks.contains("optimal_length"));
    }

    void compareGivesVerdictsOnlyInItsText()
    {
        const auto compare = [](const QString& rest) {
            return run("compare tiles --start 348156720 --algorithms " + rest).out.simplified();
        };
        // So slight a weight can't lengthen this answer, but it promises nothing.
        const QString proved = compare("aman,hill,astar:weight=1.001");
        VERIFY_CONTAINS(proved, "astar:weight=1.001 solved 18 yes");
        VERIFY_CONTAINS(proved, "hill solved 46 no");
        VERIFY_CONTAINS(proved, "hill: 28 moves longer than the shortest, which has 18.");
        const QString unproved = compare("hill,astar:weight=1.001");
        VERIFY_CONTAINS(unproved, "solved 18 unknown");
        VERIFY_CONTAINS(unproved, "hill: 28 moves longer than the best here");
        VERIFY_CONTAINS(compare("aman,astar:weight=1.001 --format csv"), "1.001,solved,18,false,");
    }

    void aLargeTourIsDrawnAtTheResolutionAskedFor()
    {
        if (!writesSvg())
            QSKIP("Built without Qt Svg");
        const QTemporaryDir folder;
        const auto svgOf = [&](const QString& size) {
            const QString path = folder.filePath(size + ".svg");
            run("render knight --resolution 2000x2000 --view answer --at 399 --size " + size + " --output " +
                path);
            return contentsOf(path);
        };
        const QByteArray png = QByteArray::fromBase64(
            QString(svgOf("1000")).section("base64,", 1).section(u'"', 0, 0).toLatin1());
        QVERIFY(png.mid(1, 3) == "PNG");
        QVERIFY(qFromBigEndian<quint32>(png.constData() + 16) > 1400);
        const QByteArray lines = svgOf("20");
        QVERIFY(lines.count("<polyline") >= 399 && !lines.contains("non-scaling-stroke"));
    }

    void compareRunsEveryAlgorithmOnEveryBoard()
    {
        const Run table =
            run("compare tiles --file - --algorithms aman,bfs,hill,ida:pdb --max-steps 1000 --format json",
                "3 4 8 1 5 6 7 2 0\n1 2 3 4 5 6 7 0 8\n");
        QCOMPARE(table.status, 3);
        QStringList results;
        for (const QString& line : table.out.split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject log = QJsonDocument::fromJson(line.toUtf8()).object();
            QVERIFY(!log.contains("moves"));
            results << log["algorithm"].toString() + u' ' + QString::number(log["length"].toInt(-1));
        }
        QCOMPARE(results.join(", "), "aman 18, bfs -1, hill 46, ida 18, aman 1, bfs 1, hill 1, ida 1");
        VERIFY_CONTAINS(run("compare knight --size 5 --algorithms dfs,warnsdorff --format csv").out,
                        "dfs,solved,24,false,57,");
    }

    void generatedBoardsReadBackAtTheirDepth()
    {
        const Run boards = run("generate tiles --size 4 --depth 30 --count 4 --seed 9");
        QCOMPARE(boards.status, 0);
        QCOMPARE(
            run("solve tiles --file - --algorithm ida --heuristic manhattan --summary", boards.out.toUtf8())
                .out.count("# length: 30\n"),
            4);
        QCOMPARE(run("generate tiles --size 4 --depth 30 --count 4 --seed 9").out, boards.out);
        QVERIFY(run("generate tiles --size 4 --depth 30 --count 4 --seed 10").out != boards.out);
        QCOMPARE(run("generate tiles --size 3 --depth 31 --count 3").status, 1);
        QCOMPARE(run("generate tiles --size 4 --depth 81").status, 1);
    }

    void picturesNeedNoDisplay()
    {
        const QTemporaryDir folder;
        const QList<std::array<QString, 3>> cases{{"render knight --size 5 --at 3", "a.png", "PNG"},
                                                  {"render hanoi", "a.html", "<!"},
                                                  {"render tiles --start 1203", "a.pdf", "%PDF"},
                                                  {"worksheet knight --size 5", "b.pdf", "%PDF"}};
        for (const auto& [command, name, signature] : cases) {
            const Run drawn = run(command + " --output " + folder.filePath(name));
            QVERIFY2(drawn.status == 0, qPrintable(drawn.error));
            QVERIFY(contentsOf(folder.filePath(name)).left(200).contains(signature.toUtf8()));
        }
        QCOMPARE(run("worksheet hanoi --disks 1 --count 9 --output " + folder.filePath("c.pdf")).status, 1);
        QVERIFY(!QFile::exists(folder.filePath("c.pdf")));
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
            {"solve hanoi --algorithm rbfs", "must be one of auto, recursive, binary"},
            {"solve hanoi --format xml", "must be one of text, csv, json, transcript"},
            {"solve hanoi --first 0", "--first"},
            {"solve hanoi --output /no/such/folder/log.txt", "Can't write /no/such/folder/log.txt"},

            {"solve knight --size 5 --start f1", "Square f1 is off the 5x5 board"},
            {"solve knight --size 5y5", "not a board size"},
            {"solve knight --algorithm dfs --tie-break last", "does not apply to dfs"},
            {"solve tiles", "A start board is needed"},
            {"solve tiles --start 1 2 3 0", "needs quotes"},
            {"solve tiles --start 123456788", "Tile 8 is repeated, and the blank is missing"},
            {"solve tiles --start 1230 --goal 123456780", "--goal"},
            {"solve tiles --start 1230 --goal spiral", "blank-last, blank-first, snail"},
            {"solve tiles --file /no/such/file", "Can't read /no/such/file"},

            {"compare hanoi --algorithms binary,quick", "--algorithms: Algorithm must be one of"},
            {"compare tiles --start 1230 --algorithms ida:magic",
             "There is no name \"magic\". You can use misplaced"},
            {"compare tiles --start 1230 --algorithms ida:magic=1", "ida has no option \"magic=1\""},
            {"audit tiles", "--heuristic or --values"},
            {"hanoi --disks 4", "as in \"puzzlescope show hanoi\""},
            {"code tiles --start 123456708", "name another with --algorithm"},
            {"audit tiles --heuristic sum(dx)/blank", "divides by zero"},
            {"generate tiles --all --size 4", "up to 10 cells"},
            {"experiment tiles --depths 9..2", "--depths"},
            {"experiment tiles --plot a.jpg", "--plot"},
            {"render hanoi --output a.jpg", "ends in .png, .svg, .gif, .pdf, .dot or .html"},
            {"render hanoi --output a.png --resolution 99999x1", "is not a resolution"},
            {"render hanoi --output /no/such/folder/a.png", "Can't write"},
            {"generate knight", "Try worksheet"},
            {"worksheet hanoi", "--output"},
            {"worksheet hanoi --disks 40 --output a.pdf", "too many disks"},
            {"solve sudoku", "no puzzle \"sudoku\""},
            {"solve", "Name a puzzle"},
            {"slove hanoi", "no command \"slove\""},
            {"show hanoi --disks 65", "from 1 to 64"},
#ifdef Q_OS_LINUX
            {"solve hanoi --output /dev/full", "No space left"},
            {"solve tiles --file /dev/zero", "limit of 16 MB"},
            {"show hanoi", "no display"},
            {"", "no display"},
#endif
        };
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

    void aSceneStandsForItsSetUp()
    {
        const QTemporaryDir folder;
        const QString lesson = " --scene " FIXTURES "/scene-2.puzzlescope ";
        QCOMPARE(run("solve --format csv" + lesson).out,
                 run("solve hanoi --disks 2 --algorithm recursive --format csv").out);
        VERIFY_CONTAINS(run("solve --scene " FIXTURES "/scene-1-moves.puzzlescope").out,
                        "# algorithm: by-hand");
        const auto render = [&](const QString& words, const char* name) {
            const Run result = run("render " + words + " --output " + folder.filePath(name));
            return result.status == 0 ? QString::fromUtf8(contentsOf(folder.filePath(name))) : result.error;
        };
        VERIFY_CONTAINS(render("hanoi", "a.html"), "<h1>Tower of Hanoi</h1>");
        VERIFY_CONTAINS(render(lesson + "--note 8", "a.png"), "--note");
        VERIFY_CONTAINS(render("hanoi" + lesson, "a.png"), "its own puzzle");
        VERIFY_CONTAINS(render("hanoi --panel frontier", "a.html"), "no panel");
        if (!writesSvg())
            QSKIP("Built without Qt Svg");
        const QString slide = render(lesson + "--chapter 1 --note 4", "a.svg");
        for (const char* words : {">Done<", "Two disks&lt;/script&gt;", ">def "})
            VERIFY_CONTAINS(slide, words);
        VERIFY_CONTAINS(render("--scene " FIXTURES "/scene-1.puzzlescope", "a.svg"),
                        "9,223,372,036,854,775,809");
    }

    void anEndlessSearchIsDrawnAsFarAsItIsToldTo()
    {
        const QTemporaryDir folder;
        const QString words =
            "render knight --size 12 --algorithm dfs --frames 2 --output " + folder.filePath("a.html");
        VERIFY_CONTAINS(run(words).error, "after 100000000 steps, so this stops there. Give --count");
        QCOMPARE(run(words + " --count 50").error, "");
    }

    void aWorksheetsKeyIsAFileOfItsOwn()
    {
        const QTemporaryDir folder;
        const auto pagesOf = [&](const char* name) {
            return contentsOf(folder.filePath(name)).count("/Type /Page\n");
        };
        const QString words = "worksheet tiles --count 7 --title Week --output " + folder.filePath("a.pdf");
        QVERIFY(run(words).status == 0 && pagesOf("a.pdf") == 2 && pagesOf("a-key.pdf") == 2);
        QVERIFY(run(words + " --key " + folder.filePath("b.pdf")).status == 0 && pagesOf("a.pdf") == 2 &&
                pagesOf("b.pdf") == 2);
        VERIFY_CONTAINS(run(words + " --key " + folder.filePath("a.pdf")).error, "a file of its own");
    }

    void listComesFromTheRegistry()
    {
        const QString list = run("list").out;
        for (const Puzzle* puzzle : puzzles()) {
            for (const AlgorithmInfo& algorithm : puzzle->algorithms)
                VERIFY_CONTAINS(list, QString::fromStdString("  " + algorithm.name + ' '));
        }
        QVERIFY(run("--version").out.startsWith("puzzlescope 0."));
    }
};

ADD_SUITE(CommandLineTest, "command_line_test")
#include "command_line_test.moc"
