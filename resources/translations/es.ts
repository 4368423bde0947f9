<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Check</name>
    <message>
        <source>This is a log of another puzzle: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up was worked out from the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be compared with the algorithm. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log is from a newer version of Puzzlescope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log lists the steps of a search, not the moves of an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log leaves out its first moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This log has no list of moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is illegal. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No moves are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lone %1 is a count, not a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Passed over %1 other line(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first log in the file was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No moves of this puzzle were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It reaches the goal in %1 move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stops short after %1 move(s). %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The fewest possible is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is the first that is wasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It departs from the algorithm at move %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Chessboard</name>
    <message>
        <source>The knight is on %1. Squares visited: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a square, or drag the knight to it. Or point with the arrow keys and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>No position of this puzzle is at that depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This puzzle has only %1 such position(s), not %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The search found only %1 of %2 within its budget. More may exist; try another depth or seed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>%1 move(s), about %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s), about %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That is too much for the clipboard, and for most editors. You can give a range above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The run has to finish first: %1 step(s) so far. It may never end, but some of its steps can be listed at once: choose the steps above, and say how many.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file is larger than the limit of %1 MB for boards and scenes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file can&apos;t be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GB for a log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set-up is missing: &quot;puzzle&quot; has no &quot;kind&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; must be text, a number, true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t write %1: it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t write %1: it would take about %2, and the disk has %3 free. Write a shorter range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t read %1: it is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t read %1: it is larger than the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t remove %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Frontier</name>
    <message>
        <source>The first %2 of %1, in queue order</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 node(s), in queue order</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hanoi</name>
    <message>
        <source>solve(n), the shorter way:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gather(n − 1) out of the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move disk n once, or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twice, with a tower between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scatter(n − 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if n is there: gather(n − 1, to)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else: gather(n − 1, via)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move disk n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if n stays: scatter(n − 1, from)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else: tower(n − 1, from, via)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move disk n to its goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tower(n, from, to): as ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk %1, %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches the positions: a shortest answer for any rules, if they fit in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for counter = 1 to 2ⁿ − 1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disk = the bit that turned on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if disk = 1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>move it %1 peg(s) to the right</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>else:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make its only legal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit %1 turns on: disk %1 goes on round, %2 → %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit %1 turns on: disk %1 makes its only legal move, %2 → %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter goes up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit %1 from the right has turned on, which names disk %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the smallest disk, which always circles the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not the smallest disk, so it has just one legal place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts in binary: the bit that turns on names the disk to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The binary counter moves only a whole tower, on three pegs, by the classic rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no disk to move, and returns at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has done its work, and returns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%2 begins: it will make %1 move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in call %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves disk %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if n = 0: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move disk n: from → to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too many disks for an exercise on paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk may move to any peg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk may move only to a neighbouring peg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk may move only to the next peg round the cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the goal in as few moves as you can, one top disk at a time and never a larger on a smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&gt;C moves the top disk from the first peg to the third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if n = 1: move it, and return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k = the best number to park</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame–Stewart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parks some disks on a spare peg, moves the rest with one peg fewer, and fetches them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame–Stewart moves only a whole tower, by the classic rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move disk %1 from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That leaves %1 disk(s) on the wrong peg.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Pegs are numbered from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs are named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line begins with its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks are numbered from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such peg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 is not the top disk of peg %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move needs two pegs, and this names one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either spare peg would do; the algorithm takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 has just moved, to make way for another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The task in hand is to bring %1 disk(s) to %2, and that is not its next move.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Which move does the algorithm make next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Move %1 disk(s) from %2 to %3, never a larger on a smaller.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reach the goal position, never with a larger disk on a smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes %2 → %3: disks 1–%4 wait on %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes %2 → %3: the smallest is always free to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes %2 → %3: disk 1 waits on %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 goes %2 → %3: the smaller disks wait on the other pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move disk %1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no peg &quot;%1&quot;. The pegs are A to %2, or 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position has 3 to 8 pegs between slashes, and 1 to 64 disks, such as &quot;3/2 1/&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>With %1 disk(s), numbered from 1, there is no disk &quot;%2&quot;.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Disk %1 is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 may not lie on disk %2: list each peg from the bottom up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 for this set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower of Hanoi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks the best algorithm for the set-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion needs three pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By adjacent or cyclic rules, recursion moves only a whole tower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjacent and cyclic rules take a tower of up to %1 disks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears the smaller disks away, moves the largest, and brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if from → to is allowed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move disk n: from → via</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move disk n: via → to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are only %1 pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disk must move to another peg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That peg has no disk to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk %1 may not lie on disk %2, which is smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a position or a peg for it, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many disks, 1 to 64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pegs, 3 to 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peg where the tower starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peg where the tower must end; the last peg unless given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any start position, such as &quot;3/2 1/&quot;: pegs between slashes, disks from the bottom up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any goal position, written the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between which pegs a disk may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic: any peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adjacent pegs only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyclic: A→B→C→A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peg names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How pegs are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters: A, B, C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers: 1, 2, 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This position has %1 disk(s) on %2 pegs, but the rest of the set-up has %3 on %4.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The tower starts on peg %1, so it must end on another.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Knight</name>
    <message>
        <source>The search tried every path from square %1, and none is a tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knight visited all %2 squares, but ended on %3, which is no jump from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 of %2 squares the knight has no jump left from %3, and Warnsdorff&apos;s rule never goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tour does exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries the jumps in a fixed order, and goes back from each dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnsdorff&apos;s rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps to the square with the fewest onward jumps, and never goes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnsdorff, backtracking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries the jumps in Warnsdorff&apos;s order, and goes back from each dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut the board into small blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tour the block that holds the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each other block, outwards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut a corner jump beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>splice the block&apos;s path in there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path makes a detour through the %1 block at square %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A corner beside the %1 block at square %2 gives up one of its jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %3 is next on a small tour of the %1 block that holds the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First tour the %1 block that holds the start, then splice in the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splice in %3x%4 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide and splice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the paths of small blocks into one tour, in linear time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exercise on paper has at most %1 squares a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the tour: number the empty squares in the order that the knight visits them, ending a jump from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the tour: number the empty squares in the order that the knight visits them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares count from 1 at the lower left. There may be other ways to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to square %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path can no longer be completed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was not time to tell whether this path can be completed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way on from here fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That leaves %1 square(s) unvisited.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The last square is no jump from the start, so the tour is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 has been tried from here already, and led nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Square %2 has %1 onward jump(s), and no untried square has fewer.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Square %1 is the first untried in the jump order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A free, untried square comes before %1 in the jump order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Squares %2 and %3 both have %1 onward jump(s); the tie-break takes %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Square %2 has %1 onward jump(s), and another has fewer.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The search begins with its start square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push square %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes next? The untried square with the fewest onward jumps goes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes next? Jumps are tried in this order, as (right,up): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knight has been on that square already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search goes back only when no untried jump is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No untried free square is a jump from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path must begin on square %1, or with a knight&apos;s jump from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares are algebraic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares are numbered from %1 at the lower left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares are pairs of column and row, counted from %1 at the lower left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares are pairs of column and row, counted from %1 at the upper left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares are pairs of row and column, counted from %1 at the lower left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares are pairs of row and column, counted from %1 at the upper left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visit number %1 is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid has no visit number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid of visit numbers from %1, with rank 1 at the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid of visit numbers from %1, with rank 1 at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a square. Write a number such as 1, or a name such as a1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 is off the %2 board, which runs from a1 to %3, or 1 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a knight&apos;s jump, which is made of 1, 2, -1 and -2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jump order lists all eight jumps as (right,up), such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jump order leaves out %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every jump changes colour, so a closed tour needs as many light squares as dark. This board has %1 of one colour and %2 of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a board 4 wide, every jump from an outer line lands on an inner one, so a closed tour would alternate between them. It alternates colours too, so it would reach only one colour of the outer lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By Schwenk&apos;s theorem, the boards 3×4, 3×6 and 3×8 have no closed tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every jump changes colour, so a tour must start on the corners&apos; colour, which has %1 squares. This start is on the other, which has only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhaustive search shows that this board has no tour from any square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a board 4 wide, every jump from an outer line lands on an inner one, so a tour from an inner line would alternate between them. It alternates colours too, so it would reach only one colour of the outer lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhaustive search shows that no tour of this board starts on this square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a single square the knight has no jump to close a tour with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this start, some squares can never be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots mark the corners&apos; colour, which has one square more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots mark the outer lines: no jump joins two of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses mark the squares that the knight can never reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow an open tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour from the corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a 6×6 board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch backtracking try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knight&apos;s tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a tour, or the reason that there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That square is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knight jumps two squares one way and one square across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N, or COLSxROWS, up to 2000 each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first square: a name such as a1, or a number from 1 at the lower left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour must end a jump away from its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eight jumps in the order tried, each as (right,up).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(1,-2), anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(2,1), anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(1,2), clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which jump wins when several have equally few onward jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First in jump order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last in jump order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest from the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How squares are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers: 1, 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algebraic: a1, c2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit every square just once, starting on square %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jump from square %1 to %2 completes the tour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump from square %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>push the start square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while the stack is not empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it holds a tour: succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next = the untried free square with fewest onward jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next = the first untried free square a jump from top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if there is one: push next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else: pop top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else: give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deepest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares on the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every jump from the start has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jump is left from square %1: back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knight lands on square %1, and the tour is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The knight starts on square %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump from square %1 to %2: a dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Jump from square %2 to %3: with %1 onward jump(s), no untried square has fewer.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Jump from square %2 to %3, the first untried: %1 jump(s) to try from there.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every square is visited, but the last is no jump from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No tour yet: %1 square(s) to go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The next square to try from %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 jump(s) untried</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Push %2 (depth %5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pop %2 (depth %5)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest disk can go to C only when all the others wait on B. Getting them there is the same puzzle with one disk fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls went down until one had a single disk to move. The calls above it wait on the stack, each for its own disk&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first smaller puzzle is solved, in 3 moves. The outer call never needed to know how.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the outer call makes its one move. What is left is the smaller puzzle again, from B to C.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done in 7 moves: a smaller tower, one move, and the smaller tower again. Each extra disk doubles the count and adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hanoi is counting in binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recursion this time. Count in binary with one bit for each disk: at every count just one bit turns on, and it names the disk to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count is 0001, so the smallest disk moves. It does so on every odd count, always the same way round the pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0010 the second bit turns on. That disk has only one legal place to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 1000 the carry clears every lower bit: all the smaller disks are out of the way, and the largest makes its only move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counter is full at 1111, after 15 moves. They are the very moves that the recursion makes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legend of the 64 disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story goes that priests are moving a tower of 64 disks, and that the world ends when they finish. Say that they make one move a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 17 minutes, disk 11 moves for the first time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 12 days, it is the turn of disk 21. Every ten disks take about a thousand times as long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 136 years, disk 33 moves. Half of the disks have been touched, and almost none of the work is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half-way: disk 64 moves, after 292 billion years. The program did not count up to here; it read the position off the move&apos;s number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end comes after 18,446,744,073,709,551,615 moves, or 585 billion years. No faster computer makes up for exponential growth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fourth peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On three pegs this tower takes 63 moves. One more peg saves most of them, and the trick is to choose how many disks to set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First park the top 3 disks on a spare peg, using all four pegs. That peg is now out of use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger disks had only three pegs, so they took the usual 7 moves. Now fetch the parked ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done in 17 moves, by trying every size for the parked pile. With 64 disks it takes 18,433: an afternoon&apos;s work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtracking in 57 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit every square just once. The plan has no cleverness: take the first free jump, and when there is none, take the last jump back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each jump pushes a square on the stack. The dotted boxes are the jumps from here, in the order that they will be tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dead end, with 23 of the 25 squares visited. No free square is a jump away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the search pops that square. The stack remembers which jumps have been tried, and none is tried twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way on from a choice has failed, so the choice itself is undone. The path is back to 18 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tour, in 57 steps: 41 pushes and 16 pops. That was luck, as the next lesson shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3,658,842 steps, or one argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same search on the same board, starting one square to the right. It looks just as easy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,000 steps, and no tour. The search is rearranging the end of its path, and has not yet doubted the beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,000,000 steps. The heat map shows where the effort goes. Look at the colours of the squares that are left over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every jump changes colour. A tour of this board needs 13 squares of the start&apos;s colour, and there are only 12: one line settles it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search needed 3,658,842 steps to learn the same. The algorithm Automatic tries the colours first, and answers at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnsdorff&apos;s rule and its dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnsdorff&apos;s rule never goes back. It jumps to the square with the fewest onward jumps, so that awkward squares are not left for last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure after each arrow counts the onward jumps from that square. Here several tie, and the first in the jump order wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule hugs the edge and saves the middle for later. From a corner of this board it finds a tour in 25 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here it is stuck, after 17 of the 25 squares. A tour does exist: with backtracking added, the rule finds one in 3,443 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth first against depth first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two searches that differ in one thing. Breadth first takes the oldest board from its frontier, a queue; depth first takes the newest, from a stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth first hops among the boards near the start. Depth first follows one line of moves, wherever it leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth first is done in 57 steps. It tried all shorter answers first, so its 6 moves are the fewest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth first arrives too, after 114,312 steps, with an answer of 62,242 moves. Finding a way is not finding a short one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three heuristics raced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* expands the board with the lowest sum of moves made and moves estimated. None of these three estimates is ever too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The small figures are each tile&apos;s share of the estimate. Manhattan distance gives the highest, and so is nearest the truth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan distance finishes first, having expanded 101 boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight-line distance is a lower estimate, and needs 229.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting misplaced tiles needs 804. All three find 18 moves: a better estimate saves work, and changes nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill climbing: 46 moves against 18</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill climbing keeps no frontier. It takes the neighbour with the lowest Manhattan distance, and only refuses to undo its last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already every move makes things worse, so it takes the least bad. The plot marks each move that goes uphill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance is down to 7, but this is only a local minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And now it is back at 11. Nothing that it saw on the way has been remembered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stumbles on the goal after 46 moves. A*, with the very same estimate, finds an answer of 18.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill climbing&apos;s endless loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is only 5 moves from the goal. Hill climbing&apos;s first move looks like progress, and is a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember this board. The next move depends only on it and on the move before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By now the distance has grown to 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same board again, by the same move. The last 88 moves would repeat for ever: without a memory, a search can&apos;t even tell that it is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unsolvable 14-15 swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tiles 14 and 15 are the wrong way round. Prizes were once offered for putting this right. Let A* try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the pairs of tiles out of order, and add the blank&apos;s row: here 1 + 4. For the goal it is 0 + 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sideways move changes neither number. A move up or down takes a tile past three others and changes the row by one, so an odd sum stays odd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 100,000 steps the search is no nearer, and it never will be. An invariant proves in a line what a search would need trillions of boards to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan distance pretends that tiles pass through each other. A pattern database looks up the moves that a whole group of tiles really needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this board, Manhattan distance says 28 and the tables say 32. Each extra move of estimate cuts off whole subtrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the tables, IDA* has expanded 299 boards and is done: 36 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear conflict adds moves for tiles that block each other in a line. It expands 14,317 boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan distance expands 28,374 for an answer just as long. The tables are built once, and serve every board with this goal.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Limits</name>
    <message>
        <source>Step limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this many seconds of searching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory limit (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop when the search holds this many megabytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most this many threads. The answer is the same for any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The run reached its limit of %1 step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The search reached its memory limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search reached its time limit of %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer had no more memory to give.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Logs</name>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcript, as the classroom programs print</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message numerus="yes">
        <source>Solved in %1 move(s), the fewest possible.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1 move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searching: %1 step(s) so far</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paused before the search could begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Paused after %1 step(s), with no end in sight.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %1 step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Open</name>
    <message>
        <source>The log does not list a whole answer, so its set-up is run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened as a move log. %1 It names no start, so that was found by undoing the moves from the goal. To mark the log, use Check answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its set-up was worked out from the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is played on the set-up that was open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened as a move log. %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 moves of the log are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a board: %1 As a move log: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>&quot;%1&quot; is not a board size. Write one number, or columns x rows such as 4x3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side of the board must be from %1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no puzzle &quot;%1&quot;. The puzzles are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle has no option &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, such as 1.5, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be true or false, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to solve it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not apply to %2, only to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>&quot;%1&quot; is not a resolution. Write it as 1280x720, with each side from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy of Puzzlescope was built without cgif, so it can&apos;t write GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range takes two whole numbers, the smaller first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree is still being laid out. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 frame(s) show every step from %2 to %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 frame(s) sample the steps from %2 to %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 board(s) show every move from %2 to %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 board(s) sample the moves from %2 to %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends sooner, so this shows its last step, %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The fewest possible is out of reach here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest possible: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver takes %1; fewer may do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It is a best move, with %1 move(s) to go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is a good move, which leads to the goal. The best is out of reach from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver&apos;s answer goes on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Predict</name>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, but for a tie-break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Try the algorithm auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the limit to go further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use auto</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>A racer ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>After %1 step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each racer takes a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No racer has solved it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A tie for first place, after %1 step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First to an answer, after %1 step(s): %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A race has %1 to %2 racers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no option &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recursion</name>
    <message numerus="yes">
        <source>inside %1 outer call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>The scene&apos;s &quot;%1&quot; is not what it should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: this is not valid JSON (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene is from a newer version of Puzzlescope: its format is %1, and this one reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene&apos;s moves can&apos;t be played. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene would be larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>The bound has passed %1, which is more moves than any answer could need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search depth first within a bound, and raise the bound until the goal is found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This node is the goal, %1 move(s) from the start.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>f = %1 + %2 is over the bound of %3: cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f = %1 + %2 is within the bound of %3: go deeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1 is at the bound: cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1 is short of the bound of %3: go deeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin from the start, with the bound at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing within the bound is the goal, so it rises to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the next child, at depth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bound of %1 does not cut it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if node is the goal: succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if g = bound: cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if g + h &gt; bound: cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound = 0; repeat:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound = h(start); repeat:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search(start)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound = bound + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bound = lowest f cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search(node):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each child but the parent:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search(child)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bound rises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The f-bound rises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deepest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand %2 (g=%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand %2 (g=%3 h=%4 f=%5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off %2 (g=%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off %2 (g=%3 h=%4 f=%5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal %2 (g=%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search begins at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This node is within the bound, so its children are searched first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bound cuts this node off, so its children are not searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path still has an untried child within this bound&apos;s search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node on the path has an untried child left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which node does the search visit next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its child: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does go deeper; the successor order takes another child first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another child, further back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start, with a higher bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth, g</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The search ran dry after expanding %1 position(s): the goal is not among those that can be reached.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take the oldest in the frontier, at depth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the newest in the frontier, at depth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the lowest h in the frontier, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the lowest f in the frontier, %1 (g = %2, h = %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This child is the goal, %1 move(s) from the start.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The frontier holds only the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every child has been seen before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Expanding it adds %1 node(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mark it as seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next child comes from this move: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That child has been seen before, so it is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That child is not the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That child joins the frontier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deepest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 of %2 is the lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 of %2 is as low as any; the tie-break takes another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is %2, and another node&apos;s is lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queue gives up its oldest node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stack gives up its newest node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was added in the same step; the successor order takes its sibling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another was added earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another was added later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of these nodes does the search take from the frontier next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node = take the oldest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node = take the newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node = take the lowest h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node = take the lowest g + h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node = take the lowest g + %1·h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frontier = [start]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while frontier is not empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip node if marked, else mark it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each child, last first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each child of node:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if marked with g no higher: skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if child is marked: skip it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if child is the goal: succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark it, add it to frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add it to frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie-break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which node goes first when f is equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower h, then older</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower h, then newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a node is compared with the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On expansion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a position counts as seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On pop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Starts</name>
    <message numerus="yes">
        <source>A tour after %1 step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still searching after %1 step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fails after %1 step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Building pattern databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking pattern databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving pattern databases</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>There is no tile %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 is not next to the blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a tile, because of the stray &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; is not a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board here. Write one as 1 2 3/4 5 6/7 8 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size line says %1, but the size asked for is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal has another shape than the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This has %1 cell(s), but a %2 board has %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list of %1 cell(s) makes no square board. If no tile is missing, put / between the rows or give the size.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No board follows the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has %1 cell(s), but the board is %3 wide.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board has %1 row(s), but its size is %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This board is %1, but each side must be from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 board has no tile %2: its tiles are 1 to %3, and 0 is the blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two blanks, and tile %2 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 is repeated, and the blank is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 is repeated, and tile %2 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds more than one board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches depth first to depth 0, then 1, then 2: a shortest answer in almost no memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches depth first within a rising bound on g + h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide tiles into the blank to reach the goal, in as few moves as you can. Write down the tiles that you slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiles slid, in order. There may be other answers as short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That leaves %1 tile(s) out of place.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Blank last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of inversions (pairs of tiles out of order) is %1 at the start and %2 in the goal, and on a board of odd width no move changes it between odd and even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of inversions (pairs of tiles out of order) plus the blank&apos;s row is %1 + %3 at the start and %2 + %4 in the goal, and on a board of even width no move changes that sum between odd and even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal %1 can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expands the oldest board first, so it finds a shortest answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expands the newest board first, so its answer can be very long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*, Manhattan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* that adds up each tile&apos;s rows and columns from its goal cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*, Euclidean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* that adds up each tile&apos;s straight-line distance from its goal cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*, misplaced tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* that counts the tiles that are out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expands the board that looks nearest the goal, however long the way to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*, any heuristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* with a choice of heuristic, and a weight on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill climbing is going in circles: move %1 repeats move %2, from the same board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill climbing is at a local minimum: no move lowers the Manhattan distance below %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while board is not the goal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list its moves, but not the one back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best = the first with the lowest h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if best is no lower: give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slide best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if that came before: give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uphill moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill climbing never undoes its last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 gives the lowest h, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles %1 and %2 both give h = %3; the successor order takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1 gives h = %2, and another gives less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is not the goal: h is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not counting the way back, there is a choice of %1 move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1: even the best move goes uphill, to h = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1: the best move brings h down to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the move with the lowest Manhattan distance, even when that is worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict hill climbing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes only moves that lower the Manhattan distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions are the blank&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions are the tile&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blank can&apos;t go that way: it is at the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tile can go that way: the blank is at the edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move would slide tile %1, not tile %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves are the numbers of the tiles slid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row of the start has no blank. Print the blank as 0 or _, not as a space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last board is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sequence of boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first board is neither the start nor one slide from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That board is not one slide from the board before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank up (tile %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank down (tile %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank left (tile %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank right (tile %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A successor order names each of U, D, L and R once, such as UDLR, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the goal “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds a shortest answer up to 4×4, and a good one on larger boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tiles are left swapped, and no turn of the last square can mend that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another tile&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each row but the last two:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bring home its tiles but two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn those two in together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each column but the last two:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn its two tiles in together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn the last 2×2 square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the blank to its goal cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1, to turn the last square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1, to take the blank home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1, on its way home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1, to bring the blank ahead of tile %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1, to turn tiles %2 and %3 in together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task in hand is to turn tiles %1 and %2 in together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task in hand is to bring tile %1 home, without disturbing finished tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task in hand is to turn the last square and take the blank home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method that people use: quick on any board, but far from shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal must be blank-last, blank-first, snail or a board, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern databases are for boards of up to %1 cells, and %2 has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board to solve, such as &quot;3 4 8/1 5 6/7 2 0&quot;. 0 is the blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank-last, blank-first, snail, or a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COLSxROWS, up to 32 each way. Needed only for a flat list that is not square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search even when parity shows that the goal can&apos;t be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern databases for unwatched solving, built if need be. They change the time, never the answer. Unless given: large if built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The estimate of the moves left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misplaced tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euclidean distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W in f = g + W*h. Above 1 the search is quicker, but its answer may not be shortest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Successor order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order in which the blank tries up, down, left and right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, down, left, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, right, up, down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, right, down, left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, up, right, down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a move is named by the way the tile goes, or the blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A start board is needed, such as &quot;3 4 8/1 5 6/7 2 0&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uphill move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which tile does the algorithm slide next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is the goal already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide tiles into the blank until the board matches the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1: the board matches the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1, away from the tile&apos;s goal cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1, towards the tile&apos;s goal cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manhattan distance, h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uphill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows, with 0 for the blank: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag a tile beside the blank, or use the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message>
        <source>Peg %1 is bare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peg %1, from the bottom: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a disk, or click one peg and then another. Or type the two pegs: A then C, or 1 then 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>The first %2 of %1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 nodes; zoom in to part them</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 node(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Visits</name>
    <message numerus="yes">
        <source>Up to %1 visit(s) a square</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>%1: exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: answer key, seed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s): %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::BookmarkEditor</name>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Caption</name>
    <message>
        <source>Narration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::CheckDialog</name>
    <message>
        <source>Compare with the chosen algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs are checked against the set-up in the main window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &amp;files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a f&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a folder of logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved: %1 of %2. Click a row to see that move on the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the marks as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before every log was checked.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::ChessboardStage</name>
    <message>
        <source>Chessboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a square to start there. The wheel zooms, dragging pans, and a right click shows the whole board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a square to start there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::CounterPanel</name>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bit for each disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bit %1 turned on: disk %1 moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Documents</name>
    <message>
        <source>%1:  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the pasted text: %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1: %2 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t open the pasted text. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can&apos;t open %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scene, a board or a move log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the scene as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::ExportDialog</name>
    <message>
        <source>Export move log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the log as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the log to the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves of the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step of the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps reached so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rom number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range takes whole numbers, and counts from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing about %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save move log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Exports</name>
    <message>
        <source>Save the race&apos;s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the table to the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied a picture to the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::FrontierPanel</name>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::HanoiForm</name>
    <message>
        <source>Any positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start and end with the disks anywhere. You can also drag them on the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs between slashes, disks from the bottom up, such as 3/2 1/</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Header</name>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch an algorithm at work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve it by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what the algorithm does next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run several algorithms side by side</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::KnightForm</name>
    <message>
        <source>Closed tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name such as a1, or a number. You can also click the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tour must end a jump away from its start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start square</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::LessonBar</name>
    <message>
        <source>Previous note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a step and press B to write its note.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::LessonMenu</name>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Make a lesson of this run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name this lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save it in this menu…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s title. Its notes are the bookmarks of this run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::MainWindow</name>
    <message>
        <source>%1 – Puzzlescope</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Menus</name>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Puzzlescope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save scene &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export move log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a &amp;worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo the change of set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy move log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a p&amp;icture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a board or a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All panels at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce m&amp;otion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Puzzlescope next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Puzzlescope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzlescope %1

Recursion, backtracking and heuristic search, one step at a time.

Built with Qt %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::MovesPanel</name>
    <message>
        <source>Move list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::NoticeBar</name>
    <message>
        <source>There is no such event in that direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log ends here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit reached. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::OptionsForm</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As typed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Panel</name>
    <message>
        <source>Recursion tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map of visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot of the race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::PanelDeck</name>
    <message>
        <source>Only Watch has panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this panel (the View menu brings it back)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::PictureDialog</name>
    <message>
        <source>Save a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run, animated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer, as a handout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light, for print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fr&amp;om</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Most frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range with more steps than frames is sampled evenly.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::PlayCard</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve it by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export move log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the fewest possible…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::PlayStage</name>
    <message>
        <source>A piece can move only into an empty place.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::PlotPanel</name>
    <message>
        <source>loop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::PredictCard</name>
    <message>
        <source>Predict the next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the run to be asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step leaves nothing to choose. Step on, or pick an algorithm that searches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not one of the choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Presenter</name>
    <message>
        <source>P&amp;resent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next panel of the presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Down: next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space: play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F6: panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl +/−: text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc: leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::RacePlot</name>
    <message>
        <source>Size of the frontier or stack</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::RaceStage</name>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::RacersForm</name>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racer %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::RecursionPanel</name>
    <message>
        <source>Each call shows its number of disks. Click one to go to its move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::RenderDialog</name>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::ReportModel</name>
    <message>
        <source>solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>illegal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Illegal at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wasted at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Departs at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::RunActions</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play back&amp;wards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward, as a clicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back, as a clicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To &amp;end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous l&amp;ine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;revious event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book&amp;mark this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sl&amp;ower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between search and ans&amp;wer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Scrubber</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline: drag to any step reached so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::SetupPanel</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch every step that the algorithm takes (V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch only the moves of the answer (V)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying a log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders, tie-breaks, notation and limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Here: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a presentation, show the next panel or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in on the search tree or a large chessboard. With Shift it zooms out, and the arrows pan.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::StandingsModel</name>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>can&apos;t run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::StartsPanel</name>
    <message>
        <source>Budget of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map is made for boards of up to %1 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tour: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsure: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::StateGraphPanel</name>
    <message>
        <source>Each point is a position and each line a move. The corners are the whole towers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has 3ⁿ positions, so it is drawn for up to %1 disks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::TablesDialog</name>
    <message>
        <source>Pattern databases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build large tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compact tables are built when first needed. Large ones find the same answers much faster. For the goal %1 they take %2 of disk, and about twice that in memory while being built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none yet in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pattern databases…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::TextRowModel</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::TilesForm</name>
    <message>
        <source>Search anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste the tiles row by row, with 0 for the blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parity shows that this goal can&apos;t be reached. Search, and watch the search run dry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle it, so that the puzzle can be solved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::TilesStage</name>
    <message>
        <source>Sliding tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a tile onto another cell to swap them, here or in the goal. Ctrl+V pastes a board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::TowersStage</name>
    <message>
        <source>Towers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag any disk to another peg to arrange the start. With Shift, it arranges the goal.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::Transport</name>
    <message>
        <source>Event to jump to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of event that the arrows beside this jump to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a step. Type a whole number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %1+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of ?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No events here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::TreePanel</name>
    <message>
        <source>Click a node to go to its step. The wheel zooms, dragging pans, and a right click shows the whole tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::VisitsPanel</name>
    <message>
        <source>%1k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visits are counted on boards of up to %1 squares.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>puzzlescope::ui::WorksheetDialog</name>
    <message>
        <source>Make a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As suits the puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Moves in each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have the size, the rules and the goal of the set-up that is open. The same seed gives the same sheet, and the answers follow on pages of their own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
