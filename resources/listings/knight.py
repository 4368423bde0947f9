#@ if dfs
"""A knight's tour, by backtracking."""
#@ else
"""A knight's tour, by Warnsdorff's rule."""
#@ end
#@ if recursive

import sys
#@ end

# Squares count from 0 at the lower left, along each row.
COLUMNS, ROWS = ${columns}, ${rows}
START = ${start}
# The jumps, in the order tried.
RIGHT = [${right}]
UP = [${up}]

path = []
visited = set()


def jumps(square):
    row, column = divmod(square, COLUMNS)
    return [(row + up) * COLUMNS + column + right
            for right, up in zip(RIGHT, UP)
            if 0 <= column + right < COLUMNS and 0 <= row + up < ROWS]


def free_jumps(square):
    return [to for to in jumps(square) if to not in visited]


def is_tour():
    #@ if closed
    return len(path) == COLUMNS * ROWS and START in jumps(path[-1])
    #@ else
    return len(path) == COLUMNS * ROWS
    #@ end


def visit(square):
    path.append(square)
    visited.add(square)


#@ if dfs warnsdorff-dfs
def go_back():
    visited.remove(path.pop())


#@ end
#@ if far-from-centre
def from_centre(square):
    row, column = divmod(square, COLUMNS)
    return (2 * column - COLUMNS + 1)**2 + (2 * row - ROWS + 1)**2


#@ end
#@ if warnsdorff warnsdorff-dfs
#@ show
def rank(square):
    #@ if far-from-centre
    exits = len(free_jumps(square))
    return exits, -from_centre(square)
    #@ else
    return len(free_jumps(square))
    #@ end


#@ hide
#@ end
#@ if recursive
#@ show
def extend(top):
    if is_tour():  #@ test-tour
        return True
    for next in free_jumps(top):  #@ find-jump
        visit(next)  #@ push
        if extend(next):
            return True
        go_back()  #@ pop
    return False  #@ fail


def tour():
    visit(START)  #@ push-start
    return extend(START)
#@ else
#@ if warnsdorff
#@ show
def tour():
    visit(START)  #@ push-start
    while not is_tour():  #@ test-tour
        top = path[-1]
        options = free_jumps(top)
        if not options:
            return False  #@ pop fail
        next = min(options, key=rank)  #@ find-jump
        visit(next)  #@ push
    return True
#@ else
stack = []  # The untried jumps from each square of the path.


def push(square):
    visit(square)
    #@ if dfs
    stack.append(free_jumps(square))
    #@ else
    stack.append(sorted(free_jumps(square), key=rank))
    #@ end


def pop():
    stack.pop()
    go_back()


#@ show
def tour():
    push(START)  #@ push-start
    while stack:
        if is_tour():  #@ test-tour
            return True
        untried = stack[-1]
        if untried:  #@ find-jump
            next = untried.pop(0)
            push(next)  #@ push
        else:
            pop()  #@ pop
    return False  #@ fail
#@ end
#@ end
#@ hide


def name(square):
    #@ if algebraic
    row, column = divmod(square, COLUMNS)
    letters = ""
    while column >= 0:
        letters = chr(ord("a") + column % 26) + letters
        column = column // 26 - 1
    return f"{letters}{row + 1}"
    #@ else
    return str(square + 1)
    #@ end


#@ if recursive
sys.setrecursionlimit(COLUMNS * ROWS + 100)
#@ end
found = tour()
#@ if warnsdorff
print(" ".join(map(name, path)))
if not found:
    print("The knight is stuck.")
#@ else
print(" ".join(map(name, path)) if found else "There is no tour.")
#@ end
