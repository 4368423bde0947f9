#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace puzzlescope::test;

class DealingTest : public QObject {
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    Run script(const QString& text) const { return runScript(text, m_folder->path()); }
    Run deal(const QString& options) const
    {
        return script("puzzlescope worksheet " + options + " --roster roster.txt --output set");
    }
    QByteArray file(const QString& name) const { return contentsOf(m_folder->filePath(name)); }
    QJsonObject assignment() const { return QJsonDocument::fromJson(file("set/assignment.json")).object(); }

    Files everyFile() const
    {
        Files files;
        for (QDirIterator walk(m_folder->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             walk.hasNext();) {
            const QString path = walk.next();
            files[QDir(m_folder->path()).relativeFilePath(path)] = contentsOf(path);
        }
        return files;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        REQUIRE_BASH();
        m_folder.emplace();
        script("printf 'Ada\\nBo\\n' > roster.txt");
    }

    void dealingAgainKeepsWhatWasDealt()
    {
        for (const char* puzzle : {"tiles --goal snail", "hanoi --disks 4", "knight --size 5",
                                   "tiles --algorithm astar --weight 2 --expansions 3"}) {
            script("rm -rf set; printf 'Name,ID\\nAda,11\\nSam Roe,12\\nGone Away,13\\nMispelt,14\\n' > "
                   "roster.txt");
            QCOMPARE(deal(QString(puzzle) + " --count 2").error, "");
            const Files before = everyFile();
            const QJsonArray sheets = assignment()["students"].toArray();
            script(
                "printf 'Name,ID\\nSam Roe,15\\nMisspelt,14\\nADA,16\\nSam Roe,12\\nAda,11\\n' > roster.txt");
            VERIFY_CONTAINS(deal(QString(puzzle) + " --count 2").error, "exercises: 4. New students: 2.");

            const QJsonArray after = assignment()["students"].toArray();
            QCOMPARE(after.size(), 6);
            QSet<QByteArray> exercises;
            QSet<QString> stems;
            for (qsizetype index = 0; index < after.size(); ++index) {
                const QJsonObject sheet = after[index].toObject();
                for (const char* field : {"exercises", "file", "ids"})
                    QVERIFY(index >= sheets.size() || sheet[field] == sheets[index].toObject()[field]);
                for (const auto& exercise : sheet["exercises"].toArray())
                    exercises << QJsonDocument(exercise.toObject()).toJson();
                stems << sheet["file"].toString().toLower();
                QVERIFY(file("set/" + sheet["file"].toString() + ".pdf").startsWith("%PDF"));
            }
            QCOMPARE(exercises.size(), 12);
            QCOMPARE(stems.size(), 6);
            QCOMPARE(after[3].toObject()["name"], "Misspelt");
            for (const char* kept : {"set/Ada.pdf", "set/Sam Roe.txt", "set/Gone Away.puzzlescope"})
                QCOMPARE(file(kept), before[kept]);
            QCOMPARE(file("set-key.pdf").count("/Type /Page\n"), 6);
        }
    }

    void aClassThatOutgrowsItsDepthKeepsIt()
    {
        script("seq -f 'student%g' 19 > roster.txt");
        deal("tiles");
        script("seq -f 'student%g' 20 > roster.txt");
        VERIFY_CONTAINS(deal("tiles").error, "some students share some");
        QCOMPARE(file("set/assignment.json").count("\"depth\":8,"), 120);
    }

    void otherSettingsAreRefusedUnlessTheyReplace()
    {
        deal("tiles --count 2");
        const Files before = everyFile();
        for (const char* other :
             {"hanoi --count 2", "tiles", "tiles --count 2 --size 4", "tiles --count 2 --goal snail",
              "tiles --count 2 --depth 9", "tiles --count 2 --seed 1", "tiles --count 2 --require shortest",
              "tiles --count 2 --directions blank", "tiles --count 2 --algorithm bfs --expansions 3"}) {
            const Run refused = deal(other);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.error, "--replace: The folder holds an assignment with other settings");
            QVERIFY(everyFile() == before);
        }
        script("echo Bo > roster.txt");
        QCOMPARE(deal("hanoi --replace").status, 0);
        QCOMPARE(everyFile().keys(),
                 QStringList({"roster.txt", "set-key.pdf", "set/Bo.pdf", "set/Bo.puzzlescope", "set/Bo.txt",
                              "set/assignment.json"}));
        QVERIFY(file("set/Bo.txt").startsWith("hanoi"));
    }

    void aDealThatFailsChangesNothing()
    {
        QCOMPARE(deal("hanoi --key nowhere/key.pdf").status, 2);
        QVERIFY(!QFileInfo::exists(m_folder->filePath("set")));
        deal("hanoi");
        script("echo 'my work' > set/Cy.pdf; mkdir folder.pdf");
        const Files before = everyFile();
        for (const char* command :
             {"ulimit -f 8; puzzlescope worksheet tiles --replace --roster roster.txt --output set",
              "puzzlescope worksheet tiles --replace --roster roster.txt --output set --key folder.pdf",
              "puzzlescope worksheet tiles --replace --roster roster.txt --output set --key "
              "set/../set/key.pdf",
              "echo Cy | puzzlescope worksheet tiles --replace --roster - --output set"}) {
            QCOMPARE(script(command).status, 2);
            QVERIFY2(everyFile() == before, command);
        }
    }

    void eachAssignmentHasASeedThatNoStudentGets()
    {
        QStringList lists;
        for (const char* seed : {"", "", " --seed 987654321", " --seed 987654321"}) {
            deal(QString("tiles --replace") + seed);
            lists << file("set/Ada.txt");
            const QByteArray stored = assignment()["seed"].toVariant().toByteArray();
            QVERIFY(stored.size() > 8);
            QVERIFY(!file("set/Ada.puzzlescope").contains(stored) && !file("set/Ada.txt").contains(stored));
        }
        QVERIFY(lists[0] != lists[1] && lists[2] == lists[3]);
    }

    void aReleasedAssignmentTakesNewcomers()
    {
        script("mkdir set; cp " FIXTURES "/assignment-1.json set/assignment.json; echo old > set/key.pdf; "
               "echo '1 2 0/4 5 3/7 8 6' > set/Ada.txt");
        QCOMPARE(deal("tiles --count 1").status, 0);
        QVERIFY(file("set/Ada.txt").startsWith("1 2 0/4 5 3/7 8 6 #") &&
                !everyFile().contains("set/key.pdf"));
        QCOMPARE(script("echo 3 6 | puzzlescope check --homework set/Ada.puzzlescope -").out,
                 "Ada: 1 of 1 (solved)\n");
        QCOMPARE(file("set/assignment.json").count("\"depth\":2,"), 2);
    }

    void aListOfExercisesKeepsItsGoal()
    {
        deal("tiles --goal blank-first --count 2 --depth 5");
        QCOMPARE(script("puzzlescope solve tiles --file set/Ada.txt | grep -c -e '--goal blank-first' -e '^# "
                        "length: 5'")
                     .out,
                 "4\n");
    }

    void aStudentGetsTheMarkersVerdicts_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("marks");
        QTest::addColumn<int>("status");
        QTest::newRow("shortest") << "echo 4 1"
                                  << "1,1,marked,solved" << 0;
        QTest::newRow("longer") << "echo 4 2 2 1"
                                << "0,1,marked,too long" << 1;
        QTest::newRow("illegal") << "echo 8 8"
                                 << "0,1,marked,illegal" << 1;
        QTest::newRow("a document") << "printf '{\\\\rtf1 4 1}'"
                                    << ",1,look,missing" << 2;
    }

    void aStudentGetsTheMarkersVerdicts()
    {
        QFETCH(QString, answer);
        QFETCH(QString, marks);
        QFETCH(int, status);
        script(answer + " > Ada.txt");
        const Run own =
            script("puzzlescope check --homework " FIXTURES "/homework-1.puzzlescope Ada.txt --format csv");
        const Run marker =
            script("puzzlescope check --assignment " FIXTURES "/assignment-2.json Ada.txt --format csv");
        VERIFY_CONTAINS(own.out, "\nAda," + marks + ',');
        QCOMPARE(own.out, marker.out);
        QCOMPARE(own.status, status);
        QCOMPARE(marker.status, status);
    }

    void withCostsOnlyACheapestAnswerScores()
    {
        script("echo Ada > roster.txt");
        deal("tiles --cost tile --count 1 --depth 15 --seed 3 --require shortest");
        const auto marksOf = [this](const QString& algorithm) {
            return script("puzzlescope solve tiles --file set/Ada.txt --algorithm " + algorithm +
                          " | grep -v '^#' > Ada.txt; puzzlescope check --assignment set/assignment.json "
                          "Ada.txt")
                .out;
        };
        VERIFY_CONTAINS(marksOf("aman"), "1 of 1");
        const QString cheapest =
            script("puzzlescope solve tiles --file set/Ada.txt | sed -n 's/^# cost: //p'").out.trimmed();
        QVERIFY(cheapest.toInt() > 15);
        VERIFY_CONTAINS(marksOf("rows"), "the cheapest answer costs " + cheapest + '.');
    }

    void theFirstLineTellsNamesakesApart()
    {
        script("printf 'Sam Roe\\nSam Roe\\n' > roster.txt");
        deal("tiles --count 2 --seed 1");
        const Run marked = script(R"sh(mkdir in
for name in 'Sam Roe' 'Sam Roe (2)'; do
    { printf 'Student: %s\n\nExercise 1\n' "$name"; head -1 "set/$name.txt" | puzzlescope solve tiles --file - | grep -v '^#'
      echo 'Exercise 2'; } > "in/$name-answers.txt"
done
puzzlescope check --assignment set/assignment.json in)sh");
        QCOMPARE(marked.out + marked.error,
                 "Sam Roe: 1 of 2 (solved, missing)\nSam Roe (2): 1 of 2 (solved, missing)\n");
    }

    void theSolversAnswerIsFlagged_data()
    {
        QTest::addColumn<QString>("exercise");
        QTest::addColumn<QString>("solve");
        QTest::newRow("tiles") << "tiles"
                               << "puzzlescope solve tiles --file set/Ada.txt";
        QTest::newRow("the blank's directions")
            << "tiles"
            << "puzzlescope solve tiles --file set/Ada.txt --directions blank";
        QTest::newRow("hanoi") << "hanoi"
                               << "eval puzzlescope solve $(cat set/Ada.txt)";
        QTest::newRow("a trace") << "tiles --algorithm aman --expansions 3"
                                 << "puzzlescope solve tiles --file set/Ada.txt --algorithm aman --trace";
    }

    void theSolversAnswerIsFlagged()
    {
        QFETCH(const QString, exercise);
        QFETCH(const QString, solve);
        deal(exercise + " --count 1");
        for (const QString format : {"text", "json", "csv", "transcript"}) {
            const bool namesItsAuthor = format == "text" || format == "json";
            const QString marks =
                script(solve + " --format " + format +
                       " > Ada.txt; puzzlescope check --assignment set/assignment.json Ada.txt")
                    .out;
            VERIFY_CONTAINS(marks, "Ada: 1 of 1");
            VERIFY_CONTAINS(marks, namesItsAuthor
                                       ? "solver wrote all or part of exercise 1"
                                       : "Exercise 1 is in a format that Puzzlescope's solver writes");
        }
    }

    void aStudentsOwnAnswerIsNotFlagged()
    {
        const auto marks = [this](const QString& answer) {
            return script("printf '" + answer +
                          "' > Ada.txt; puzzlescope check Ada.txt --assignment " FIXTURES
                          "/assignment-2.json")
                .out.section(u'\n', 0, 0);
        };
        const QString fromPlay = "move,tile,direction,manhattan,board,outcome,setup,hints,solver_moves\n"
                                 "1,4,down,1,1 0 2/3 4 5/6 7 8,solved,tiles --goal blank-first,1,%1\n"
                                 "2,1,right,0,0 1 2/3 4 5/6 7 8,,,,\n";
        QCOMPARE(marks(fromPlay.arg(0)), "Ada: 1 of 1 (solved)");
        VERIFY_CONTAINS(marks(fromPlay.arg(1)), "solver wrote all or part");
        QCOMPARE(marks("Initial State:\n1 4 2\n3 0 5\n6 7 8\nMoves: 4 1\nGoal state found.\n"),
                 "Ada: 1 of 1 (solved)");
    }

    void feedbackNamesTheGoalThatWasSet()
    {
        script("sed 's|1 4 2/3 0 5/6 7 8|1 2 0/4 5 3/7 8 6|' " FIXTURES "/assignment-2.json > other.json");
        const auto page = [this](const QString& assignment, const QString& moves) {
            script("echo " + moves + " > Ada.txt; puzzlescope check --feedback pages Ada.txt --assignment " +
                   assignment);
            return QString(file("pages/Ada.html"));
        };
        const QString wrong = page("other.json", "3 6");
        VERIFY_CONTAINS(wrong, "the goal that was set is “Blank first”");
        QVERIFY(wrong.contains("<small>") && !wrong.contains("program"));
        const QString right = page(FIXTURES "/assignment-2.json", "4 1");
        QVERIFY(right.contains("1 of 1") && !right.contains("<small>"));
    }
};

ADD_SUITE(DealingTest, "dealing_test")
#include "dealing_test.moc"
