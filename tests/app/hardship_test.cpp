#include "tests/support/suite.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace puzzlescope::test;

/// The real program, under bash, in surroundings that go wrong.
class HardshipTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    Run script(const QString& text) const { return runScript(text, m_folder->path()); }
    QByteArray contents(const char* name) const { return contentsOf(m_folder->filePath(name)); }

private slots:
    void init()
    {
        if (QSysInfo::kernelType() != u"linux")
            QSKIP("The scripts are for Linux");
        m_folder.emplace();
    }

    void aFullDiskKeepsTheOldFile()
    {
        for (const char* command : {"solve hanoi --disks 12", "render hanoi", "worksheet hanoi"}) {
            const Run result =
                script(QStringLiteral("echo precious >out.pdf; ulimit -f 4; puzzlescope %1 --output out.pdf")
                           .arg(command));
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.error, "Can't write out.pdf");
            QCOMPARE(contents("out.pdf"), "precious\n");
            QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
        }
    }

    void aHomeThatCantBeWrittenStillSolves()
    {
        const Run result = script("export HOME=/proc/none XDG_CACHE_HOME=/proc/none; puzzlescope solve tiles "
                                  "--start 348156720 --summary && puzzlescope tables build --size 3");
        VERIFY_CONTAINS(result.out, "# length: 18");
        VERIFY_CONTAINS(result.error, "Can't write /proc/none");
        QCOMPARE(result.status, 2);
    }

    void aKillDuringASaveKeepsTheOldFile()
    {
        const Run result =
            script("echo precious >log; puzzlescope solve hanoi --disks 24 --output log & "
                   "until ls -l /proc/$!/fd | grep -q \"$PWD/\"; do :; done; kill -9 $!; wait $!");
        QCOMPARE(result.status, 128 + 9);
        QCOMPARE(contents("log"), "precious\n");
    }

    void aKillDuringATableBuildLeavesNoBadTable()
    {
        const Run result =
            script("export XDG_CACHE_HOME=$PWD; timeout -s KILL 0.2 puzzlescope tables build; "
                   "puzzlescope solve tiles --start '1 2 7 5/3 12 10 0/14 6 4 15/9 13 8 11' --summary");
        VERIFY_CONTAINS(result.out, "# length: 36");
    }

    void aClosedPipeEndsTheListing()
    {
        const Run quiet = script("puzzlescope solve hanoi --disks 64 | head -1");
        QCOMPARE(quiet.out, "# puzzlescope-log 1\n");
        const Run ignoring =
            script("trap '' PIPE; puzzlescope solve hanoi --disks 64 | head -1; exit ${PIPESTATUS[0]}");
        QCOMPARE(ignoring.status, 2);
        VERIFY_CONTAINS(ignoring.error, "Broken pipe");
    }

    void aCapOnMemoryIsALimitLikeAnyOther()
    {
        if (script("ulimit -v 300000; puzzlescope list").error.contains("Sanitizer"))
            QSKIP("Sanitizers need terabytes of addresses");
        const Run result = script("ulimit -v 300000; puzzlescope solve tiles --start '0 15 14 13/12 11 10 "
                                  "9/8 7 6 5/4 3 2 1' --algorithm bfs --memory-limit 9000");
        QCOMPARE(result.status, 3);
        VERIFY_CONTAINS(result.out, "memory");
    }

    void outputDoesNotVaryWithTheLocale()
    {
        const QString commands =
            "puzzlescope solve tiles --start 348156720 --algorithm astar --weight 1.5 | grep -v seconds; "
            "puzzlescope render hanoi --disks 20 --output a.svg; cat a.svg";
        const Run plain = script(commands);
        VERIFY_CONTAINS(plain.out, "1,048,575");
        QCOMPARE(script("export LC_ALL=es_ES.UTF-8 LANGUAGE=es; " + commands).out, plain.out);
    }

    void theExamplesInTheDocsRun()
    {
        const QDir root(FIXTURES "/../..");
        int examples = 0;
        for (const QFileInfo& page :
             QDir(root.filePath("docs")).entryInfoList({"*.md"}) + root.entryInfoList({"README.md"})) {
            const QString text = QString::fromUtf8(contentsOf(page.filePath()));
            for (const QRegularExpressionMatch& block :
                 QRegularExpression("```sh\n([^`]*)```").globalMatch(text)) {
                for (const QString& line : block.captured(1).split(u'\n', Qt::SkipEmptyParts)) {
                    // The others build or install the program.
                    if (!line.startsWith("puzzlescope ") && !line.startsWith("mkdir "))
                        continue;
                    const Run result = script("set -o pipefail; " + line);
                    const int stated =
                        QRegularExpression("# exits with (\\d)").match(line).captured(1).toInt();
                    // `show` has checked its options by the time it misses the display.
                    const bool works = line.startsWith("puzzlescope show")
                                           ? result.error.contains("no display")
                                           : result.status == stated;
                    QVERIFY2(works || result.error.contains("without cgif"),
                             qPrintable(line + u'\n' + result.error));
                    ++examples;
                }
            }
        }
        QVERIFY(examples >= 15);
    }
};

ADD_SUITE(HardshipTest, "hardship_test")
#include "hardship_test.moc"
