#include "core/tiles/heuristics/measures.h"

#include "core/tiles/heuristics/linear_conflict.h"

namespace puzzlescope::tiles {
namespace {

/// The counts that are no heuristics of their own.
class Measure final : public Heuristic {
public:
    using Count = void (Measure::*)(const Board&, std::vector<Cost>& shares) const;

    Measure(const Board& goal, Count count)
        : m_count(count), m_size(goal.size()), m_homes(goal.cellsByTile()), m_homePoints(homesOf(goal)),
          m_manhattan(Metric::Manhattan, goal), m_conflicts(goal)
    {
    }

    std::vector<Cost> shares(const Board& board) const override
    {
        std::vector<Cost> parts(board.tiles().size());
        (this->*m_count)(board, parts);
        return parts;
    }

    void conflicts(const Board& board, std::vector<Cost>& shares) const
    {
        std::ranges::transform(m_conflicts.shares(board), m_manhattan.shares(board), shares.begin(),
                               [](Cost with, Cost without) { return (with - without) / 2; });
    }

    /// Counts the reversed pairs, and charges each to the tile that comes first.
    void reversals(const Board& board, std::vector<Cost>& shares) const
    {
        for (int row = 0, cell = 0; row < m_size.rows; ++row) {
            for (int column = 0; column < m_size.columns; ++column, ++cell) {
                const auto [homeColumn, homeRow] = m_homePoints[board[cell]];
                for (int later = column + 1; homeRow == row && later < m_size.columns; ++later) {
                    const auto [otherColumn, otherRow] = m_homePoints[board[m_size.cellAt(later, row)]];
                    shares[cell] += otherRow == row && otherColumn < homeColumn ? oneMove : 0;
                }
                for (int later = row + 1; homeColumn == column && later < m_size.rows; ++later) {
                    const auto [otherColumn, otherRow] = m_homePoints[board[m_size.cellAt(column, later)]];
                    shares[cell] += otherColumn == column && otherRow < homeRow ? oneMove : 0;
                }
            }
        }
    }

    /// Each misplaced tile takes one swap with the blank, and a ring of them that lacks the blank one more.
    void gaschnig(const Board& board, std::vector<Cost>& shares) const
    {
        for (int first = 0; first < m_size.cells(); ++first) {
            if (shares[first] > 0 || m_homes[board[first]] == first)
                continue;
            bool hasBlank = false;
            for (int cell = first; shares[cell] == 0; cell = m_homes[board[cell]]) {
                shares[cell] = oneMove;
                hasBlank = hasBlank || board[cell] == 0;
            }
            shares[first] += hasBlank ? 0 : oneMove;
        }
        shares[board.blank()] = 0;
    }

    void blank(const Board& board, std::vector<Cost>& shares) const
    {
        shares[board.blank()] =
            oneMove * (std::abs(m_size.rowOf(board.blank()) - m_size.rowOf(m_homes[0])) +
                       std::abs(m_size.columnOf(board.blank()) - m_size.columnOf(m_homes[0])));
    }

    void blankRow(const Board& board, std::vector<Cost>& shares) const
    {
        shares[board.blank()] = oneMove * m_size.rowOf(board.blank());
    }

    void blankColumn(const Board& board, std::vector<Cost>& shares) const
    {
        shares[board.blank()] = oneMove * m_size.columnOf(board.blank());
    }

private:
    Count m_count;
    GridSize m_size;
    std::vector<int> m_homes;
    /// Each tile's goal column and goal row. The blank has neither.
    std::vector<std::array<int, 2>> m_homePoints;
    DistanceHeuristic m_manhattan;
    LinearConflictHeuristic m_conflicts;
};

const std::map<std::string_view, std::pair<Measure::Count, Message>>& measures()
{
    static const std::map<std::string_view, std::pair<Measure::Count, Message>> all{
        {"conflicts",
         {&Measure::conflicts, message("Tiles", "tiles that must leave their goal row or column")}},
        {"reversals",
         {&Measure::reversals, message("Tiles", "pairs in their goal row or column, in the wrong order")}},
        {"gaschnig", {&Measure::gaschnig, message("Tiles", "moves, if any tile could jump into the blank")}},
        {"blank", {&Measure::blank, message("Tiles", "the blank's own Manhattan distance")}},
        {"blank_row", {&Measure::blankRow, message("Tiles", "from 0, at the top")}},
        {"blank_column", {&Measure::blankColumn, message("Tiles", "from 0, at the left")}}};
    return all;
}

} // namespace

const Vocabulary& heuristicVocabulary()
{
    static const Vocabulary vocabulary = [] {
        Vocabulary made{{{"dx", message("Tiles", "columns from a tile to its goal cell"), true},
                         {"dy", message("Tiles", "rows from a tile to its goal cell"), true},
                         {"tile", message("Tiles", "a tile's number"), true},
                         {"row", message("Tiles", "from 0, at the top"), true},
                         {"column", message("Tiles", "from 0, at the left"), true},
                         {"goal_row", message("Tiles", "the row of a tile's goal cell"), true},
                         {"goal_column", message("Tiles", "the column of a tile's goal cell"), true}},
                        {"sum(dx + dy)", "sum(max(dx, dy))", "most(dx + dy)", "max(gaschnig, manhattan)",
                         "manhattan + 2*conflicts", "manhattan + 2*reversals", "manhattan + blank",
                         "if(blank_row == 1, 0, manhattan)"}};
        for (const HeuristicEntry& entry : builtInHeuristics())
            made.words.push_back({entry.name, entry.title});
        for (const auto& [name, measure] : measures())
            made.words.push_back({name, measure.second});
        return made;
    }();
    return vocabulary;
}

HeuristicPtr makeMeasure(std::string_view word, MoveCosts costs, const Board& goal, const Limits& limits,
                         ProgressMonitor& monitor)
{
    return measures().contains(word) ? std::make_shared<Measure>(goal, measures().at(word).first)
                                     : findHeuristic(word, costs).make(goal, limits, monitor);
}

bool isAdmissibleMeasure(std::string_view word, const Board& goal, ProgressMonitor& monitor)
{
    return word == "gaschnig" ||
           (!measures().contains(word) && findHeuristic(word).isAdmissible(goal, monitor));
}

} // namespace puzzlescope::tiles
