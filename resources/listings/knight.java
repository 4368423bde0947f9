//@ if dfs
// A knight's tour, by backtracking.
//@ else
// A knight's tour, by Warnsdorff's rule.
//@ end
import java.util.*;

public class Main {
    // Squares count from 0 at the lower left, along each row.
    static final int COLUMNS = ${columns}, ROWS = ${rows};
    static final int START = ${start};
    // The jumps, in the order tried.
    static final int[] RIGHT = {${right}};
    static final int[] UP = {${up}};

    static final Deque<Integer> path = new ArrayDeque<>();
    static final boolean[] visited = new boolean[COLUMNS * ROWS];

    static List<Integer> jumps(int square) {
        List<Integer> all = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            int column = square % COLUMNS + RIGHT[i], row = square / COLUMNS + UP[i];
            if (column >= 0 && column < COLUMNS && row >= 0 && row < ROWS)
                all.add(row * COLUMNS + column);
        }
        return all;
    }

    static List<Integer> freeJumps(int square) {
        List<Integer> free = jumps(square);
        free.removeIf(to -> visited[to]);
        return free;
    }

    static boolean isTour() {
        //@ if closed
        return path.size() == COLUMNS * ROWS && jumps(path.getLast()).contains(START);
        //@ else
        return path.size() == COLUMNS * ROWS;
        //@ end
    }

    static void visit(int square) {
        path.addLast(square);
        visited[square] = true;
    }

    //@ if dfs warnsdorff-dfs
    static void goBack() {
        visited[path.removeLast()] = false;
    }

    //@ end
    //@ if far-from-centre
    // Below 1, so that it only breaks ties.
    static double fromCentre(int square) {
        int x = 2 * (square % COLUMNS) - COLUMNS + 1, y = 2 * (square / COLUMNS) - ROWS + 1;
        return (x * x + y * y) / (double) (COLUMNS * COLUMNS + ROWS * ROWS);
    }

    //@ end
    //@ if warnsdorff warnsdorff-dfs
    static final Comparator<Integer> BY_RANK = Comparator.comparing(Main::rank);

    //@ show
    //@ if far-from-centre
    static double rank(int square) {
        return freeJumps(square).size()
            - fromCentre(square);
    //@ else
    static int rank(int square) {
        return freeJumps(square).size();
    //@ end
    }

    //@ hide
    //@ end
    //@ if recursive
    //@ show
    static boolean extend(int top) {
        if (isTour()) return true; //@ test-tour
        for (int next : freeJumps(top)) { //@ find-jump
            visit(next); //@ push
            if (extend(next)) return true;
            goBack(); //@ pop
        }
        return false; //@ fail
    }

    static boolean tour() {
        visit(START); //@ push-start
        return extend(START);
    }
    //@ else
    //@ if warnsdorff
    //@ show
    static boolean tour() {
        visit(START); //@ push-start
        while (!isTour()) { //@ test-tour
            int top = path.getLast();
            var options = freeJumps(top);
            if (options.isEmpty())
                return false; //@ pop fail
            options.sort(BY_RANK);
            int next = options.get(0); //@ find-jump
            visit(next); //@ push
        }
        return true;
    }
    //@ else
    // The untried jumps from each square of the path.
    static final Deque<List<Integer>> stack = new ArrayDeque<>();

    static void push(int square) {
        visit(square);
        stack.push(freeJumps(square));
        //@ if warnsdorff-dfs
        stack.peek().sort(BY_RANK);
        //@ end
    }

    static void pop() {
        stack.pop();
        goBack();
    }

    //@ show
    static boolean tour() {
        push(START); //@ push-start
        while (!stack.isEmpty()) {
            if (isTour()) return true; //@ test-tour
            var untried = stack.peek();
            if (!untried.isEmpty()) { //@ find-jump
                int next = untried.remove(0);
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

    static String name(int square) {
        //@ if algebraic
        String letters = "";
        for (int column = square % COLUMNS; column >= 0; column = column / 26 - 1)
            letters = (char) ('a' + column % 26) + letters;
        return letters + (square / COLUMNS + 1);
        //@ else
        return String.valueOf(square + 1);
        //@ end
    }

    public static void main(String[] args) {
        boolean found = tour();
        StringJoiner line = new StringJoiner(" ");
        for (int square : path)
            line.add(name(square));
        //@ if warnsdorff
        System.out.println(line);
        if (!found)
            System.out.println("The knight is stuck.");
        //@ else
        System.out.println(found ? line : "There is no tour.");
        //@ end
    }
}
