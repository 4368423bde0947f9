#include "core/base/text.h"
#include "core/code/listing.h"
#include "core/run/registry.h"
#include "tests/support/checks.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

using namespace puzzlescope;
using namespace puzzlescope::test;

class DebuggerTest : public QObject {
    Q_OBJECT

    ProgressMonitor m_monitor;

    std::vector<MomentPtr> everyLineOf(const Problem& problem)
    {
        const auto track = wholeSearch(problem);
        std::vector<MomentPtr> all;
        for (Step step = 0; step <= track->reached(); ++step) {
            for (int line = 0; line < track->lineCount(step, m_monitor); ++line)
                all.push_back(track->moment({step, line}, {}, m_monitor));
        }
        return all;
    }

    static std::string valueIn(const Moment& moment, const std::string& name)
    {
        const auto found = std::ranges::find(moment.code.variables, name, &Variable::name);
        return found == moment.code.variables.end() ? "" : found->value;
    }

    /// In the shortest slices of time, so that every one has to carry on from the last.
    Place follow(Track& track, const DebugCommand& command, Place from)
    {
        while (!track.follow(command, from, 0, m_monitor)) {
        }
        return from;
    }

private slots:
    void formulasHaveTheirSchoolValues()
    {
        const QList<std::pair<const char*, double>> cases{{"1 + 2 * 3", 7},
                                                          {"(1 + 2) * 3", 9},
                                                          {"8 - 3 - 2", 3},
                                                          {"8 / 4 / 2", 1},
                                                          {"-2 * -3 - -1", 7},
                                                          {"7 / 2", 3.5},
                                                          {"min(4, 2, 3) + max(1, 5)", 7},
                                                          {"floor(sqrt(abs(-10)))", 3},
                                                          {"if(0, 1, 2.5)", 2.5},
                                                          {"1 or 0 and 0", 1},
                                                          {"not 1 == 2", 1},
                                                          {"not 0 and 0", 0},
                                                          {"2 <= 2 && !(3 >= 4)", 1},
                                                          {"1 + 1 = 2", 1},
                                                          {"'a1' == \"A1\"", 1},
                                                          {"'a1' != 'a2'", 1},
                                                          {"'a' == 0", 0},
                                                          {"0 == 'a'", 0},
                                                          {"'a' < 1 or 'a' >= 1", 0}};
        for (const auto& [formula, value] : cases)
            QVERIFY2(Formula(formula).value({}) == value, formula);
        const Formula named("g + h(5) * g");
        QVERIFY(named.names().size() == 2 && named.names()[1].text == "h(5)");
        QCOMPARE(named.value(std::vector<Formula::Value>{{2}, {10}}), 22);
    }

    void faultsInConditionsAreNamed()
    {
        const QList<std::pair<std::string, const char*>> cases{
            {"n ==", "ends too soon"},
            {"n 2", "Unexpected \"2\""},
            {"(n", "not closed"},
            {"n)", "Unexpected \")\""},
            {"n ≥ 2", "Unexpected \"≥\""},
            {"2n", "Unexpected \"2n\""},
            {"n == 'A", "quotation"},
            {"1 < n < 3", "Join two"},
            {"sin(n)", "no function \"sin\""},
            {"abs(1, 2)", "abs takes 1 value."},
            {"m == 2", "no variable \"m\""},
            {"n and or", "Unexpected \"or\""},
            {std::string(99, '('), "too deeply"},
            {std::string(99, '-') + '1', "too deeply"},
            {std::string(501, '1'), "500 characters"},
            {"from_ == A or n == c3 or h(7) > 1", "no error"}};
        for (const auto& [condition, cause] : cases)
            VERIFY_CONTAINS(errorOf([&text = condition] {
                                checkCondition(text, {"n", "from", "h"});
                            }),
                            cause);
    }

    void commandsStopWhereALineByLineWalkWould()
    {
        const QList<std::tuple<const char*, Settings, std::string>> runs{
            {"hanoi", {{"disks", "4"}}, "n"},
            {"hanoi", {{"disks", "3"}, {"rules", "cyclic"}}, "to"},
            {"hanoi", {{"disks", "5"}, {"pegs", "4"}}, "n"},
            {"hanoi", {{"start", "4 1/3/2"}, {"goal", "2/4/3 1"}}, "n"},
            {"hanoi", {{"disks", "4"}, {"algorithm", "binary"}}, "disk"},
            {"knight",
             {{"size", "4x3"}, {"start", "b1"}, {"algorithm", "dfs"}, {"square-names", "algebraic"}},
             "top"},
            {"tiles", {{"start", "3 4 8/1 5 6/7 2 0"}, {"algorithm", "hill"}}, "h"}};
        std::mt19937 random(3);
        for (const auto& [puzzle, settings, variable] : runs) {
            const ProblemPtr problem = problemOf(puzzle, settings);
            const std::vector<MomentPtr> lines = everyLineOf(*problem);
            const auto track = wholeSearch(*problem);
            for (int round = 0; round < 120; ++round) {
                const Moment& model = *lines[random() % lines.size()];
                const std::string wanted = round % 3 == 0 ? "" : valueIn(model, variable);
                auto at = static_cast<std::ptrdiff_t>(random() % lines.size());
                const Place from = lines[at]->place;
                DebugCommand command{round % 2 == 0 ? 1 : -1};
                command.shallowerThan = settings.contains("algorithm") && puzzle == std::string("hanoi")
                                            ? 0
                                            : random() % (lines[at]->stack.depth + 2);
                if (round % 5 > 0)
                    command.breakpoints[model.code.tag] =
                        wanted.empty() ? "" : std::string(variable).append(" == ").append(wanted);
                while (at + command.direction >= 0 && at + command.direction < std::ssize(lines)) {
                    const Moment& here = *lines[at += command.direction];
                    if (here.stack.depth < command.shallowerThan ||
                        (command.breakpoints.contains(here.code.tag) &&
                         (wanted.empty() || valueIn(here, variable) == wanted)))
                        break;
                }
                QVERIFY2(follow(*track, command, from) == lines[at]->place,
                         qPrintable(QString("%1, round %2").arg(puzzle).arg(round)));
            }
        }
    }

    void aBreakpointOnAddingAChildIsHitOnceForEachChild()
    {
        const ProblemPtr problem = problemOf("tiles", {{"start", "2 8 3/1 6 4/7 0 5"},
                                                       {"goal", "snail"},
                                                       {"algorithm", "amis"},
                                                       {"tie-break", "older"}});
        const auto track = problem->searchTrack(m_monitor);
        QCOMPARE(variableNames(*track, m_monitor).size(), 5U);
        const DebugCommand command{1, {{programFor(*problem, false).tags.at("add-child"), ""}}};
        int hits = 0;
        for (Place at = follow(*track, command, {}); at != follow(*track, command, at);
             at = follow(*track, command, at))
            ++hits;
        // Nilsson's figure has 14 nodes.
        QCOMPARE(hits, 13);
    }

    void sixtyFourDisksAreNoFurtherThanFour()
    {
        const auto track = wholeSearch(*problemOf("hanoi", {{"disks", "64"}}));
        const Place largestMoves{Step{1} << 63U};
        QVERIFY(follow(*track, {.shallowerThan = 2}, {0, 1}) == largestMoves);
        QVERIFY(follow(*track, {.direction = -1, .shallowerThan = 2}, largestMoves) == (Place{0, 1}));
        QVERIFY(follow(*track, {1, {{1, "n == 62 and from == C"}}}, {}) == (Place{Step{3} << 61U}));
        QCOMPARE(follow(*track, {1, {{1, "n > 64"}}}, {}).step, lastStep);

        const auto limited = wholeSearch(*problemOf("hanoi", {{"disks", "64"}, {"max-steps", "9"}}));
        QVERIFY(follow(*limited, {.shallowerThan = 2}, {0, 1}) == Place{9});
    }

    void everyLineOfThePseudocodeIsInEachListingOnce()
    {
        int listings = 0;
        for (const Puzzle* puzzle : puzzles()) {
            for (const AlgorithmInfo& algorithm : puzzle->algorithms) {
                for (const auto& [varied, duplicateCheck] :
                     {std::pair{false, ""}, {true, ""}, {false, "path"}, {true, "parent"}, {false, "none"}}) {
                    Settings settings = puzzle->example;
                    settings["algorithm"] = algorithm.name;
                    if (*duplicateCheck != '\0') {
                        if (!algorithm.takes("marking"))
                            continue;
                        settings["marking"] = duplicateCheck;
                    }
                    if (varied && algorithm.takes("goal-test"))
                        settings["goal-test"] = "generation";
                    const ProblemPtr problem = puzzle->makeProblem(settings);
                    const Program program = programFor(*problem, varied);
                    if (!program.unavailableReason.empty())
                        continue;
                    std::multiset<int> expected;
                    for (const CodeLine& line : problem->searchTrack(m_monitor)->outline().pseudocode)
                        expected.insert(line.tag);
                    expected.erase(-1);
                    for (const CodeLanguage& language : codeLanguages()) {
                        std::multiset<int> tags;
                        for (const Listing::Line& line : makeListing(*puzzle, program, language).lines) {
                            tags.insert(line.tags.begin(), line.tags.end());
                            QVERIFY2(2 * line.indent + std::ssize(line.text) <= 42, line.text.c_str());
                        }
                        QVERIFY2(tags == expected,
                                 (algorithm.name + ' ' + std::string(language.name)).c_str());
                        ++listings;
                    }
                }
            }
        }
        QVERIFY(listings > 300);
    }
};

ADD_SUITE(DebuggerTest, "debugger_test")
#include "debugger_test.moc"
