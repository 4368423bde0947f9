#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace puzzlescope::test;

class ClassTest : public QObject {
    Q_OBJECT

    Run script(const QString& text) const { return runScript(text, m_folder->path()); }
    QByteArray file(const QString& name) const { return contentsOf(m_folder->filePath(name)); }

    /// By exhaustive search on 5×5, whose squares count from 1.
    static bool finishTour(QStringList& tour)
    {
        const int here = tour.last().toInt() - 1;
        for (int next = 0; next < 25; ++next) {
            if (std::abs((next / 5 - here / 5) * (next % 5 - here % 5)) != 2 ||
                tour.contains(QString::number(next + 1)))
                continue;
            tour << QString::number(next + 1);
            if (finishTour(tour))
                return true;
            tour.removeLast();
        }
        return tour.size() == 25;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        REQUIRE_BASH();
        m_folder.emplace();
    }

    void eachStudentIsHeldToTheirOwnExercises()
    {
        const Run dealt = script(R"(
printf '%s\n' '"First name","Last name","ID number","Email address"' 'José,Núñez,1001,jn@example.org' \
    'Ann,Lee,1002,al@example.org' 'Mary Ann,Lee,1003,ml@example.org' '=cmd,<b>X</b>,1004,x@example.org' \
    'Sam,Roe,1005,sr@example.org' 'Sam,Roe,1006,sr2@example.org' 'No,Show,1007,ns@example.org' > roster.csv
puzzlescope worksheet tiles --roster roster.csv --count 2 --depth 8 --output set --seed 1
cat set/*.txt | puzzlescope solve tiles --file - --summary --format csv | cut -d, -f3 | sort -u
cat set/*.txt | sort -u | wc -l)");
        QCOMPARE(dealt.out + dealt.error, "8\nlength\n14\n");
        QVERIFY(file("set-key.pdf").startsWith("%PDF") && file("set/José Núñez.pdf").startsWith("%PDF"));

        const Run marked = script(R"(
answer() { sed -n "$2p" "set/$1.txt" | puzzlescope solve tiles --file - | grep -v '^#'; }
mkdir -p 'in/Jose Nunez_77_assignsubmission_file'
for n in 1 2; do answer 'José Núñez' $n > "in/Jose Nunez_77_assignsubmission_file/ex$n.txt"; done
{ echo 'Exercise 1'; answer 'Ann Lee' 1; echo 'Exercise 2'; answer 'Ann Lee' 2 | sed 3d; } > in/leeann_55_9001_hw.txt
answer 'Mary Ann Lee' 2 > in/1003-2.txt
printf 'PK\3\4\0\0' > in/1004.docx
answer 'Sam Roe 1005' 1 > 'in/Sam Roe.txt'
echo 'U D' > in/stranger.txt
puzzlescope check --assignment set/assignment.json in --format csv --feedback pages | cut -d, -f1-6
exit "${PIPESTATUS[0]}")");
        QCOMPARE(marked.out, "student,score,out_of,status,exercise_1,exercise_2\n"
                             "José Núñez,2,2,marked,solved,solved\n"
                             "Ann Lee,1,2,marked,solved,illegal\n"
                             "Mary Ann Lee,1,2,marked,missing,solved\n"
                             "'=cmd <b>X</b>,,2,look,missing,missing\n"
                             "Sam Roe,,2,look,missing,missing\n"
                             "Sam Roe,,2,look,missing,missing\n"
                             "No Show,,2,missing,missing,missing\n");
        QCOMPARE(marked.status, 2);
        VERIFY_CONTAINS(marked.error, "stranger.txt fits nobody");
        VERIFY_CONTAINS(marked.error, "Sam Roe.txt fits more than one");
        QCOMPARE(QDir(m_folder->filePath("pages")).entryList(QDir::Files).size(), 7);
        VERIFY_CONTAINS(QString(file("pages/Ann Lee.html")), "<svg");
        VERIFY_CONTAINS(script("cat pages/*cmd*").out, "<h1>=cmd &lt;b&gt;X&lt;/b&gt;</h1>");
    }

    void aFaultHasItsLineInTheFileHoweverThatIsDivided()
    {
        const Run marked = script(R"(
printf 'Ada\nBo\nCy\nDi\nEd\n' > roster.txt
puzzlescope worksheet tiles --roster roster.txt --count 2 --depth 6 --output set --seed 1
mkdir in
log() { sed -n "$2p" "set/$1.txt" | puzzlescope solve tiles --file - --format "${3:-text}"; }
moves() { log "$@" | grep -v '^#'; }
{ echo 'Exercise 1'; moves Ada 1; echo 'Exercise 2'; printf 'up\nup\nup\n'; } > in/Ada.txt
{ moves Bo 1; echo; echo 'up up up'; } > in/Bo.txt
{ moves Cy 1 | paste -sd ' '; echo 'up up up'; } > in/Cy.txt
{ log Di 1; log Di 2; } > in/Di.txt
{ log Ed 1 json; log Ed 2 json; } > in/Ed.txt
puzzlescope check --assignment set/assignment.json in --feedback pages)");
        VERIFY_CONTAINS(marked.out, "Di: 2 of 2 (solved, solved)");
        VERIFY_CONTAINS(marked.out, "Ed: 2 of 2 (solved, solved)");
        QVERIFY(QString(file("pages/Ada.html")).contains(QRegularExpression("Line (9|10|11): up")));
        VERIFY_CONTAINS(QString(file("pages/Bo.html")), "Line 8: up up up");
        VERIFY_CONTAINS(QString(file("pages/Cy.html")), "Line 2: up up up");
    }

    void aRosterMayHaveATitleAndCellsOfSeveralLines()
    {
        const Run dealt = script(R"(
printf '%s\n' 'Algorithms, spring' 'Who;;' 'Name;ID;Remark' 'Lee, Ann;1002;"away' 'in May"' 'Bo Roe;1003;' > roster.csv
puzzlescope worksheet hanoi --roster roster.csv --count 1 --output set --seed 1
ls set/*.txt)");
        QCOMPARE(dealt.out, "set/Bo Roe.txt\nset/Lee, Ann.txt\n");
    }

    void aTraceCanBeTheExercise()
    {
        const Run marked = script(R"(
printf 'Ada\nBo\nCy\n' > roster.txt
puzzlescope worksheet tiles --roster roster.txt --count 1 --algorithm bfs --expansions 6 --output set --seed 1
mkdir in
trace() { puzzlescope solve tiles --file "set/$1.txt" --algorithm $2 --trace | grep -v '^#' | head -$3 > "in/$1.txt"; }
trace Ada bfs 6; trace Bo bfs 4; trace Cy aman 6
puzzlescope check --assignment set/assignment.json in)");
        QCOMPARE(marked.out + marked.error,
                 "Ada: 1 of 1 (follows)\nBo: 0 of 1 (incomplete)\nCy: 0 of 1 (departs)\n");
        QCOMPARE(marked.status, 1);
    }

    void anySearchThatExpandsNodesCanBeTraced()
    {
        for (const QString search :
             {"tiles --algorithm dls --depth-limit 2", "tiles --algorithm rbfs", "tiles --algorithm ida",
              "tiles --algorithm bidirectional", "hanoi --algorithm astar", "hanoi --algorithm iddfs"}) {
            // The student writes down the positions of the key, and nothing else.
            const Run marked = script(QString(R"(
rm -rf set* in; mkdir in; echo Ada > roster.txt
puzzlescope worksheet %1 --roster roster.txt --count 1 --expansions 9 --output set --seed 1
start=$(grep -o '[0-9 /]*/[0-9 /]*' set/Ada.txt | tail -1)
puzzlescope solve %1 --start "$start" --trace --format csv 2>errors | grep -v back-up | tail -n +2 | head -9 | cut -d, -f3 > in/Ada.txt
puzzlescope check --assignment set/assignment.json in)")
                                          .arg(search));
            QCOMPARE(search + marked.out + marked.error, search + "Ada: 1 of 1 (follows)\n");
        }
        VERIFY_CONTAINS(
            script("puzzlescope worksheet tiles --algorithm anneal --expansions 3 --output x.pdf").error,
            "only for a search that expands nodes");
    }

    void everyPuzzleCanBeSet()
    {
        const Run marked = script(R"(
echo Ada > roster.txt
mkdir in
puzzlescope worksheet hanoi --disks 4 --roster roster.txt --count 1 --output towers --seed 1
xargs puzzlescope solve < towers/Ada.txt | grep -v '^#' > in/ada.txt
puzzlescope check --assignment towers/assignment.json in
puzzlescope worksheet knight --size 5 --roster roster.txt --count 1 --output tours --seed 1
sed 's/#.*//' tours/Ada.txt | xargs puzzlescope solve | grep -v '^#' | head -3 > in/ada.txt
puzzlescope check --assignment tours/assignment.json in)");
        VERIFY_CONTAINS(marked.out + marked.error, "Ada: 1 of 1 (solved)\nAda: 0 of 1 (i");
    }

    void aTourMayBeHandedInFromWhereTheSheetLeavesOff()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            script(QString("rm -rf set; echo Ada > roster.txt; puzzlescope worksheet knight --size 5 "
                           "--roster roster.txt --count 1 --output set --seed %1")
                       .arg(seed));
            const QStringList words = QString(file("set/Ada.txt")).remove('"').simplified().split(' ');
            QStringList tour =
                QStringList(words[words.indexOf("--start") + 1]) + words.mid(words.indexOf("far:") + 1);
            const qsizetype onSheet = tour.size();
            QVERIFY(onSheet == 13 && finishTour(tour));
            const auto verdictOf = [&](const QStringList& squares) {
                return script("echo " + squares.join(' ') +
                              " > Ada.txt; puzzlescope check --assignment set/assignment.json Ada.txt")
                    .out;
            };
            for (const qsizetype from : {qsizetype{0}, qsizetype{1}, onSheet - 1, onSheet})
                QCOMPARE(verdictOf(tour.mid(from)), "Ada: 1 of 1 (solved)\n");
            QCOMPARE(verdictOf(tour.mid(onSheet, 8)), "Ada: 0 of 1 (incomplete)\n");
            tour.removeAt(20);
            QCOMPARE(verdictOf(tour.mid(onSheet)), "Ada: 0 of 1 (illegal)\n");
        }
        const Run edited = script(R"(sed -i -z 's/"given": *\[/&99,/' set/assignment.json
puzzlescope check --assignment set/assignment.json Ada.txt)");
        QCOMPARE(edited.status, 2);
        VERIFY_CONTAINS(edited.error, "not an assignment.json");
    }

    void anArgumentIsNotTakenForAPath()
    {
        VERIFY_CONTAINS(run("solve hanoi --start 2//1 --goal \"//2 1\"").out, "# length: 3");
    }

    void anAnswerIsNeverWrittenOver()
    {
        const Run dealt = script("echo Ada > roster.txt; echo 'my work' > Ada.txt; "
                                 "puzzlescope worksheet hanoi --roster roster.txt --output .");
        QCOMPARE(dealt.status, 2);
        QCOMPARE(file("Ada.txt"), "my work\n");
    }

    void aReleasedAssignmentIsMarked()
    {
        QCOMPARE(script("echo '3 6' > Ada.txt; puzzlescope check --assignment " FIXTURES
                        "/assignment-1.json Ada.txt")
                     .out,
                 "Ada: 1 of 1 (solved)\n");
    }
};

ADD_SUITE(ClassTest, "class_test")
#include "class_test.moc"
