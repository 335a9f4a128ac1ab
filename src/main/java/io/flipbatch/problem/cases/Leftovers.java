package io.flipbatch.problem.cases;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.format.LinkBounds;
import io.flipbatch.puzzle.BoardGenerator;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The cells that are still wrong after a greedy sweep.
 *
 * <p>In some puzzles every move starts at a cell of its own, and changes no earlier cell. Examples are a window on a
 * row, and a 3x3 block that must fit inside a grid. The usual program visits the moves in order, and plays each until
 * its first cell is right. It must then check the cells at which no move starts: for the 3x3 block, those are the last
 * two rows and the last two columns. A program with a faulty check overlooks some of these leftovers.
 */
public final class Leftovers {
    /** A sweep of windows takes quadratic time, and a small board shows a faulty check just as well. */
    private static final int MOST_CELLS = 2_500;

    private final Size size;

    /** For each cell, its colour after the sweep minus its colour in the goal. */
    private final int[] differences;

    private int moves;

    private Leftovers(Size size, List<int[]> reaches, int colours, int[] start, int[] goal) {
        this.size = size;
        differences = start.clone();
        for (int[] reach : reaches) {
            int times = Math.floorMod(goal[reach[0]] - differences[reach[0]], colours);
            moves += times;
            for (int cell : reach) {
                differences[cell] = (differences[cell] + times) % colours;
            }
        }
        Arrays.setAll(differences, cell -> differences[cell] - goal[cell]);
    }

    /** Returns whether a sweep solves these boards. */
    static boolean isSwept(Problem problem, BoardGenerator boards) {
        if (boards.size().cells() > MOST_CELLS
                || problem.format().wires() instanceof LinkBounds
                || !problem.format().hole().isEmpty()) {
            return false;
        }
        List<int[]> reaches = boards.reaches().toList();
        return !reaches.isEmpty()
                && reaches.stream().allMatch(reach -> reach.length > 0)
                && IntStream.range(1, reaches.size()).allMatch(move -> reaches.get(move - 1)[0] < reaches.get(move)[0]);
    }

    /** Sweeps a case towards each of its goals. It leaves out a sweep that takes more moves than the problem allows. */
    public static Stream<Leftovers> of(Problem problem, Setup setup) {
        Size size = setup.size();
        String symbols = problem.puzzle().symbols();
        List<int[]> reaches =
                problem.format().boards(size, setup.wires()).reaches().toList();
        Stream<String> goals = setup.target().isEmpty()
                ? IntStream.of(problem.format().goalColours())
                        .mapToObj(
                                colour -> symbols.substring(colour, colour + 1).repeat(size.cells()))
                : Stream.of(setup.target());
        int[] start = setup.start().chars().map(symbols::indexOf).toArray();
        return goals.map(goal -> goal.chars().map(symbols::indexOf).toArray())
                .map(goal -> new Leftovers(size, reaches, symbols.length(), start, goal))
                .filter(leftovers -> leftovers.moves <= problem.answers().limit());
    }

    /** Returns whether every wrong cell is in this region. */
    public boolean areWithin(IntPredicate region) {
        return IntStream.range(0, size.cells()).allMatch(cell -> differences[cell] == 0 || region.test(cell));
    }

    /** Returns whether each row has the same sum as in the goal, and on a grid each column too. */
    public boolean cancelOut() {
        return sums().allMatch(sum -> sum == 0);
    }

    /** Returns whether those sums are the same modulo the number of colours, as an XOR of cells finds. */
    public boolean cancelOutModulo(int colours) {
        return sums().allMatch(sum -> sum % colours == 0);
    }

    private IntStream sums() {
        int[] rows = new int[size.rows()];
        int[] columns = new int[size.columns()];
        for (int cell = 0; cell < differences.length; cell++) {
            rows[cell / size.columns()] += differences[cell];
            columns[cell % size.columns()] += differences[cell];
        }
        return IntStream.concat(IntStream.of(rows), size.rows() > 1 ? IntStream.of(columns) : IntStream.empty());
    }
}
