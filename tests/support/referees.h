#pragma once

#include <map>
#include <string>
#include <vector>

// The rules of each puzzle, written again without any of the program's code, to check its answers by.
namespace puzzlescope::test {

/// Each peg's disks from the bottom up.
using Piles = std::vector<std::vector<int>>;
Piles towerOn(int peg, int disks, int pegs = 3);
/// `rules` is "classic", "adjacent" or "cyclic". Moves are spelled "A>C".
bool solvesHanoi(Piles start, const Piles& goal, const std::vector<std::string>& moves,
                 const std::string& rules = "classic");
/// The fewest moves to every position, by breadth-first search.
std::map<Piles, int> hanoiDistances(const Piles& start, const std::string& rules = "classic");

/// Squares count from 1. `jumps` leaves out the start.
bool isKnightsTour(int columns, int rows, int start, const std::vector<int>& jumps, bool closed);
/// By exhaustive search.
bool hasKnightsTour(int columns, int rows, int start, bool closed);

/// Row by row, with 0 for the blank.
using Cells = std::vector<int>;
Cells cellsOf(const std::string& text);
std::string textOf(const Cells& cells, int columns);
bool solvesTiles(Cells start, const Cells& goal, int columns, const std::vector<int>& slides);
/// The fewest moves from every board that can reach the goal, by breadth-first search.
std::map<Cells, int> tileDistances(const Cells& goal, int columns);

} // namespace puzzlescope::test
