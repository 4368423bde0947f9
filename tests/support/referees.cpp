#include "tests/support/referees.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <sstream>

namespace puzzlescope::test {
namespace {

bool moveDisk(Piles& piles, int from, int to, const std::string& rules)
{
    const auto pegs = static_cast<int>(piles.size());
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= pegs || piles[from].empty())
        return false;
    if ((rules == "adjacent" && std::abs(from - to) != 1) || (rules == "cyclic" && to != (from + 1) % pegs))
        return false;
    if (!piles[to].empty() && piles[to].back() < piles[from].back())
        return false;
    piles[to].push_back(piles[from].back());
    piles[from].pop_back();
    return true;
}

bool knightAttacks(int columns, int a, int b)
{
    const int across = a % columns - b % columns;
    const int up = a / columns - b / columns;
    return across * across + up * up == 5;
}

bool touches(int columns, int a, int b)
{
    return std::abs(a % columns - b % columns) + std::abs(a / columns - b / columns) == 1;
}

int indexOf(const Cells& cells, int tile)
{
    return static_cast<int>(std::ranges::find(cells, tile) - cells.begin());
}

template <class State, class Expand>
std::map<State, int> distancesFrom(const State& origin, Expand expand)
{
    std::map<State, int> distances{{origin, 0}};
    for (std::deque<State> queue{origin}; !queue.empty(); queue.pop_front()) {
        const int next = distances[queue.front()] + 1;
        expand(queue.front(), [&](const State& state) {
            if (distances.emplace(state, next).second)
                queue.push_back(state);
        });
    }
    return distances;
}

} // namespace

Piles towerOn(int peg, int disks, int pegs)
{
    Piles piles(pegs);
    for (int disk = disks; disk >= 1; --disk)
        piles[peg].push_back(disk);
    return piles;
}

bool solvesHanoi(Piles start, const Piles& goal, const std::vector<std::string>& moves,
                 const std::string& rules)
{
    return std::ranges::all_of(moves,
                               [&](const std::string& move) {
                                   return moveDisk(start, move[0] - 'A', move[2] - 'A', rules);
                               }) &&
           start == goal;
}

std::map<Piles, int> hanoiDistances(const Piles& start, const std::string& rules)
{
    const auto pegs = static_cast<int>(start.size());
    return distancesFrom(start, [&](const Piles& piles, const auto& reach) {
        for (int pair = 0; pair < pegs * pegs; ++pair) {
            if (Piles next = piles; moveDisk(next, pair / pegs, pair % pegs, rules))
                reach(next);
        }
    });
}

bool isKnightsTour(int columns, int rows, int start, const std::vector<int>& jumps, bool closed)
{
    std::vector<bool> seen(static_cast<std::size_t>(columns) * rows);
    int at = start - 1;
    seen[at] = true;
    for (const int square : jumps) {
        if (square < 1 || square > columns * rows || seen[square - 1] ||
            !knightAttacks(columns, at, square - 1))
            return false;
        at = square - 1;
        seen[at] = true;
    }
    return jumps.size() + 1 == seen.size() && (!closed || knightAttacks(columns, at, start - 1));
}

bool hasKnightsTour(int columns, int rows, int start, bool closed)
{
    const int squares = columns * rows;
    std::vector<std::vector<int>> targets(squares);
    for (int pair = 0; pair < squares * squares; ++pair) {
        if (knightAttacks(columns, pair / squares, pair % squares))
            targets[pair / squares].push_back(pair % squares);
    }
    std::vector<bool> seen(squares);
    const std::function<bool(int, int)> extend = [&](int at, int visited) {
        if (visited == squares)
            return !closed || knightAttacks(columns, at, start - 1);
        seen[at] = true;
        const bool found = std::ranges::any_of(
            targets[at], [&](int next) { return !seen[next] && extend(next, visited + 1); });
        seen[at] = false;
        return found;
    };
    return extend(start - 1, 1);
}

Cells cellsOf(const std::string& text)
{
    std::string spaced = text;
    std::ranges::replace(spaced, '/', ' ');
    std::istringstream stream(spaced);
    Cells cells;
    for (int tile = 0; stream >> tile;)
        cells.push_back(tile);
    return cells;
}

std::string textOf(const Cells& cells, int columns)
{
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i)
        text.append(i == 0 ? "" : i % columns == 0 ? "/" : " ").append(std::to_string(cells[i]));
    return text;
}

bool solvesTiles(Cells start, const Cells& goal, int columns, const std::vector<int>& slides)
{
    std::vector<int> cellOf(start.size());
    for (std::size_t cell = 0; cell < start.size(); ++cell)
        cellOf[start[cell]] = static_cast<int>(cell);
    for (const int tile : slides) {
        if (tile < 1 || tile >= std::ssize(start) || !touches(columns, cellOf[0], cellOf[tile]))
            return false;
        std::swap(start[cellOf[0]], start[cellOf[tile]]);
        std::swap(cellOf[0], cellOf[tile]);
    }
    return start == goal;
}

std::map<Cells, int> tileDistances(const Cells& goal, int columns)
{
    return distancesFrom(goal, [columns](const Cells& cells, const auto& reach) {
        const int blank = indexOf(cells, 0);
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            if (!touches(columns, blank, cell))
                continue;
            Cells next = cells;
            std::swap(next[blank], next[cell]);
            reach(next);
        }
    });
}

} // namespace puzzlescope::test
