#include "tests/support/checks.h"
#include "tests/support/referees.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <random>

using namespace puzzlescope;
using namespace puzzlescope::test;

class ConstructionTest : public QObject {
    Q_OBJECT

    /// The published conditions, for boards too large to search.
    static bool tourExists(int columns, int rows, int start, bool closed)
    {
        const int width = std::min(columns, rows);
        const int column = (start - 1) % columns;
        const int row = (start - 1) / columns;
        if (columns * rows % 2 == 1)
            return !closed && (column + row) % 2 == 0;
        const int line = columns == 4 ? column : row;
        return width != 4 || (!closed && (line == 0 || line == 3));
    }

    static bool isSettled(int columns, int rows, int start, bool closed)
    {
        const Result result = solve("knight", {{"size", std::to_string(columns) + 'x' + std::to_string(rows)},
                                               {"start", std::to_string(start)},
                                               {"closed", closed ? "true" : "false"}});
        if (!tourExists(columns, rows, start, closed))
            return result.outcome == Outcome::Unsolvable && !result.reason.empty();
        std::vector<int> jumps;
        std::ranges::transform(*result.moves, std::back_inserter(jumps),
                               [](std::uint32_t square) { return static_cast<int>(square) + 1; });
        return result.outcome == Outcome::Solved && isKnightsTour(columns, rows, start, jumps, closed);
    }

    static void checkEveryStart(int columns, int rows)
    {
        for (int start = 1; start <= columns * rows; ++start) {
            for (const bool closed : {false, true}) {
                // Where a closed tour exists, the open request gets the same one.
                if (closed || !tourExists(columns, rows, start, true))
                    QVERIFY2(isSettled(columns, rows, start, closed),
                             qPrintable(QString("%1x%2 from %3").arg(columns).arg(rows).arg(start)));
            }
        }
    }

private slots:
    /// By a side of 25, every cut of a side has come up, so this tries every small path that any board needs.
    void everyStartOnBoardsFiveOrMoreWide()
    {
        constexpr int longest = 25;
        for (int columns = 5; columns <= longest; ++columns) {
            for (int rows = 5; rows <= longest; ++rows)
                checkEveryStart(columns, rows);
        }
    }

    void everyStartOnStrips()
    {
        for (int length = 5; length <= 40; ++length) {
            for (int width = length >= 9 ? 3 : 4; width <= 4; ++width) {
                checkEveryStart(length, width);
                checkEveryStart(width, length);
            }
        }
    }

    void largeBoards()
    {
        std::mt19937_64 random(3);
        const auto between = [&](int low, int high) {
            return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
        };
        for (int trial = 0; trial < 300; ++trial) {
            const int columns = trial % 4 == 0 ? between(3, 6) : between(9, 90);
            const int rows = between(9, trial % 4 == 0 ? 2000 : 90);
            QVERIFY(isSettled(columns, rows, between(1, columns * rows), trial % 3 == 0));
        }
        QVERIFY(isSettled(2000, 2000, 1'234'567, true));
        QVERIFY(isSettled(1999, 1999, 1'998'001, false));
        QVERIFY(isSettled(1000, 3, 1500, false));
    }
};

ADD_SUITE(ConstructionTest, "construction_test")
#include "construction_test.moc"
