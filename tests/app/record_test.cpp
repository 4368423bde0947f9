#include "core/grading/recordings/recorded_run.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace puzzlescope;
using namespace puzzlescope::test;

class RecordTest : public QObject {
    Q_OBJECT

    Run script(const QString& commands) const { return runScript(commands, m_folder->path()); }

    void write(const QString& name, const QByteArray& contents) const
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(contents);
    }

    /// Writes one of tests/programs as mine.py, with a piece of its text replaced.
    void copyProgram(const QString& name, const QByteArray& piece = {},
                     const QByteArray& replacement = {}) const
    {
        const QByteArray source = contentsOf(FIXTURES "/../programs/" + name + ".py");
        QVERIFY(source.contains(piece));
        write("mine.py", piece.isEmpty() ? source : QByteArray(source).replace(piece, replacement));
    }

    /// Records mine.py into run.jsonl, with 4 as its input.
    Run record(const QString& options = {}) const
    {
        return script("echo 4 | puzzlescope record mine.py --output run.jsonl " + options);
    }

    RecordedRun opened(const QString& name = "run.jsonl")
    {
        return runOfRecording(readRecording(TextSource::file(m_folder->filePath(name), m_monitor), m_monitor),
                              std::nullopt, m_monitor);
    }

    MomentPtr openingMoment(const RecordedRun& run)
    {
        return run.scene.attempt->searchTrack(m_monitor)->moment(run.scene.place, {}, m_monitor);
    }

    /// The text of the line that the run opens on.
    QString openingLine(const RecordedRun& run)
    {
        const auto tag = static_cast<std::size_t>(openingMoment(run)->code.tag);
        return QString::fromStdString(run.recording->lines.at(tag - 1).text).trimmed();
    }

    QJsonObject check(const QString& arguments) const
    {
        const Run checked = script("puzzlescope check " + arguments + " run.jsonl --format json");
        return QJsonDocument::fromJson(checked.out.toUtf8()).object();
    }

    std::optional<QTemporaryDir> m_folder;
    ProgressMonitor m_monitor;

private slots:
    void init()
    {
        REQUIRE_BASH();
        m_folder.emplace();
        write("sliding.py", contentsOf(FIXTURES "/../programs/sliding.py"));
    }

    void findsThePuzzle_data()
    {
        QTest::addColumn<QString>("watched");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("checked");
        const auto add = [](const char* program, const char* watched, const char* verdict,
                            const char* checked) { QTest::newRow(program) << watched << verdict << checked; };
        add("hanoi_printed", "what it printed", "Solved in 15 moves.", "hanoi --disks 4");
        add("hanoi_stacks", "left.disks, middle.disks, right.disks", "Solved in 15 moves.",
            "hanoi --disks 4");
        add("hanoi_silent", "n, source, target, spare in moves", "Solved in 31 moves.", "hanoi --disks 5");
        add("knight_grid", "board in main", "It reaches the goal.", "knight --size 5");
        add("knight_path", "path in extend", "It reaches the goal.",
            "knight --size 5 --trace --algorithm warnsdorff-dfs");
        add("tiles_heap", "board in a_star", "Manhattan", "tiles --start 236107485 --trace --algorithm aman");
        add("tiles_queue", "node.tiles in bfs", "Breadth", "tiles --start 152043786 --trace --algorithm bfs");
        add("tiles_deepening", "board in search", "Iterative deepening", "tiles --trace --algorithm iddfs");
    }

    void findsThePuzzle()
    {
        QFETCH(QString, watched);
        QFETCH(QString, verdict);
        QFETCH(QString, checked);
        copyProgram(QTest::currentDataTag());
        const Run recorded = record();
        QCOMPARE(recorded.status, 0);
        QCOMPARE(recorded.out, script("echo 4 | python3 mine.py").out);
        VERIFY_CONTAINS(recorded.error, "Watching " + watched + '.');
        VERIFY_CONTAINS(recorded.error, verdict);
        QCOMPARE(check(checked)["verdict"].toString(), checked.contains("--trace") ? "follows" : "solved");
    }

    void opensOnTheLineOfAFault_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("said");
        const auto add = [](const char* name, const char* program, const char* right, const char* wrong,
                            const char* line, const char* said) {
            QTest::newRow(name) << program << QByteArray(right) << QByteArray(wrong) << line << said;
        };
        add("swapped call", "hanoi_printed", "n - 1, spare, target, source", "n - 1, spare, source, target",
            "print(", "Your second recursive call");
        add("disk from the bottom", "hanoi_stacks", "pop()", "pop(0)", "target.disks.append", "first fault");
        add("wraps", "knight_grid", "0 <= r < SIZE and 0 <= c < SIZE",
            "r < SIZE and c < SIZE and -3 < min(r, c)", "board[row][column] = count", "no knight's jump");
        add("leaves the board", "knight_path", "for r in range(n) for c in range(n)",
            "for r in range(-1, n) for c in range(n)", "path.append(square)", "no knight's jump");
        add("never unmarks", "knight_grid", "    board[row][column] = 0\n", "", "board[row][column] = count",
            "leaves a square marked");
        add("counts the blank", "tiles_heap", " if tile != 0", "", "_, g, board = heapq", "counts the blank");
        add("forgets g", "tiles_heap", "g + 1 + manhattan", "manhattan", "_, g, board = heapq", "h alone");
        add("stack for queue", "tiles_queue", "popleft", "pop", "node = queue.pop", "is a stack");
        add("slides round the edge", "tiles_queue",
            "abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1", "abs(cell - blank) in (1, 3)",
            "node = queue.popleft", "first fault");
    }

    void opensOnTheLineOfAFault()
    {
        QFETCH(QString, program);
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, line);
        QFETCH(QString, said);
        copyProgram(program, right, wrong);
        VERIFY_CONTAINS(record().error, said);
        const RecordedRun run = opened();
        QVERIFY(openingMoment(run)->fault);
        VERIFY_CONTAINS(openingLine(run), line);
    }

    void aMethodOfOnesOwnGetsNoVerdict()
    {
        copyProgram("tiles_heap", "g + 1 + manhattan(child)", "2 * g + 3 * manhattan(child) + child[0]");
        VERIFY_CONTAINS(record().error, "a method of your own");
        const RecordedRun run = opened();
        QVERIFY(!run.scene.attempt->work().fault);
        VERIFY_CONTAINS(openingLine(run), "heappop");
        // An algorithm that is asked for is another matter.
        QCOMPARE(check("tiles --trace --algorithm aman")["verdict"].toString(), "departs");
    }

    void anAnswerForOneDiskFewerIsNotPassed()
    {
        write("mine.py",
              "def hanoi(n, a, b, c):\n  if n > 1:\n    hanoi(n - 1, a, c, b)\n    print(a, '->', b)\n"
              "    hanoi(n - 1, c, b, a)\nhanoi(4, 'A', 'C', 'B')\n");
        VERIFY_CONTAINS(record().error, "There is no verdict.");
        QCOMPARE(check("hanoi")["verdict"].toString(), "unreadable");
        QCOMPARE(check("hanoi --disks 4")["verdict"].toString(), "incomplete");
    }

    void aProgramThatOnlyResemblesHanoiIsNotFailed()
    {
        write("mine.py", "todo, odd, even = [1, 2, 3, 4], [], []\n"
                         "while todo:\n    (odd if todo[-1] % 2 else even).append(todo.pop())\n");
        VERIFY_CONTAINS(record().error, "There is no verdict.");
    }

    void listsAreNotFailedForTheirLetters()
    {
        copyProgram("hanoi_stacks");
        record();
        VERIFY_CONTAINS(check("hanoi --disks 4 --to B")["reason"].toString(), "another set-up");
    }

    void aProgramWithNoPuzzleIsSteppedLineByLine()
    {
        write("mine.py", "def double(x):\n    return 2 * x\ny = double(3)\nprint(y)\n");
        VERIFY_CONTAINS(record().error, "No puzzle was found");
        const auto track = opened().scene.attempt->searchTrack(m_monitor);
        QStringList seen;
        for (Step step = 1; step < track->reached(); ++step) {
            const MomentPtr moment = track->moment({step}, {}, m_monitor);
            QString words = QString("%1/%2").arg(moment->code.tag).arg(moment->stack.depth);
            for (const Variable& variable : moment->code.variables)
                words += QString::fromStdString(' ' + variable.name + '=' + variable.value);
            seen << words + QString::fromStdString(moment->output);
        }
        QCOMPARE(seen, (QStringList{"1/1", "3/1", "2/2 x=3", "2/2 x=3 return=6", "4/1 y=6", "4/1 y=66\n"}));
    }

    void anErrorIsShownOnItsLine_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("line");
        const auto add = [](const char* name, const char* source, const char* said, const char* line) {
            QTest::newRow(name) << QByteArray(source) << said << line;
        };
        add("syntax", "x = 1\nif x\n    pass\n", "line 2 (SyntaxError", "if x");
        add("exception", "pegs = []\npegs.pop()\n", "line 2 (IndexError: pop from empty list", "pegs.pop()");
        add("no base case", "def down(n):\n    down(n - 1)\ndown(3)\n", "line 2 (RecursionError",
            "down(n - 1)");
        add("in a module", "import sliding\nsliding.children((1, 2))\n", "line 5 of sliding.py (ValueError",
            "blank = board.index(0)");
        add("input runs out", "input()\nmore = input()\n", "line 2 (EOFError", "more = input()");
    }

    void anErrorIsShownOnItsLine()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, said);
        QFETCH(QString, line);
        write("mine.py", source);
        const Run recorded = record();
        QCOMPARE(recorded.status, 0);
        VERIFY_CONTAINS(recorded.error, said);
        QCOMPARE(openingLine(opened()), line);
        VERIFY_CONTAINS(check("hanoi")["reason"].toString(), said);
    }

    void theRecordersOwnErrorsDoNotReachTheProgram()
    {
        // Watching the lists compares their items, which the program itself never does.
        write("mine.py", "class Odd:\n  def __eq__(self, other): raise ValueError\n"
                         "a, b, c = [2, 1], [], []\na[0] = Odd()\nprint('done')\n");
        const Run recorded = record();
        QCOMPARE(recorded.out, "done\n");
        QCOMPARE(opened().recording->outcome, "finished");
    }

    void aLoopThatCatchesEverythingIsStopped()
    {
        write("mine.py",
              "print('begun')\nwhile True:\n  try:\n    while True: pass\n  except BaseException: pass\n");
        VERIFY_CONTAINS(record("--seconds 1").error, "at its time limit, on line 4");
        QCOMPARE(openingMoment(opened())->output, "begun\n");
    }

    void aFloodOfOutputIsCutOff()
    {
        write("mine.py", "while True:\n    print('x' * 3_000_000)\n");
        VERIFY_CONTAINS(record("> /dev/null").error, "line 2, having printed");
        QVERIFY(QFileInfo(m_folder->filePath("run.jsonl")).size() < 17'000'000);
    }

    void aLongRunKeepsEveryMove()
    {
        copyProgram("hanoi_printed", R"(int(input("How many disks? ")))", "14");
        const QString said = record().error;
        VERIFY_CONTAINS(said, "Solved in 16383 moves.");
        VERIFY_CONTAINS(said, "The first 100000 lines that ran can be stepped.");
        const auto track = opened().scene.attempt->searchTrack(m_monitor);
        QVERIFY(track->moment({8192}, {}, m_monitor)->output.ends_with("Move disk 14 from A to C\n"));
        const MomentPtr last = track->moment({16'383}, {}, m_monitor);
        QVERIFY(last->output.ends_with("Move disk 1 from B to C\n"));
        QCOMPARE(last->code.tag, 5);
    }

    void theProgramRunsAsItWouldAlone()
    {
        write("mine.py", "import atexit, sys, threading\natexit.register(print, 'last')\n"
                         "threading.Timer(0, print, [__name__, sys.argv]).start()\n"
                         "left_open = open('notes.txt', 'w')\nleft_open.write('año')\n");
        QCOMPARE(record("-- --output 'a b'").out, "__main__ ['mine.py', '--output', 'a b']\nlast\n");
        QCOMPARE(contentsOf(m_folder->filePath("notes.txt")), "año");
    }

    void theProgramDoesNotOutliveUs()
    {
        write("mine.py", "import os, time\nprint(os.getpid(), flush=True)\ntime.sleep(1000)\n");
        // The pipe ends only when the program has gone too.
        const Run killed =
            script("mkfifo pipe; TMPDIR=. puzzlescope record mine.py --seconds 1000 --output run.jsonl "
                   "> pipe & { read -r id; kill -9 $!; timeout 60 cat; } < pipe");
        QCOMPARE(killed.status, 0);
    }

    void whatTheProgramStartsEndsWithIt_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<QString>("seconds");
        QTest::addColumn<QString>("interference");
        QTest::newRow("it finishes") << QByteArray() << "1000"
                                     << "true";
        QTest::newRow("it runs out of time") << QByteArray("time.sleep(1000)") << "1"
                                             << "true";
        QTest::newRow("we are killed") << QByteArray("time.sleep(1000)") << "1000"
                                       << "kill -9 $!";
    }

    void whatTheProgramStartsEndsWithIt()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux are a program's processes ended.");
#endif
        QFETCH(const QByteArray, ending);
        QFETCH(const QString, seconds);
        QFETCH(const QString, interference);
        write("mine.py", "import os, subprocess, time\nsubprocess.Popen(['sleep', '100'])\n"
                         "os.system('sleep 100 &')\nprint('started', flush=True)\n" +
                             ending);
        // The pipe ends only when both of the sleepers have gone.
        const Run ended =
            script("mkfifo pipe; TMPDIR=. puzzlescope record mine.py --output run.jsonl --seconds " +
                   seconds + " > pipe & { read -r line; " + interference + "; timeout 40 cat; } < pipe");
        QCOMPARE(ended.status, 0);
    }

    void spanishMovesAreRead()
    {
        write("mine.py", "def hanoi(n, a, b, c):\n  if n:\n    hanoi(n - 1, a, c, b)\n"
                         "    print(f'Mover disco {n} de la torre {a} a la torre {b}')\n"
                         "    hanoi(n - 1, c, b, a)\nhanoi(3, 1, 3, 2)\n");
        VERIFY_CONTAINS(record().error, "Watching what it printed. Solved in 7 moves.");
    }

    void theOutputCannotReplaceTheSource()
    {
        copyProgram("tiles_heap");
        for (const QString name : {"mine.py", "sliding.py"}) {
            const QByteArray before = contentsOf(m_folder->filePath(name));
            QCOMPARE(script("puzzlescope record mine.py --output ./" + name).status, 2);
            QCOMPARE(contentsOf(m_folder->filePath(name)), before);
        }
    }

    void saysWhatIsMissing()
    {
        VERIFY_CONTAINS(record().error, "There is no file mine.py");
        copyProgram("hanoi_stacks");
        const Run without = script("PUZZLESCOPE_PYTHON=false puzzlescope record mine.py --output run.jsonl");
        QCOMPARE(without.status, 2);
        VERIFY_CONTAINS(without.error, "python.org");
    }

    void aStoredRecordingOpens()
    {
        const QByteArray stored = contentsOf(FIXTURES "/recording-1.jsonl");
        write("run.jsonl", stored);
        VERIFY_CONTAINS(text(opened().summary), "Watching what it printed. Solved in 3 moves.");
        const auto errorWith = [&](const QByteArray& piece, const QByteArray& replacement) {
            write("run.jsonl", QByteArray(stored).replace(piece, replacement));
            return errorOf([&] { opened(); });
        };
        VERIFY_CONTAINS(errorWith(R"("version":1)", R"("version":2)"), "newer version");
        VERIFY_CONTAINS(errorWith(R"(["call","<module>",[]])", "[]"), "Line 3 of the recording is damaged.");
        // However it is cut short, it gets no verdict.
        for (qsizetype size = stored.indexOf(R"(["call")"); size < stored.size() - 1; size += 7) {
            write("run.jsonl", stored.first(size));
            const RecordedRun run = opened();
            VERIFY_CONTAINS(text(run.summary), "breaks off");
            QVERIFY(!run.reading && openingMoment(run));
        }
    }
};

ADD_SUITE(RecordTest, "record_test")
#include "record_test.moc"
