// Sliding tiles, by ${method}. Prints each tile to slide.
//@ include imports

// 0 is the blank.
using Board = std::vector<int>;
const int COLUMNS = ${columns}, ROWS = ${rows};
const Board START = {${start}};
const Board GOAL = {${goal}};
// The blank's moves, in the order tried.
const int DOWN[] = {${down}};
const int RIGHT[] = {${right}};

int cellOf(const Board& board, int tile) {
    return std::find(board.begin(), board.end(), tile) - board.begin();
}

std::vector<Board> children(const Board& board) {
    int blank = cellOf(board, 0);
    std::vector<Board> found;
    for (int i = 0; i < 4; ++i) {
        int row = blank / COLUMNS + DOWN[i], column = blank % COLUMNS + RIGHT[i];
        if (row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
            found.push_back(board);
            std::swap(found.back()[blank], found.back()[row * COLUMNS + column]);
        }
    }
    return found;
}

void printMove(const Board& before, const Board& after) {
    std::cout << after[cellOf(before, 0)] << '\n';
}

//@ if costs
// The number on the tile that slides.
int cost(const Board& before, const Board& after) {
    return after[cellOf(before, 0)];
}

//@ end
//@ if euclidean
// Rounds, so that sums that are equal on paper are equal here.
double tidy(double cost) {
    return std::round(cost * 1e6) / 1e6;
}

//@ end
//@ if informed local
double estimate(const Board& board) {
    double total = 0;
    for (int cell = 0; cell < COLUMNS * ROWS; ++cell) {
        int home = cellOf(GOAL, board[cell]);
        if (board[cell] != 0 && cell != home)
            //@ if misplaced
            //@ if costs
            total += board[cell];
            //@ else
            ++total;
            //@ end
            //@ end
            //@ if manhattan
            //@ if costs
            total += board[cell] * (std::abs(cell / COLUMNS - home / COLUMNS) + std::abs(cell % COLUMNS - home % COLUMNS));
            //@ else
            total += std::abs(cell / COLUMNS - home / COLUMNS) + std::abs(cell % COLUMNS - home % COLUMNS);
            //@ end
            //@ end
            //@ if euclidean
            total += std::hypot(cell / COLUMNS - home / COLUMNS, cell % COLUMNS - home % COLUMNS);
            //@ end
    }
    //@ if euclidean
    return tidy(total);
    //@ else
    return total;
    //@ end
}

//@ end
//@ if local
//@ include local
//@ else
//@ include search
//@ end
