//@ if dfs
// A knight's tour, by backtracking.
//@ else
// A knight's tour, by Warnsdorff's rule.
//@ end
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// Squares count from 0 at the lower left, along each row.
const int COLUMNS = ${columns}, ROWS = ${rows};
const int START = ${start};
// The jumps, in the order tried.
const int RIGHT[] = {${right}};
const int UP[] = {${up}};

std::vector<int> path;
std::vector<bool> visited(COLUMNS * ROWS);

std::vector<int> freeJumps(int square) {
    std::vector<int> all;
    for (int i = 0; i < 8; ++i) {
        int column = square % COLUMNS + RIGHT[i], row = square / COLUMNS + UP[i];
        if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS && !visited[row * COLUMNS + column])
            all.push_back(row * COLUMNS + column);
    }
    return all;
}

bool isTour() {
    //@ if closed
    int right = path.back() % COLUMNS - START % COLUMNS, up = path.back() / COLUMNS - START / COLUMNS;
    return path.size() == visited.size() && right * right + up * up == 5;
    //@ else
    return path.size() == visited.size();
    //@ end
}

void visit(int square) {
    path.push_back(square);
    visited[square] = true;
}

//@ if dfs warnsdorff-dfs
void goBack() {
    visited[path.back()] = false;
    path.pop_back();
}

//@ end
//@ if far-from-centre
int fromCentre(int square) {
    int x = 2 * (square % COLUMNS) - COLUMNS + 1, y = 2 * (square / COLUMNS) - ROWS + 1;
    return x * x + y * y;
}

//@ end
//@ if warnsdorff warnsdorff-dfs
//@ show
auto rank(int square) {
    //@ if far-from-centre
    return std::pair(
        freeJumps(square).size(),
        -fromCentre(square));
    //@ else
    return freeJumps(square).size();
    //@ end
}

//@ hide
void sortByRank(std::vector<int>& squares) {
    std::stable_sort(squares.begin(), squares.end(), [](int a, int b) { return rank(a) < rank(b); });
}

//@ end
//@ if recursive
//@ show
bool extend(int top) {
    if (isTour()) return true; //@ test-tour
    for (int next : freeJumps(top)) { //@ find-jump
        visit(next); //@ push
        if (extend(next)) return true;
        goBack(); //@ pop
    }
    return false; //@ fail
}

bool tour() {
    visit(START); //@ push-start
    return extend(START);
}
//@ else
//@ if warnsdorff
//@ show
bool tour() {
    visit(START); //@ push-start
    while (!isTour()) { //@ test-tour
        int top = path.back();
        auto options = freeJumps(top);
        if (options.empty())
            return false; //@ pop fail
        sortByRank(options);
        int next = options.front(); //@ find-jump
        visit(next); //@ push
    }
    return true;
}
//@ else
// The untried jumps from each square of the path.
std::vector<std::vector<int>> stack;

void push(int square) {
    visit(square);
    stack.push_back(freeJumps(square));
    //@ if warnsdorff-dfs
    sortByRank(stack.back());
    //@ end
}

void pop() {
    stack.pop_back();
    goBack();
}

//@ show
bool tour() {
    push(START); //@ push-start
    while (!stack.empty()) {
        if (isTour()) return true; //@ test-tour
        auto& untried = stack.back();
        if (!untried.empty()) { //@ find-jump
            int next = untried.front();
            untried.erase(untried.begin());
            push(next); //@ push
        } else {
            pop(); //@ pop
        }
    }
    return false; //@ fail
}
//@ end
//@ end
//@ hide

std::string name(int square) {
    //@ if algebraic
    std::string letters;
    for (int column = square % COLUMNS; column >= 0; column = column / 26 - 1)
        letters = char('a' + column % 26) + letters;
    return letters + std::to_string(square / COLUMNS + 1);
    //@ else
    return std::to_string(square + 1);
    //@ end
}

int main() {
    //@ if warnsdorff
    bool found = tour();
    //@ else
    if (!tour()) {
        std::cout << "There is no tour.\n";
        return 0;
    }
    //@ end
    for (int square : path)
        std::cout << name(square) << (square == path.back() ? '\n' : ' ');
    //@ if warnsdorff
    if (!found)
        std::cout << "The knight is stuck.\n";
    //@ end
}
