#include "core/run/registry.h"
#include "core/teach/game.h"
#include "core/tiles/audit/audit.h"
#include "core/tiles/heuristics/tile_costs.h"
#include "core/tiles/puzzle.h"
#include "tests/support/checks.h"
#include "tests/support/referees.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <numeric>

using namespace puzzlescope;
using namespace puzzlescope::test;

/// Costs, and the searches of the textbook's chapter, against figures that two other programs agree on.
class TextbookSearchTest : public QObject {
    Q_OBJECT

    static constexpr const char* nearby = "1 5 2/4 3 0/7 8 6";
    /// Its cheapest answer is not its shortest.
    static constexpr const char* dear = "1 2 3/0 5 6/7 8 4";

    static Step costOf(const Result& result)
    {
        return std::accumulate(result.moves->begin(), result.moves->end(), Step());
    }

    /// The ways that the blank goes on a board three wide.
    static QString directionsOf(const std::string& start, const Result& result)
    {
        Cells board = cellsOf(start);
        QString ways;
        for (const std::uint32_t tile : *result.moves) {
            const auto blank = std::ranges::find(board, 0);
            const auto slid = std::ranges::find(board, static_cast<int>(tile));
            ways += QString("U?L?R?D")[slid - blank + 3];
            std::iter_swap(blank, slid);
        }
        return ways;
    }

    static MomentPtr lastMoment(std::string_view puzzle, const Settings& settings, Detail detail)
    {
        ProgressMonitor monitor;
        const auto track = wholeSearch(*problemOf(puzzle, settings));
        return track->moment({track->reached()}, detail, monitor);
    }

private slots:
    void tileCostsGiveTheKnownCounts()
    {
        using Counts = std::pair<std::uint64_t, std::uint64_t>;
        const std::vector<std::tuple<std::string, Step, Step, Counts, Counts>> rows{
            {"2 3 6/1 0 7/4 8 5", 63, 12, {6068, 16'522}, {55, 149}},
            {"3 4 8/1 5 6/7 2 0", 87, 18, {45'559, 123'226}, {311, 831}},
            {dear, 62, 15, {4436, 12'100}, {104, 282}}};
        for (const auto& [start, cost, length, blind, informed] : rows) {
            for (const auto& [algorithm, counts] : {std::pair{"ucs", blind}, {"aman", informed}}) {
                const Result result =
                    solve("tiles", {{"start", start}, {"cost", "tile"}, {"algorithm", algorithm}});
                QVERIFY(result.optimal);
                QCOMPARE(costOf(result), cost);
                QCOMPARE(result.moveCount, length);
                QCOMPARE(*result.stats.expanded, counts.first);
                QCOMPARE(*result.stats.generated, counts.second);
            }
        }
    }

    void optimalMeansCheapest()
    {
        QStringList claimants;
        for (const AlgorithmInfo& algorithm : findPuzzle("tiles").algorithms) {
            const ProblemPtr problem = problemOf(
                "tiles",
                {{"start", dear}, {"cost", "tile"}, {"algorithm", algorithm.name}, {"max-steps", "100000"}});
            ProgressMonitor monitor;
            const Result result = problem->solve(monitor);
            if (result.outcome != Outcome::Solved)
                continue;
            QVERIFY(solvesTiles(cellsOf(dear), cellsOf("1 2 3/4 5 6/7 8 0"), 3,
                                numbersOf(movesOf(*problem, result))));
            QVERIFY2(result.optimal ? costOf(result) == 62 : result.lowerBound <= 62U,
                     algorithm.name.c_str());
            if (result.optimal)
                claimants << algorithm.name.c_str();
        }
        QCOMPARE(claimants.join(u' '), "auto ucs aman aeuc amis astar ida rbfs tuned-beam best-effort");
        QCOMPARE(solve("tiles", {{"start", dear}, {"cost", "tile"}, {"algorithm", "bfs"}}).moveCount, 11U);
        QVERIFY(!solve("tiles",
                       {{"start", dear}, {"cost", "tile"}, {"algorithm", "ucs"}, {"goal-test", "generation"}})
                     .optimal);
        QCOMPARE(costOf(solve("tiles", {{"start", "0 6 7/8 5 4/2 3 1"}, {"cost", "tile"}})), 139U);
    }

    void weightedHeuristicsNeverOverestimate()
    {
        ProgressMonitor monitor;
        const tiles::Board goal({3, 3}, {1, 2, 3, 4, 5, 6, 7, 8, 0});
        const auto table = tiles::DistanceTable::toAudit(goal, tiles::tileCosts(), monitor);
        Step total = 0;
        for (tiles::DistanceTable::Id id = 0; id < table->size(); ++id)
            total += table->distance(id);
        QCOMPARE(total, 17'604'732U);
        for (const tiles::HeuristicEntry& entry : tiles::builtInHeuristics(tiles::tileCosts()))
            QVERIFY2(tiles::neverOverestimates(*entry.make(goal, {}, monitor), *table, monitor),
                     entry.name.c_str());

        const tiles::Board small({3, 2}, {1, 2, 3, 4, 5, 0});
        const tiles::Audit weighted =
            tiles::audit("sum(tile * (dx + dy))", small, tiles::tileCosts(), {}, monitor);
        QVERIFY(weighted.overestimates == 0 && weighted.inconsistentMoves == 0);
        QVERIFY(tiles::audit("sum(tile * (dx + dy))", small, {}, {}, monitor).overestimates > 0);
        QVERIFY(tiles::audit("2 * manhattan", small, tiles::tileCosts(), {}, monitor).overestimates > 0);
    }

    void hintsLeadTheCheapestWay()
    {
        ProgressMonitor monitor;
        const ProblemPtr problem = problemOf("tiles", {{"start", dear}, {"cost", "tile"}});
        const Advice advice = problem->puzzle().gameAt(*problem->opening())->advise(60, monitor);
        QVERIFY(advice.kind == Advice::Kind::Best && advice.cost == 62U && advice.length == 15U);
    }

    void aDepthLimitCutsOffAndProvesNothing()
    {
        const std::vector<std::tuple<const char*, const char*, const char*, QString, Step>> rows{
            {nearby, "4", "none", "", 100},
            {nearby, "4", "parent", "", 33},
            {nearby, "5", "none", "LURDD", 179},
            {nearby, "5", "parent", "LURDD", 42},
            {nearby, "9", "none", "UDUDLURDD", 183},
            {nearby, "9", "parent", "ULDRULDRD", 83},
            {nearby, "0", "parent", "", 1},
            {"2 3 6/1 0 7/4 8 5", "12", "parent", "RDLURULLDDRR", 3241}};
        for (const auto& [start, limit, marking, answer, visits] : rows) {
            const Result result =
                solve("tiles",
                      {{"start", start}, {"algorithm", "dls"}, {"depth-limit", limit}, {"marking", marking}});
            QCOMPARE(result.stats.steps, visits);
            QVERIFY(!result.optimal);
            QCOMPARE(result.outcome, answer.isEmpty() ? Outcome::Stuck : Outcome::Solved);
            if (!answer.isEmpty())
                QCOMPARE(directionsOf(start, result), answer);
        }
        // The 12 boards form a ring, so only a limit beyond 11 lets it try every path.
        Settings ring{{"start", "2 1/3 0"},
                      {"search-anyway", "true"},
                      {"algorithm", "dls"},
                      {"marking", "path"},
                      {"depth-limit", "10"}};
        QCOMPARE(solve("tiles", ring).outcome, Outcome::Stuck);
        ring["depth-limit"] = "12";
        QCOMPARE(solve("tiles", ring).outcome, Outcome::Unsolvable);
    }

    void rbfsGivesTheKnownCounts()
    {
        const std::vector<std::tuple<const char*, QString, std::array<std::uint64_t, 4>>> rows{
            {nearby, "LURDD", {6, 17, 6, 12}},
            {"1 2 3/4 5 7/8 6 0", "LLURRDLULDRR", {496, 1310, 43, 79}},
            {"3 4 8/1 5 6/7 2 0", "ULULDRDRUULDDRULDR", {4029, 10'769, 266, 453}}};
        for (const auto& [start, answer, counts] : rows) {
            for (const std::size_t first : {0U, 2U}) {
                const Result result = solve(
                    "tiles",
                    {{"start", start}, {"algorithm", "rbfs"}, {"marking", first == 0 ? "none" : "parent"}});
                QVERIFY(result.optimal);
                QCOMPARE(directionsOf(start, result), answer);
                QCOMPARE(*result.stats.expanded, counts[first]);
                QCOMPARE(*result.stats.generated, counts[first + 1]);
            }
        }
    }

    void theTwoSidesMeetWhereTheyShould()
    {
        const std::vector<std::tuple<const char*, Step, QString, std::string>> rows{
            {nearby, 5, "7 + 3", "1 2 0/4 5 3/7 8 6"},
            {"3 4 8/1 5 6/7 2 0", 18, "268 + 197", "1 3 8/4 2 0/7 6 5"},
            {"8 6 7/2 5 4/3 0 1", 31, "5266 + 4767", "2 6 8/5 3 0/1 4 7"}};
        for (const auto& [start, length, expanded, meeting] : rows) {
            const Settings settings{{"start", start}, {"algorithm", "bidirectional"}};
            const Result result = solve("tiles", settings);
            QVERIFY(result.optimal && result.moveCount == length);
            QVERIFY(solvesTiles(cellsOf(start), cellsOf("1 2 3/4 5 6/7 8 0"), 3,
                                {result.moves->begin(), result.moves->end()}));
            const MomentPtr end = lastMoment("tiles", settings, {.tree = true});
            QCOMPARE(text(end->counts.back().value), expanded);
            NodePositions positions(end->tree);
            const auto [forward, backward] = end->tree.backward.value().meeting.value();
            QCOMPARE(end->tree.positions->text(positions[forward]), meeting);
            QCOMPARE(end->tree.positions->text(positions[backward]), meeting);
        }
        QCOMPARE(solve("tiles", {{"start", "1 2/3 0"}, {"algorithm", "bidirectional"}}).moveCount, 0U);
        QCOMPARE(
            solve("tiles", {{"start", "2 1/3 0"}, {"algorithm", "bidirectional"}, {"search-anyway", "true"}})
                .outcome,
            Outcome::Unsolvable);
    }

    void hanoiIsSearchedEveryWay()
    {
        for (const auto& [disks, length] : {std::pair{"3", 14U}, {"4", 40U}, {"5", 122U}})
            QCOMPARE(solve("hanoi", {{"disks", disks}, {"algorithm", "dfs"}}).moveCount, length);
        for (const std::string rules : {"classic", "adjacent", "cyclic"}) {
            const int fewest = hanoiDistances(towerOn(0, 3), rules).at(towerOn(1, 3));
            for (const std::string algorithm : {"bfs", "dfs", "iddfs", "greedy", "astar"}) {
                const ProblemPtr problem = problemOf(
                    "hanoi", {{"disks", "3"}, {"to", "B"}, {"rules", rules}, {"algorithm", algorithm}});
                ProgressMonitor monitor;
                const Result result = problem->solve(monitor);
                QVERIFY(solvesHanoi(towerOn(0, 3), towerOn(1, 3), movesOf(*problem, result), rules));
                QCOMPARE(result.optimal, algorithm != "dfs" && algorithm != "greedy");
                QVERIFY(!result.optimal || std::cmp_equal(result.moveCount, fewest));
            }
        }
    }

    void contoursHoldEveryExpandedNode()
    {
        const std::string start = "2 3 6/1 0 7/4 8 5";
        const std::map<Cells, int> distances = tileDistances(cellsOf(start), 3);
        const Contours blind =
            lastMoment("tiles", {{"start", start}, {"algorithm", "ucs"}}, {.contours = true})->contours;
        for (const Contours::Band& band : std::span(blind.bands).first(12)) {
            const auto isWithin = [&](const auto& board) {
                return std::cmp_less_equal(board.second, band.f);
            };
            QVERIFY(std::cmp_equal(band.nodes, std::ranges::count_if(distances, isWithin)));
            // Uniform cost spreads in circles, until it meets boards twice.
            QCOMPARE(std::ranges::max(band.reach), static_cast<float>(band.f));
            QVERIFY(band.f > 5 || std::ranges::min(band.reach) == std::ranges::max(band.reach));
        }
        const Contours informed =
            lastMoment("tiles", {{"start", start}, {"cost", "tile"}, {"algorithm", "aman"}},
                       {.contours = true})
                ->contours;
        QVERIFY(informed.isSolved && informed.way.size() == 13 && informed.way.back().g == 63);
        QVERIFY(informed.bands.front().f == 47 && informed.bands.back().f == 63);
        QVERIFY(informed.bands.back().nodes == 55 && informed.dots.size() == 55);
    }

    void aFrontierStopsAtTheMemoryLimit()
    {
        const Settings hard{{"start", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"}, {"cost", "tile"}};
        const Settings tall{{"disks", "30"}};
        const std::vector<std::tuple<const char*, Settings, const char*>> rows{
            {"tiles", hard, "ucs"},
            {"tiles", hard, "bidirectional"},
            {"hanoi", tall, "dfs"},
            {"hanoi", tall, "greedy"},
            {"hanoi", tall, "astar"}};
        for (auto [puzzle, settings, algorithm] : rows) {
            settings.insert({{"algorithm", algorithm}, {"memory-limit", "2"}});
            VERIFY_CONTAINS(text(solve(puzzle, settings).reason), "memory limit of 2 MB");
        }
    }

    void anOptionThatDoesNotApplyIsRefusedByName()
    {
        const std::vector<std::array<std::string, 3>> rows{
            {"ucs", "heuristic", "manhattan"},   {"ucs", "tie-break", "lower-h"},
            {"bfs", "depth-limit", "3"},         {"dls", "marking", "push"},
            {"bidirectional", "marking", "pop"}, {"rbfs", "weight", "2"}};
        for (const auto& [algorithm, option, value] : rows) {
            const Settings settings{{"start", nearby}, {"algorithm", algorithm}, {option, value}};
            const QString error = errorOf([&] { problemOf("tiles", settings); });
            VERIFY_CONTAINS(QString(error).replace(u' ', u'-').toLower(), option.c_str());
            VERIFY_CONTAINS(error, algorithm.c_str());
        }
    }
};

ADD_SUITE(TextbookSearchTest, "textbook_search_test")
#include "textbook_search_test.moc"
