"""Sliding tiles, by ${method}. Prints each tile to slide."""
#@ include imports

# 0 is the blank.
COLUMNS, ROWS = ${columns}, ${rows}
START = (${start})
GOAL = (${goal})
# The blank's moves, in the order tried.
DOWN = [${down}]
RIGHT = [${right}]


def children(board):
    blank = board.index(0)
    found = []
    for down, right in zip(DOWN, RIGHT):
        row, column = blank // COLUMNS + down, blank % COLUMNS + right
        if 0 <= row < ROWS and 0 <= column < COLUMNS:
            cell = row * COLUMNS + column
            child = list(board)
            child[blank], child[cell] = child[cell], 0
            found.append(tuple(child))
    return found


def print_move(before, after):
    print(after[before.index(0)])


#@ if costs
def cost(before, after):
    """The number on the tile that slides."""
    return after[before.index(0)]


#@ end
#@ if misplaced
def estimate(board):
    #@ if costs
    return sum(tile for tile, wanted in zip(board, GOAL) if tile != wanted)
    #@ else
    return sum(tile not in (0, wanted) for tile, wanted in zip(board, GOAL))
    #@ end


#@ end
#@ if manhattan euclidean
def estimate(board):
    total = 0
    for cell, tile in enumerate(board):
        if tile != 0:
            home = GOAL.index(tile)
            down, right = cell // COLUMNS - home // COLUMNS, cell % COLUMNS - home % COLUMNS
            #@ if euclidean
            total += math.hypot(down, right)
    return tidy(total)
            #@ else
            #@ if costs
            total += tile * (abs(down) + abs(right))
            #@ else
            total += abs(down) + abs(right)
            #@ end
    return total
            #@ end


#@ end
#@ if euclidean
def tidy(cost):
    """Rounds, so that sums that are equal on paper are equal here."""
    return round(cost, 6)


#@ end
#@ if local
#@ include local
#@ else
#@ include search
#@ end
