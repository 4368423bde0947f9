#include "core/hanoi/moment.h"
#include "core/knight/moment.h"
#include "core/teach/race.h"
#include "core/tiles/moment.h"
#include "tests/driver/window.h"
#include "tests/support/checks.h"
#include "tests/support/referees.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/files/documents.h"
#include "ui/files/lessons.h"
#include "ui/kit/wording.h"

#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>

using namespace puzzlescope;
using namespace puzzlescope::test;

class LessonsTest : public QObject {
    Q_OBJECT

    using Figures = std::vector<std::uint64_t>;

    static Figures figuresIn(const QString& text)
    {
        Figures figures;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(\b\d+(,\d{3})*)").globalMatch(text))
            figures.push_back(*ui::parseGroupedDigits(match.captured()));
        return figures;
    }

    static std::uint64_t manhattan(const tiles::Board& board)
    {
        int sum = 0;
        for (int cell = 0, side = board.size().columns; cell < side * side; ++cell)
            sum += board[cell] == 0 ? 0
                                    : std::abs(cell % side - (board[cell] - 1) % side) +
                                          std::abs(cell / side - (board[cell] - 1) / side);
        return sum;
    }

    /// What the note at each bookmark of a lesson should quote, worked out from its run.
    static Figures expected(int lesson, std::size_t note, const Timeline& timeline)
    {
        const Step step = timeline.place().step;
        const Moment& moment = *timeline.moment();
        const Settings& settings = timeline.problem()->settings();
        const auto pick = [note](const std::vector<std::function<Figures()>>& notes) {
            return notes.at(note) ? notes[note]() : Figures();
        };
        const auto justStep = [step] { return Figures{step}; };
        const auto length = [&] { return timeline.atEnd() ? timeline.ending()->moveCount : 0; };
        const auto towers = [&] { return dynamic_cast<const hanoi::HanoiMoment&>(moment); };
        const auto disk = [&] { return static_cast<std::uint64_t>(towers().move.disk); };
        const auto visited = [&] { return dynamic_cast<const knight::KnightMoment&>(moment).length; };
        const auto board = [&] { return dynamic_cast<const tiles::TilesMoment&>(moment).board; };
        const auto lane = [&](std::size_t index) {
            return dynamic_cast<const RaceMoment&>(moment).lanes[index];
        };
        const auto expanded = [&](std::size_t index) {
            return lane(index).result.value().stats.expanded.value();
        };
        const auto bits = [step] { return Figures{QString::number(step, 2).toULongLong()}; };
        const auto in = [step](double seconds) {
            return static_cast<std::uint64_t>(std::llround(static_cast<double>(step) / seconds));
        };
        const auto optimum = [&] {
            return static_cast<std::uint64_t>(
                tileDistances(cellsOf("1 2 3/4 5 6/7 8 0"), 3).at(cellsOf(settings.at("start"))));
        };
        const auto distance = [&] { return Figures{manhattan(board())}; };
        constexpr double year = 365.25 * 86400;
        switch (lesson) {
        case 1:
            return pick({{},
                         {},
                         [&] { return Figures{towers().position.pile(1).size() == 2 ? step : 0}; },
                         {},
                         [&] { return Figures{length()}; }});
        case 2:
            return pick({{}, bits, bits, bits, [&] { return Figures{bits()[0], length()}; }});
        case 3:
            return pick({[&] { return Figures{towers().position.pile(0).size()}; },
                         [&] {
                             return Figures{in(60), disk()};
                         },
                         [&] {
                             return Figures{in(86400), disk()};
                         },
                         [&] {
                             return Figures{in(year), disk()};
                         },
                         [&] {
                             return Figures{disk(), in(year * 1e9)};
                         },
                         [&] {
                             return Figures{length(), in(year * 1e9)};
                         }});
        case 4:
            return pick(
                {[&] {
                     return Figures{solve("hanoi", {{"disks", settings.at("disks")}}).moveCount};
                 },
                 [&] { return Figures{towers().position.pile(1).size()}; },
                 [&] { return Figures{(1U << towers().position.pile(3).size()) - 1}; },
                 [&] {
                     return Figures{length(), 64, solve("hanoi", {{"disks", "64"}, {"pegs", "4"}}).moveCount};
                 }});
        case 5:
            return pick({{},
                         {},
                         [&] {
                             return Figures{visited(), 25};
                         },
                         {},
                         [&] { return Figures{visited()}; },
                         [&] {
                             const Stats stats = timeline.ending()->stats;
                             return Figures{stats.steps, stats.steps - *stats.backtracks, *stats.backtracks};
                         }});
        case 6:
            return pick({{},
                         justStep,
                         justStep,
                         [] {
                             return Figures{(25 + 1) / 2, 25 / 2};
                         },
                         [&] {
                             return Figures{
                                 timeline.ending()->outcome == Outcome::Unsolvable ? timeline.reached() : 0};
                         }});
        case 7:
            return pick({{},
                         {},
                         [] {
                             return Figures{
                                 solve("knight", {{"size", "5"}, {"algorithm", "warnsdorff"}}).stats.steps};
                         },
                         [&] {
                             return Figures{visited(), 25,
                                            solve("knight", {{"size", "5"},
                                                             {"start", settings.at("start")},
                                                             {"algorithm", "warnsdorff-dfs"}})
                                                .stats.steps};
                         }});
        case 8:
            return pick({{},
                         {},
                         [&] {
                             return Figures{lane(0).result.value().stats.steps, optimum()};
                         },
                         [&] {
                             return Figures{lane(1).result.value().stats.steps, lane(1).result->moveCount};
                         }});
        case 9:
            return pick({{},
                         {},
                         [&] { return Figures{expanded(0)}; },
                         [&] { return Figures{expanded(1)}; },
                         [&] {
                             return Figures{expanded(2), optimum()};
                         }});
        case 10:
            return pick({{}, {}, distance, distance, [&] { return Figures{length(), optimum()}; }});
        case 11:
            return pick({[&] { return Figures{optimum()}; },
                         {},
                         distance,
                         [&] { return Figures{step - moment.plot.loopStart.value()}; }});
        case 12:
            return pick({[&] {
                             return Figures{board()[14], board()[13]};
                         },
                         [&] {
                             return figuresIn(text(solve("tiles", {{"start", settings.at("start")}}).reason));
                         },
                         {},
                         justStep});
        default:
            return pick({{},
                         [&] {
                             const auto estimate = [&](std::size_t index) {
                                 const auto& shares =
                                     dynamic_cast<const tiles::TilesMoment&>(*lane(index).moment).shares;
                                 return static_cast<std::uint64_t>(
                                     std::accumulate(shares.begin(), shares.end(), tiles::Cost()) /
                                     tiles::oneMove);
                             };
                             return Figures{estimate(2), estimate(0)};
                         },
                         [&] {
                             return Figures{expanded(0), lane(0).result->moveCount};
                         },
                         [&] { return Figures{expanded(1)}; },
                         [&] { return Figures{expanded(2)}; }});
        }
    }

private slots:
    void aClickerReachesEveryNoteAndItsFiguresAreTrue()
    {
        Window window;
        window.press(Qt::Key_F5);
        QCOMPARE(ui::builtInLessons().size(), 13);
        for (int lesson = 1; lesson <= 13; ++lesson) {
            window.menu("lessons")[lesson - 1]->trigger();
            window.settle();
            std::size_t index = 0;
            Figures all;
            for (const auto& [step, written] : window.notebook().bookmarks()) {
                const QString note = QString::fromStdString(written);
                for (int clicks = 0; window.step() < step && clicks < 12; ++clicks) {
                    window.press(Qt::Key_PageDown);
                    window.settle();
                }
                QCOMPARE(window.step(), step);
                QCOMPARE(window.widget("lesson")->accessibleDescription(), note);
                const Figures figures = expected(lesson, index++, window.timeline());
                QVERIFY2(figuresIn(note) == figures, qPrintable(note + QDebug::toString(figures)));
                // A square that a note names is the knight's, or the one that it has just left.
                if (const auto square = QRegularExpression(R"(\b[a-e][1-5]\b)").match(note);
                    square.hasMatch())
                    VERIFY_CONTAINS(window.narration(), square.captured());
                all.insert(all.end(), figures.begin(), figures.end());
            }
            QVERIFY(window.timeline().atEnd());
            for (const std::uint64_t figure :
                 figuresIn(QString::fromStdString(window.notebook().current().scene.title)))
                QVERIFY(std::ranges::count(all, figure) > 0);
        }
    }

    void playingStopsAtEachNote()
    {
        Window window;
        window.menu("lessons")[4]->trigger();
        window.settle();
        window.playback().setSpeed(Playback::fastestSpeed());
        for (const Step note : {2, 23, 24}) {
            window.press(Qt::Key_Space);
            QTRY_VERIFY(!window.playback().isPlaying());
            QCOMPARE(window.step(), note);
        }
    }

    void aLecturerWritesOneInTheWindow()
    {
        QDir(ui::lessonFolder()).removeRecursively();
        QDir().mkpath(ui::lessonFolder());
        {
            Window window;
            window.notebook().setNote(0, "<i>Look</i>");
            window.menu("lessons")[13]->trigger();
            auto* const dialog = window.findChild<QInputDialog*>();
            dialog->setTextValue("Mine");
            dialog->accept();
            window.scenes().saveAs(ui::lessonFolder() + "/Mine.puzzlescope");
            QTRY_VERIFY(window.findChild<QLabel*>("noticeText")->text().startsWith("Saved"));
        }
        Window window;
        QCOMPARE(window.menu("lessons")[13]->text(), "Mine");
        window.menu("lessons")[13]->trigger();
        QTRY_COMPARE(QString::fromStdString(window.notebook().current().scene.title), "Mine");
        QCOMPARE(window.widget("lesson")->accessibleDescription(), "<i>Look</i>");
    }
};

ADD_SUITE(LessonsTest, "lessons_test")
#include "lessons_test.moc"
