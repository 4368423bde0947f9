#pragma once

#include "core/tiles/heuristics/measures.h"

namespace puzzlescope::tiles {

/// A user's own heuristic. It throws UserError, naming the board, where it has no value from 0 to
/// `maxMoves`.
class FormulaHeuristic final : public Heuristic {
public:
    static constexpr double maxMoves = 65'000;

    FormulaHeuristic(Formula formula, MoveCosts costs, const Board& goal, const Limits& limits,
                     ProgressMonitor& monitor);

    std::vector<Cost> shares(const Board& board) const override;
    Cost estimate(const Board& board) const override;
    Cost afterSlide(const Board& board, int to, Cost before) const override;

    /// Whether its form shows that it is never above a heuristic that is admissible.
    bool isAdmissibleByForm() const { return m_isAdmissibleByForm; }

private:
    /// A value for each name, of which each takes several characters to write.
    using Values = std::array<double, Formula::maxCharacters / 4>;

    double ofTile(const Formula& formula, Tile tile, int cell, const Board& board) const;
    double termAt(std::size_t name, int cell, const Board& board) const;
    double valueOf(std::size_t name, const Board& board) const;
    std::vector<double> tabulate(const Formula& formula, const Board& goal) const;
    bool isWithinManhattan(const std::vector<double>& table, MoveCosts costs, const Board& goal) const;

    Formula m_formula;
    GridSize m_size;
    std::vector<int> m_homes;
    /// The heuristic for each word of the vocabulary, or null for a word that is not used.
    std::vector<HeuristicPtr> m_measures;
    /// For each sum() and most(), its term by tile and then cell. Empty if it has to be worked out on each
    /// board.
    std::vector<std::vector<double>> m_tables;
    /// The terms by tile and cell, if the formula is one sum that fixed point holds exactly. A slide then
    /// changes just one of them.
    std::vector<Cost> m_terms;
    bool m_isAdmissibleByForm = false;
};

} // namespace puzzlescope::tiles
