//@ if recursive
// The Tower of Hanoi, by recursion.
public class Main {
    static void move(int disk, char from, char to) {
        System.out.println("Move disk " + disk + " from " + from + " to " + to);
    }

    //@ show
    static void hanoi(int n, char from,
            char to, char spare) {
        if (n == 0) return; //@ enter
        hanoi(n - 1, from, spare, to); //@ clear-away
        move(n, from, to); //@ move-largest
        hanoi(n - 1, spare, to, from); //@ bring-back
    } //@ return
    //@ hide

    public static void main(String[] args) {
        hanoi(${disks}, '${from}', '${to}', '${spare}');
    }
}
//@ else
// The Tower of Hanoi, by counting in binary.
import java.util.Arrays;

public class Main {
    static final int DISKS = ${disks};
    static final String NAMES = "${pegs}";
    // How many pegs to the right the smallest disk goes.
    static final int STRIDE = ${stride};

    // Where each disk is.
    static final int[] peg = new int[DISKS + 1];

    static int lowestBit(long number) {
        return Long.numberOfTrailingZeros(number) + 1;
    }

    static int third(int a, int b) {
        return 3 - a - b;
    }

    static void move(int disk, int to) {
        System.out.println("Move disk " + disk + " from " + NAMES.charAt(peg[disk]) + " to " + NAMES.charAt(to));
        peg[disk] = to;
    }

    //@ show
    static void hanoi(int n) {
        long end = 2L << (n - 1);
        long counter = 0;
        while (++counter != end) { //@ increment
            int disk = lowestBit(counter); //@ pick-disk
            int at = peg[disk];
            if (disk == 1) //@ test-smallest
                move(1, (at + STRIDE) % 3); //@ move-smallest
            else
                move(disk, third(at, peg[1])); //@ move-other
        }
    }
    //@ hide

    public static void main(String[] args) {
        Arrays.fill(peg, ${start});
        hanoi(DISKS);
    }
}
//@ end
