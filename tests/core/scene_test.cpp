#include "core/base/text.h"
#include "core/formats/lesson.h"
#include "core/formats/note_markup.h"
#include "core/grading/identify.h"
#include "core/run/registry.h"
#include "core/text/text_file.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

#include <QJsonDocument>

using namespace puzzlescope;
using namespace puzzlescope::test;

class SceneTest : public QObject {
    Q_OBJECT

    static std::string fixture(const char* name) { return readTextFile(QStringLiteral(FIXTURES "/") + name); }
    ProgressMonitor m_monitor;

    /// They have the same values on as many lines, with the format first. Spacing within a line is free.
    static void compareSceneTexts(const std::string& written, const std::string& released)
    {
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(written)),
                 QJsonDocument::fromJson(QByteArray::fromStdString(released)));
        QCOMPARE(std::ranges::count(written, '\n'), std::ranges::count(released, '\n'));
        QVERIFY(written.starts_with("{\n  \"format\": \"puzzlescope-scene\",\n"));
    }

private slots:
    void versionOneOpensWhole()
    {
        const Scene legend = readScene(fixture("scene-1.puzzlescope"), m_monitor);
        QCOMPARE(legend.problem->settings().at("disks"), "64");
        QCOMPARE(legend.problem->settings().at("peg-names"), "numbers");
        QVERIFY(legend.place == (Place{(Step{1} << 63U) + 1, 2}));
        QCOMPARE(legend.bookmarks,
                 (std::map<Step, std::string>{{7, ""}, {Step{1} << 63U, "Halfway: <b>disk 64</b> moves"}}));

        const Scene byHand = readScene(fixture("scene-1-moves.puzzlescope"), m_monitor);
        QCOMPARE(*byHand.attempt->result().moves, (MoveList{6, 5, 4}));
        QCOMPARE(byHand.view, View::Answer);

        const Scene lesson = readScene(fixture("scene-1-lesson.puzzlescope"), m_monitor);
        QCOMPARE(lesson.lesson->title, "Two <b>disks</b> & a hand");
        const Chapter& chapter = lesson.lesson->chapters.at(0);
        QVERIFY(chapter.notes == (std::vector<Note>{{{1}, "Your turn"}}) && lesson.place == Place{1});
        QCOMPARE(chapter.layout, (std::vector<std::string>{"stage", "counter"}));
        QCOMPARE(chapter.run.played->result().moveCount, 2U);
        QCOMPARE(lesson.mode->name, "play");
        QCOMPARE(lesson.played->result().moveCount, 2U);
        QCOMPARE(lesson.racers, (std::vector<std::string>{"binary", "bfs"}));
        QVERIFY(*readScene(sceneText(lesson, m_monitor), m_monitor).lesson == *lesson.lesson);

        for (const char* name : {"log-1.txt", "log-1.csv", "log-1.json"}) {
            const Contents opened = identify(TextSource::text(fixture(name)), nullptr, m_monitor);
            QCOMPARE(opened.scene->problem->settings().at("size"), "4x3");
            QCOMPARE(opened.scene->attempt->result().outcome, Outcome::Solved);
        }
    }

    void aFirstVersionLessonKeepsItsMomentAndItsStars()
    {
        const Scene scene = readScene(
            R"({"format": "puzzlescope-scene", "version": 1, "title": "Old", "puzzle": {"kind": "hanoi"}, "step": 6,
            "bookmarks": [{"step": 0, "note": "a *b* `c` \\*"}, {"step": 5, "note": "A*"}],
            "other_runs": [{"puzzle": {"kind": "hanoi"}, "mode": "race", "title": "Other", "bookmarks": [{"step": 2}]}]})",
            m_monitor);
        QVERIFY(scene.place == Place{6} && scene.cursor == (Cursor{0, 1}));
        QCOMPARE(plainNote(scene.lesson->noteAt({0, 0}).text), "a *b* `c` \\*");
        QCOMPARE(scene.lesson->noteAt({0, 1}).text, "A*");
        QCOMPARE(scene.lesson->chapters.at(1).title, "Other");
    }

    void versionTwoOpensWholeOnItsFirstNote()
    {
        const std::string text = fixture("scene-2.puzzlescope");
        const Scene scene = readScene(text, m_monitor);
        compareSceneTexts(sceneText(scene, m_monitor), text);
        QVERIFY(scene.place == Place() && scene.problem->settings().at("disks") == "2");
        QCOMPARE(scene.lesson->cursors().size(), 7U);
        QCOMPARE(stageAt(*scene.lesson, {0, 2}).mode->name, "predict");
        const QList<std::array<QString, 3>> cases{
            {"\"asks\": true", "\"asks\": 1", "Chapter 1: The field \"asks\""},
            {"\"text\": \"Ready\"", "\"note\": \"Ready\"", "Chapter 2: The field \"notes\""},
            {"\"stage\"]", "\"stage\",\"moves\"]", "\"layout\""},
            {"\"python\"", "3", "\"choices\""},
            {"\"chapters\"", "\"parts\"", "\"chapters\""}};
        for (const auto& change : cases) {
            const QString damaged = QString::fromStdString(text).replace(change[0], change[1]);
            VERIFY_CONTAINS(errorOf([&] { readScene(damaged.toStdString(), m_monitor); }), change[2]);
        }
    }

    void notesHaveThreeMarksAndNoOthers()
    {
        const std::map<std::string, std::string> cases{
            {"**a** *b* `c*d*`", "<b>a</b> <i>b</i> <code>c*d*</code>"},
            {"A* and IDA*, 2 * n * 3, 2*n*3", "A* and IDA*, 2 * n * 3, 2*n*3"},
            {"**A***, ***both***", "<b>A*</b>, <b><i>both</i></b>"},
            {"*open\n# <b> &amp; [a](b) _c_ close*", "*open<br># &lt;b&gt; &amp;amp; [a](b) _c_ close*"},
            {R"(\*a\* C:\dir ``)", R"(*a* C:\dir ``)"}};
        for (const auto& [note, html] : cases)
            QCOMPARE(noteHtml(note), html);
        std::mt19937_64 random(3);
        for (int round = 0; round < 5000; ++round) {
            std::string text(random() % 12, ' ');
            std::ranges::generate(text, [&] { return std::string_view("**`\\ a\n")[random() % 7]; });
            QCOMPARE(plainNote(literalNote(text)), text);
        }
    }

    void everyAlgorithmsSceneComesBack()
    {
        std::mt19937_64 random(10);
        for (const Puzzle* puzzle : puzzles()) {
            for (const AlgorithmInfo& algorithm : puzzle->algorithms) {
                Settings settings = puzzle->example;
                settings["algorithm"] = algorithm.name;
                settings["max-steps"] = std::to_string(random() | 1U << 30U);
                for (const Option& whole : puzzle->options) {
                    const Option* const own = algorithm.findOption(whole.name);
                    const Option& option = own ? *own : whole;
                    if ((own || option.group == Option::Group::Notation) && !option.choices.empty())
                        settings[option.name] = option.choices[random() % option.choices.size()].value;
                }
                Scene scene{puzzle->makeProblem(settings),
                            nullptr,
                            random() % 2 == 0 ? View::Search : View::Answer,
                            {random(), static_cast<int>(random() % 9)},
                            {{random() % 99, "\"é\"\n%1\\"}, {random(), "=1+1"}}};
                const Scene again = readScene(sceneText(scene, m_monitor), m_monitor);
                QCOMPARE(again.problem->settings(), scene.problem->settings());
                QVERIFY(again.view == scene.view && again.place == scene.place &&
                        again.bookmarks == scene.bookmarks);
            }
            const QByteArray log = logOf(puzzle->name, puzzle->example, {.range = {1, 5}}).toUtf8();
            const Scene played = *identify(TextSource::text(log.toStdString()), nullptr, m_monitor).scene;
            QCOMPARE(played.attempt->result().moveCount,
                     std::min<Step>(5, solve(puzzle->name, puzzle->example).moveCount));
            QCOMPARE(*readScene(sceneText(played, m_monitor), m_monitor).attempt->result().moves,
                     *played.attempt->result().moves);
        }
    }

    void otherRunsOpenWhole()
    {
        const Scene scene = readScene(fixture("scene-1-runs.puzzlescope"), m_monitor);
        QCOMPARE(scene.played->result().moveCount, 2U);
        QCOMPARE(scene.otherRuns.size(), 1U);
        QCOMPARE(scene.otherRuns[0].mode->name, "watch");
        QCOMPARE(scene.otherRuns[0].bookmarks, (Bookmarks{{1, "The smallest disk moves first"}}));
    }

    void breakpointsOpenOnTheirLines()
    {
        const Scene scene = readScene(fixture("scene-1-breakpoints.puzzlescope"), m_monitor);
        compareSceneTexts(sceneText(scene, m_monitor), replaced(fixture("scene-1-breakpoints.puzzlescope"),
                                                                "\"version\": 1", "\"version\": 2"));
        QStringList lines;
        for (const CodeLine& line : scene.problem->searchTrack(m_monitor)->outline().pseudocode) {
            if (scene.breakpoints.contains(line.tag))
                lines << text(line.text) + u'|' + QString::fromStdString(scene.breakpoints.at(line.tag));
        }
        QCOMPARE(lines, (QStringList{"move disk n: from → to|n == 2", "return|"}));
    }

    void whatIsWrittenCanBeReadBack()
    {
        Scene scene{problemOf("hanoi", {})};
        for (Step step = 0; step <= 10'000; ++step)
            scene.bookmarks[step] = "note";
        QCOMPARE(readScene(sceneText(scene, m_monitor), m_monitor).bookmarks, scene.bookmarks);
        scene.racers = {"bfs"};
        VERIFY_CONTAINS(errorOf([&] { sceneText(scene, m_monitor); }), "2 to 4 racers");
    }

    void whatAutoChoseThenIsWhatRunsNow()
    {
        const QString older =
            QString::fromStdString(fixture("scene-1.puzzlescope")).replace("\"recursive\"", "\"binary\"");
        QCOMPARE(readScene(older.toStdString(), m_monitor).problem->algorithm().name, "binary");
    }

    void aLargeBoardOpensOnTheAnswerThatAutoGaveThen()
    {
        const Scene scene = readScene(fixture("scene-1-auto.puzzlescope"), m_monitor);
        const Scene logged = *identify(TextSource::text(fixture("log-1-auto.txt")), nullptr, m_monitor).scene;
        QCOMPARE(*scene.problem->solve(m_monitor).moves, *logged.attempt->result().moves);
        const auto track = scene.problem->searchTrack(m_monitor);
        track->extend(scene.place.step, m_monitor);
        QString shown;
        track->list(
            {scene.place.step, 1}, [&](const Entry& entry) { shown = text(entry.sentence()); }, m_monitor);
        QCOMPARE(
            shown,
            "Expand 1 2 3 9 10/6 12 8 5 4/11 18 7 14 13/16 17 22 19 15/21 0 23 20 24 (g=41 h=21 f=72.5)");
    }

    void damageIsNamed()
    {
        const QList<std::array<QString, 3>> cases{
            {"\"version\": 1", "\"version\": 3", "newer version"},
            {"\"view\": \"answer\",", "\"view\": \"answer\"", "not valid JSON"},
            {"\"step\": 2", "\"step\": " + QString(100'000, u'['), "levels deep"},
            {"\"step\": 2", "\"step\": 1e999", "not valid JSON"},
            {"\"step\": 2", R"("racers": ["bfs", 2])", "\"racers\""},
            {"\"step\": 2", "\"step\": -2", "\"step\""},
            {"\"tiles\"", "\"chess\"", "no puzzle \"chess\""},
            {"7 2 0", "7 2 2", "Tile 2 is repeated"},
            {"[6,5,4]", "[6,4]", "Move 2 is illegal"},
            {"\"bookmarks\": []", "\"breakpoints\": [{}]", "\"breakpoints\""},
            {"\"bookmarks\": []", R"("breakpoints": [{"tag": 1, "condition": "n <"}])", "ends too soon"},
            {"\"bookmarks\": []", "\"bookmarks\": [3]", "\"bookmarks\""}};
        for (const auto& change : cases) {
            const QString damaged =
                QString::fromStdString(fixture("scene-1-moves.puzzlescope")).replace(change[0], change[1]);
            VERIFY_CONTAINS(errorOf([&] { readScene(damaged.toStdString(), m_monitor); }), change[2]);
        }
    }
};

ADD_SUITE(SceneTest, "scene_test")
#include "scene_test.moc"
