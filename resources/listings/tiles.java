// Sliding tiles, by ${method}. Prints each tile to slide.
import java.util.*;

public class Main {
    // 0 is the blank.
    static final int COLUMNS = ${columns}, ROWS = ${rows};
    static final Board START = new Board(List.of(${start}));
    static final Board GOAL = new Board(List.of(${goal}));
    // The blank's moves, in the order tried.
    static final int[] DOWN = {${down}};
    static final int[] RIGHT = {${right}};

    record Board(List<Integer> tiles) {}

    static List<Board> children(Board board) {
        int blank = board.tiles.indexOf(0);
        List<Board> found = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int row = blank / COLUMNS + DOWN[i], column = blank % COLUMNS + RIGHT[i];
            if (row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
                List<Integer> tiles = new ArrayList<>(board.tiles);
                Collections.swap(tiles, blank, row * COLUMNS + column);
                found.add(new Board(tiles));
            }
        }
        return found;
    }

    static void printMove(Board before, Board after) {
        System.out.println(after.tiles.get(before.tiles.indexOf(0)));
    }

    //@ if costs
    // The number on the tile that slides.
    static int cost(Board before, Board after) {
        return after.tiles.get(before.tiles.indexOf(0));
    }

    //@ end
    //@ if euclidean
    // Rounds, so that sums that are equal on paper are equal here.
    static double tidy(double cost) {
        return Math.round(cost * 1e6) / 1e6;
    }

    //@ end
    //@ if informed local
    static double estimate(Board board) {
        double total = 0;
        for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
            int tile = board.tiles.get(cell), home = GOAL.tiles.indexOf(tile);
            if (tile != 0 && cell != home)
                //@ if misplaced
                //@ if costs
                total += tile;
                //@ else
                total++;
                //@ end
                //@ end
                //@ if manhattan
                //@ if costs
                total += tile * (Math.abs(cell / COLUMNS - home / COLUMNS) + Math.abs(cell % COLUMNS - home % COLUMNS));
                //@ else
                total += Math.abs(cell / COLUMNS - home / COLUMNS) + Math.abs(cell % COLUMNS - home % COLUMNS);
                //@ end
                //@ end
                //@ if euclidean
                total += Math.hypot(cell / COLUMNS - home / COLUMNS, cell % COLUMNS - home % COLUMNS);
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
}
