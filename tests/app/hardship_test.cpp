#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace puzzlescope::test;

/// The real program, under bash, in surroundings that go wrong.
class HardshipTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    /// Bash functions about the last background job. `written` prints the size of the file that it has open
    /// in the folder, and `awaitWriting` returns once that file has bytes in it or the job has ended.
    const QString m_watching = R"(
        written() { for fd in /proc/$!/fd/*; do [[ -s $fd && $(readlink $fd) == $PWD/* ]] && stat -Lc %s $fd; done; }
        awaitWriting() { while kill -0 $!; do
            for fd in /proc/$!/fd/*; do [[ -s $fd && $(readlink $fd) == $PWD/* ]] && return; done
        done; }
    )";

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

    void noOutputReplacesAnInput()
    {
        script("echo '1 2 3/4 5 6/7 0 8' >board.pdf; ln -s board.pdf soft.pdf; ln board.pdf hard.pdf; mkdir "
               "sub");
        for (const char* command : {"solve tiles --file board.pdf", "solve tiles --file soft.pdf",
                                    "solve tiles --file - <board.pdf", "render tiles --file board.pdf",
                                    "worksheet tiles --file board.pdf"}) {
            for (const char* output : {"board.pdf", "sub/../board.pdf", "soft.pdf", "hard.pdf"}) {
                const Run result = script(QStringLiteral("puzzlescope %1 --output %2").arg(command, output));
                QCOMPARE(result.status, 2);
                VERIFY_CONTAINS(result.error, "this command reads that file");
                QCOMPARE(contents(output), "1 2 3/4 5 6/7 0 8\n");
            }
        }
        QCOMPARE(
            script("cp -p board.pdf copy; puzzlescope solve tiles --file board.pdf --output copy").status, 0);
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
        // Stopping it first shows how much it had written when the kill landed. The whole log is 550 MB.
        const Run result =
            script(m_watching + R"(echo precious >log; puzzlescope solve hanoi --disks 24 --output log &
            awaitWriting; kill -STOP $!; written; kill -9 $!; wait $!)");
        QCOMPARE(result.status, 128 + 9);
        QVERIFY2(result.out.toLongLong() > 0 && result.out.toLongLong() < 500'000'000,
                 qPrintable(result.out));
        QCOMPARE(contents("log"), "precious\n");
    }

    void aNamedStreamIsWrittenToAndNotReplaced()
    {
        const Run result =
            script("echo first >all.log; ln -s /dev/stdout link; for to in /dev/stdout /dev/fd/1 link; do "
                   "puzzlescope solve hanoi --disks 1 --output $to >>all.log; done; puzzlescope solve hanoi "
                   "--output /dev/fd/7");
        QVERIFY(contents("all.log").startsWith("first\n"));
        QCOMPARE(contents("all.log").count("1. Move disk 1 from A to C"), 3);
        VERIFY_CONTAINS(result.error, "Can't write /dev/fd/7");
    }

    void everythingInAFolderGetsARow()
    {
        const Run result =
            script(R"(mkdir -p class elsewhere class/$'\xe9t\xe9'; ln -s ../elsewhere class/linked
            for log in class/$'Jos\xe9.txt' class/$'\xe9t\xe9/Zoë.txt' elsewhere/far.txt class/.hidden; do echo A-C >"$log"; done
            ln -s nowhere class/dangling; ln -s . class/loop; mkfifo class/pipe
            puzzlescope check hanoi --disks 1 --format csv class class/J*; status=$?; rm -r class; exit $status)");
        QStringList rows;
        for (const QString& row : result.out.split(u'\n', Qt::SkipEmptyParts).mid(1))
            rows << row.section(u',', 0, 1);
        QCOMPARE(rows,
                 (QStringList{"class/Jos\\xe9.txt,solved", "class/dangling,unreadable",
                              "class/linked/far.txt,solved", "class/loop,unreadable", "class/pipe,unreadable",
                              "class/\\xe9t\\xe9/Zoë.txt,solved", "class/Jos\\xe9.txt,solved"}));
        QCOMPARE(result.status, 2);
    }

    void aFolderThatCantBeListedGetsARow()
    {
        // Nothing is closed to root unless it gives up its privileges.
        const Run result = script(R"(mkdir -p class/shut; echo A-C >class/ada.txt; chmod 0 class/shut
            ((EUID == 0)) && meek='setpriv --bounding-set=-dac_override,-dac_read_search'
            $meek ls class/shut 2>/dev/null && exit 77
            $meek puzzlescope check hanoi --disks 1 class; status=$?; chmod 700 class/shut; exit $status)");
        if (result.status == 77 || result.error.contains("setpriv"))
            QSKIP("No folder can be closed to this user");
        VERIFY_CONTAINS(result.out, "The folder can't be read: Permission denied");
        QCOMPARE(result.status, 2);
    }

    void aKillDuringAPipedCheckLeavesNoCopy()
    {
        const Run result = script(R"(mkdir tmp; mkfifo pipe; TMPDIR=$PWD/tmp puzzlescope check hanoi - <pipe &
            exec 3>pipe; yes A-C | head -c 300000 >&3; ls -l /proc/$!/fd | grep -c $PWD/tmp; kill -9 $!; wait $!; ls -A tmp)");
        QCOMPARE(result.out, "1\n");
    }

    void aKillDuringATableBuildLeavesNoBadTable()
    {
        // The kill is aimed at the saving of the table. A build that finishes first is thrown away and run
        // again.
        const Run killed = script(m_watching + R"(export XDG_CACHE_HOME=$PWD
            for attempt in {1..50}; do
                rm -rf ./*; puzzlescope tables build --threads 1 >/dev/null &
                awaitWriting; kill -9 $!; wait $!; status=$?
                [[ $(puzzlescope tables list) ]] || exit $status
            done)");
        QCOMPARE(killed.status, 128 + 9);
        const Run result =
            script("export XDG_CACHE_HOME=$PWD; puzzlescope solve tiles --start "
                   "'1 2 7 5/3 12 10 0/14 6 4 15/9 13 8 11' --summary; puzzlescope tables list");
        VERIFY_CONTAINS(result.out, "# length: 36");
        VERIFY_CONTAINS(result.out, "compact\t");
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
        VERIFY_CONTAINS(result.out, "the computer is nearly out of memory");
        // Each cap runs out at another point of starting the threads and filling the tables.
        for (int megabytes = 600; megabytes < 720; megabytes += 15) {
            const Run build =
                script(QStringLiteral("ulimit -v %1; puzzlescope tables build --tables large --threads 4")
                           .arg(megabytes * 1000));
            QCOMPARE(build.status, 3);
            VERIFY_CONTAINS(build.error, "out of memory");
        }
    }

    void anOldQtIsNamedBeforeAnyPasswordIsAskedFor()
    {
        const Run result = script(R"(fake() { printf '#!/bin/sh\n%s\n' "$2" > $1; chmod +x $1; }
fake apt-cache 'echo "  Candidate: 6.2.4+dfsg-2ubuntu1.1"'; fake dpkg-query 'exit 1'
fake apt-get 'touch asked'; fake sudo 'touch asked'; fake cmake 'touch asked'
command -v dpkg >/dev/null || exit 77
PATH=$PWD:$PATH )" FIXTURES "/../../scripts/run");
        if (result.status == 77)
            QSKIP("It is for Debian and Ubuntu");
        VERIFY_CONTAINS(result.error, "needs Qt 6.4 or later, and this system's packages have only 6.2.4");
        QVERIFY(result.status == 1 && !QFile::exists(m_folder->filePath("asked")));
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
                    if (!line.startsWith("puzzlescope ") && !line.startsWith("mkdir ") &&
                        !line.startsWith("printf "))
                        continue;
                    const Run result = script("set -o pipefail; " + line);
                    const int stated =
                        QRegularExpression("# exits with (\\d)").match(line).captured(1).toInt();
                    // `show` has checked its options by the time it misses the display.
                    const bool works = line.startsWith("puzzlescope show")
                                           ? result.error.contains("no display")
                                           : result.status == stated;
                    QVERIFY2(works || result.error.contains("built without"),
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
