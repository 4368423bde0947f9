#include "core/grading/homework/decisions.h"
#include "core/grading/students/roster.h"
#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace puzzlescope;
using namespace puzzlescope::test;

/// Rosters, downloads and gradebooks in the shapes that course sites give them.
class CourseSitesTest : public QObject {
    Q_OBJECT

    // Ida Roy's answers, worked out on the boards in init(), and Ben Cho's.
    const QString m_first = "right right up up left left\n";
    const QString m_second = "left down right up up left\n";
    const QString m_both = "Exercise 1\n" + m_first + "Exercise 2\n" + m_second;
    const QString m_bens = "Exercise 1\ndown down left up up left\nExercise 2\nright down left up up left\n";
    std::optional<QTemporaryDir> m_folder;

    QString write(const QString& name, const QString& text) const
    {
        QString path = m_folder->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
            qFatal("Can't write a test's file");
        return path;
    }

    Run check(const QString& options) const
    {
        return runScript("puzzlescope check --assignment set/assignment.json in " + options,
                         m_folder->path());
    }

    /// Each student's score, or else their status.
    QString results() const
    {
        QStringList found;
        for (const QString& row : check("--format csv").out.trimmed().split('\n').mid(1))
            found << (row.section(',', 1, 1).isEmpty() ? row.section(',', 3, 3) : row.section(',', 1, 1));
        return found.join(' ');
    }

private slots:
    void init()
    {
        REQUIRE_BASH();
        m_folder.emplace();
        const auto sheet = [](const QString& name, const QString& ids, const QString& first,
                              const QString& second) {
            const QString exercise =
                R"({"depth":6,"given":[],"puzzle":{"goal":"blank-last","kind":"tiles","start":"%1"}})";
            return QString(R"({"name":"%1","file":"%1","ids":[%2],"exercises":[%3,%4]})")
                .arg(name, ids, exercise.arg(first), exercise.arg(second));
        };
        write("set/assignment.json",
              R"({"format":"puzzlescope-assignment","version":1,"expansions":0,"students":[)" +
                  sheet("Ida Roy", R"("501","iroy")", "2 3 0/1 5 6/4 7 8", "1 3 6/4 0 2/7 5 8") + ',' +
                  sheet("Ben Cho", R"("502","bcho")", "4 1 3/7 2 6/0 5 8", "4 1 3/2 0 6/7 5 8") + "]}");
    }

    void aDownloadIsMarked_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("strays");
        const auto row = [](const char* name, const char* expected, int strays, const QStringList& files) {
            QTest::newRow(name) << files << expected << strays;
        };
        const QString moodle = "Ida Roy_7000123_assignsubmission_file/";
        const QString attempt = "Week_3_iroy_attempt_2026-01-05-09-00-00";
        const QString receipt = "Name: Ida Roy (iroy)\nAssignment: Week 3\nDate Submitted: Monday, 5 January "
                                "2026 09:00:00\nCurrent Mark: Needs Marking\n\n"
                                "Submission Field:\n%1\n\nComments:\nThere are no student comments for this "
                                "assignment.\n\nFiles:\n\tOriginal filename: 1.txt\n";
        const QString half = "Exercise 1\n" + m_first;
        const QString wrong = "up up up\n";

        row("Moodle", "2 missing", 0,
            {moodle + "a.txt", m_both, moodle + "Thumbs.db", "x", "__MACOSX/" + moodle + "a.txt", "x"});
        row("Moodle, flat", "2 missing", 0, {"Ida Roy_9_assignsubmission_file_a.txt", m_both});
        row("Moodle's number is another's id", "2 missing", 0,
            {"Ida Roy_502_assignsubmission_file/a.txt", m_both});
        row("Moodle's online text", "2 missing", 0,
            {"Ida Roy_9_assignsubmission_onlinetext/onlinetext.html",
             "<p>Exercise&nbsp;1<br>" + m_first + "</p><p><b>Exercise 2</b></p>" + m_second});
        row("a picture in online text", "look missing", 0,
            {moodle + "a.html", "<p>Exercise 1<br>" + m_first + "<img src=\"2.png\"></p>"});
        row("a longer name", "look missing", 1, {"Mary Ida Roy_599_assignsubmission_file/a.txt", m_bens});
        row("a longer name, beside her own", "2 missing", 1,
            {"Mary Ida Roy_599_assignsubmission_file/a.txt", m_bens, moodle + "a.txt", m_both});
        row("two accounts of one name", "look missing", 2,
            {moodle + "a.txt", m_both, "Ida Roy_7000124_assignsubmission_file/a.txt", m_bens});
        row("a namesake alone", "look missing", 0, {"royida_599_1234_a.txt", m_bens});
        row("a namesake in a plain name", "look missing", 0, {"Mary Ida Roy.txt", m_bens});
        row("a namesake where ids agree", "look 2", 1,
            {"royida_77_1234_a.txt", m_both, "choben_502_1235_a.txt", m_bens});
        row("a name with another's id", "look look", 1, {"Ida Roy 502.txt", m_both});
        row("Canvas", "1 missing", 0,
            {"royida_LATE_501_502_ex-1.txt", wrong, "royida_501_9002_ex-2.txt", m_second});
        row("Canvas's online text", "2 missing", 0,
            {"royida_501_text.html", "<html><body>\n<h1>Exercise 2 1 3: Ida Roy</h1><div><pre>" + m_both +
                                         "</pre></div></body></html>"});
        row("Blackboard", "1 missing", 0,
            {attempt + "_1.txt", half, attempt + ".txt",
             receipt.arg("There is no student submission text data for this assignment.")});
        row("Blackboard's online text", "2 missing", 0,
            {attempt + ".txt", receipt.arg("<p>Exercise 1:</p><p>" + m_first + "</p><p>Exercise 2</p><p>" +
                                           m_second + "</p>")});
        row("Blackboard, another login", "look missing", 1,
            {"W_iroy2_attempt_2026-01-05-09-00-00.txt",
             QString(receipt).replace("iroy", "iroy2").arg(m_both)});
        row("Brightspace", "2 missing", 0,
            {"11-22 - Ida Roy - Jan 5, 2026 502 PM/a.txt", m_both, "index.html", "<html>Roy, Ida</html>"});
        row("Brightspace, flat", "2 missing", 0, {"11-22 - Ida Roy - 5 janv. 2026 502 - a.txt", m_both});
        const char* const metadata =
            "---\nsubmission_502:\n  :submitters:\n  - :name: Ida Roy\n    :sid: '501'\n  :history:\n  - "
            ":submitters:\n    - :name: Ben Cho\n"
            "submission_8:\n  :submitters:\n  - :email: bcho@example.org\n    :name: Benjamin\n";
        row("Gradescope", "2 2", 0,
            {"submission_502/a.txt", m_both, "submission_8/a.txt", m_bens, "submission_metadata.yml",
             metadata});
        row("a stray has her other answer", "look missing", 1, {"Ida Roy.txt", half, "second.txt", m_second});
        row("a name that only looks like Canvas's", "look missing", 1, {"hw_3_2026_iroy.txt", m_both});
        row("a time is no id", "2 missing", 0, {"Ida Roy 2026-01-05 502 PM.txt", m_both});
        row("a date is no exercise", "look missing", 0, {"Ida Roy 2026-03-02.txt", wrong});
        row("named inside", "2 missing", 0, {"answers.txt", "Ida Roy (501)\n" + m_both});
        row("another's name inside", "look missing", 0, {moodle + "a.txt", "Ben Cho\n" + m_bens});
        row("a title", "1 missing", 0,
            {moodle + "a.txt", "Name: Ida Roy\nHomework 3, 2026-01-05\n\nExercise 2\n" + m_second});
        row("rich text", "look missing", 0, {moodle + "a.rtf", "{\\rtf1\\ansi\n\\f0 " + m_both + '}'});
        row("no first heading", "2 missing", 0, {moodle + "a.txt", m_first + "Exercise 2\n" + m_second});
        row("no second heading", "look missing", 0, {moodle + "a.txt", half + m_second});
        row("headings out of order", "2 missing", 0, {moodle + "a.txt", "Exercise 2\n" + m_second + half});
        row("headings swapped", "look missing", 0,
            {moodle + "a.txt", "Exercise 2\n" + m_first + "Exercise 1\n" + m_second});
        row("a heading too many", "look missing", 0, {moodle + "a.txt", half + "Exercise 3\n" + m_second});
        row("two tries", "look missing", 0, {moodle + "a.txt", m_both + "Exercise 2\n" + wrong});
        row("a remark beside the answers", "2 missing", 0,
            {moodle + "a.txt", m_both, moodle + "readme.txt", "Thank you for the extension."});
        row("an empty file", "look missing", 0, {moodle + "a.txt", ""});
    }

    void aDownloadIsMarked()
    {
        QFETCH(const QStringList, files);
        for (qsizetype index = 0; index < files.size(); index += 2)
            write("in/" + files[index], files[index + 1]);
        QTEST(results(), "expected");
        QTEST(static_cast<int>(check("").error.count('\n')), "strays");
    }

    void aRosterIsRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << text << expected;
        };
        row("name and surname", "Name,Surname,ID\nAnn,Lee,1\n", "Ann Lee=1;");
        row("German", "Name;Vorname;Matrikelnummer\r\nKern;Eva;1\r\n", "Eva Kern=1;");
        row("French", "Prénom,\"Nom de famille\",\"Adresse de courriel\"\nLise,Blanc,lb@example.org",
            "Lise Blanc=lb;");
        row("two family names", "Primer apellido,Segundo apellido,Nombre\nGil,Paz,Inés\n", "Inés Gil Paz=;");
        row("Brightspace", "OrgDefinedId,Last Name,First Name\n#1001,O’Dea,Una\n", "Una O’Dea=1001;");
        row("Canvas",
            "Student,ID,SIS Login ID\n,,\n    Puntos posibles,,\n\"Lee, Ann\",7,al\n\"Student, Test\",8,9f\n",
            "Lee, Ann=7 al;");
        row("dates and staff",
            "Last Name,First Name,Email,Role\nDate,,,\nRoy,Ida,ir@x,Student\nKay,Lou,lk@x,TA\n",
            "Ida Roy=ir;");
        row("no headings", "Ann Lee,1001\nRoe,Bo,1002\n", "Ann Lee=1001;Roe, Bo=1002;");
        row("names that are headings too", "Sid\nNia\nLast\n", "Sid=;Nia=;Last=;");
        row("initials", "Student D\nStudent E\nStudent S\n", "Student D=;Student E=;Student S=;");
        row("a spreadsheet's doing", "Name,ID\nAnn,501.0\nBo,#N/A\nTotal,501\n", "Ann=501;Bo=;");
        row("a rounded id", "Name,ID\nAnn,2.02E+11\n", "has been rounded");
        row("a stray quotation mark", "Ann \"Annie Lee\nBo Roe\n", "Ann Annie Lee=;Bo Roe=;");
        row("a stray byte in a remark", "Name,Remark\nAnn Lee,caf\uFFFD\n", "Ann Lee=;");
        row("a stray byte in a name", "Name\nJos\uFFFD Gil\n", "CSV UTF-8");
        row("a stray byte in a heading", "Pr\uFFFDnom,Nom\nLise,Blanc\n", "CSV UTF-8");
        row("unknown headings", "Kutsumanimi,Suku,Nro\nAnn,Lee,1\nBo,Roe,2\n",
            R"(1 "Kutsumanimi", 2 "Suku", 3 "Nro")");
        row("half a name", "Surname,Called,ID\nLee,Ann,1\n", "not clear");
    }

    void aRosterIsRead()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QString found;
        try {
            for (const Student& student : readRoster(text.toStdString())) {
                QStringList ids;
                for (const std::string& id : student.ids)
                    ids << QString::fromStdString(id);
                found += QString::fromStdString(student.name) + '=' + ids.join(' ') + ';';
            }
            QCOMPARE(found, expected);
        } catch (const UserError& error) {
            VERIFY_CONTAINS(QString(error.what()), expected);
        }
    }

    void theLecturerChoosesUnclearColumns()
    {
        write("in/501.txt", m_both);
        write("book.csv", "Suku,Kutsumanimi,Nro\nRoy,Ida,501\nCho,Ben,502\n");
        VERIFY_CONTAINS(check("--gradebook book.csv").error, "--name-columns: It is not clear");
        QCOMPARE(
            check("--gradebook book.csv --name-columns kutsumanimi,1 --id-columns Nro --score-column W3").out,
            "Suku,Kutsumanimi,Nro,W3\nRoy,Ida,501,2\nCho,Ben,502,\n");
        write("book.xlsx", QString::fromLatin1("PK\3\4\0\0", 6));
        VERIFY_CONTAINS(check("--gradebook book.xlsx").error, "CSV UTF-8");
    }

    void aGradebookKeepsItsShape_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const char* after) {
            QTest::newRow(name) << before << after;
        };
        row("Canvas",
            "Student,ID,SIS Login ID\n Points Possible,,\n\"Cho, Ben\",8,bcho\n\"Roy, Ida\",7,iroy\n\"Roy, "
            "Ida\",9,iroy2\n",
            "Student,ID,SIS Login ID,Puzzlescope set\n Points Possible,,,\n\"Cho, Ben\",8,bcho,\n\"Roy, "
            "Ida\",7,iroy,2\n\"Roy, Ida\",9,iroy2,\n");
        row("Brightspace", "OrgDefinedId,End-of-Line Indicator\r\n#501,#\r\n",
            "OrgDefinedId,Puzzlescope set Points Grade <Numeric MaxPoints:2>,End-of-Line "
            "Indicator\r\n#501,2,#\r\n");
        row("semicolons", "Vorname;Nachname;Notiz\n\"Ida\";Roy;\"a;\nb\"\nBen;Cho\n",
            "Vorname;Nachname;Notiz;Puzzlescope set\n\"Ida\";Roy;\"a;\nb\";2\nBen;Cho;;\n");
        row("a column that is there",
            "Username\tPuzzlescope set [Total Pts: 2] |9\tX\niroy\t0\t5\nbcho\t1\t6\n",
            "Username\tPuzzlescope set [Total Pts: 2] |9\tX\tPuzzlescope set no. "
            "2\niroy\t0\t5\t2\nbcho\t1\t6\t\n");
        row("Brightspace without its last column", "OrgDefinedId,Username\n#501,#iroy\n",
            "OrgDefinedId,Username,Puzzlescope set Points Grade <Numeric MaxPoints:2>\n#501,#iroy,2\n");
        row("another's number", "Name,ID\nAl Day,501\nBen Cho,502\n",
            "Name,ID,Puzzlescope set\nAl Day,501,\nBen Cho,502,\n");
    }

    void aGradebookKeepsItsShape()
    {
        QFETCH(const QString, before);
        write("in/iroy.txt", m_both);
        write("book.csv", before);
        const Run filled = check("--gradebook book.csv --output filled.csv");
        QTEST(filled.out + QString(contentsOf(m_folder->filePath("filled.csv"))), "after");
        QCOMPARE(filled.error.contains("Ida Roy"), before.contains("Al Day"));
    }

    void aColumnThatIsNamedIsFilledIn()
    {
        write("in/iroy.txt", m_both);
        for (const QString heading :
             {"Week 3", "Week 3 (77)", "Week 3 [Total Pts: 2] |9", "Week 3 Points Grade"}) {
            const QString book = "Username,Week 30," + heading + ",X\niroy,7,%1,5\nbcho,8,1,6\n";
            write("book.csv", book.arg(0));
            QCOMPARE(check("--gradebook book.csv --score-column 'Week 3'").out, book.arg(2));
        }
    }

    void aCsvFileOpensWithItsAccents()
    {
        write("zoë.txt", "AC AB CB AC BA BC AC");
        const Run checked =
            runScript("puzzlescope check hanoi zo*.txt --format csv --output marks.csv", m_folder->path());
        QCOMPARE(checked.out + checked.error, "");
        const QByteArray marks = contentsOf(m_folder->filePath("marks.csv"));
        QVERIFY(marks.startsWith("\357\273\277file,") && marks.contains("zoë.txt,solved,7"));
    }

    void aDecisionHoldsUntilItsFileChanges()
    {
        ProgressMonitor unhindered;
        const QString path = write("in/unnamed.txt", m_second);
        QCOMPARE(results(), "missing missing");
        write("set/assignment-decisions.json",
              QString::fromStdString(
                  decisionsText({{{"unnamed.txt", fileDigest({path}, unhindered), "Ida Roy", 1}}, {}})));
        QCOMPARE(results(), "1 missing");
        write("in/unnamed.txt", "up");
        QCOMPARE(results(), "look missing");
        VERIFY_CONTAINS(check("").error, "has changed since");
        write("set/assignment-decisions.json", "{");
        VERIFY_CONTAINS(check("").error, "assignment-decisions.json can't be read");
    }
};

ADD_SUITE(CourseSitesTest, "course_sites_test")
#include "course_sites_test.moc"
