package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Solves puzzles in which every press changes the same shape of lamps, such as 3 neighbours in a row or a 3×3 block.
 * The whole shape must fit on the board, and the board must have no holes.
 *
 * <p>The method is a greedy sweep. Suppose that each press changes 3 neighbours in a row. Only the press on lamps 0-2
 * can change lamp 0, so we make that press until lamp 0 has its goal colour. Of the remaining presses, only the press
 * on lamps 1-3 can change lamp 1, and so on. There is never a choice, so a board has at most one solution. No presses
 * remain for the last two lamps. If either of them misses its goal colour, the board has no solution.
 *
 * <p>A grid is swept in the same way, row by row. The time is O(lamps × runs), where a {@link Run} is one horizontal
 * strip of the shape.
 */
public final class Sweep extends Equations {
    /**
     * One horizontal strip of the lamps that a press changes. For example, the three lamps above a pressed cell are
     * (-1, -1, 3): the strip begins one row up and one column to the left, and is 3 lamps long.
     */
    public record Run(int down, int right, int length) {}

    private final int lamps;
    private final int columns;
    private final int lampsPerPress;
    private final Kernel emptyKernel;

    /**
     * The distance from a pressed cell to the first lamp that the press changes, with lamps numbered row by row. On a
     * board with 10 columns, the 3×3 block around cell 25 begins at lamp 14, so the offset is -11.
     */
    private final int firstLampOffset;

    /**
     * These two arrays say which lamps a press changes, with lamps numbered row by row. On a board with 10 columns, a
     * 3×3 block that begins at lamp n covers n to n+2, n+10 to n+12, and n+20 to n+22. Then {@code runFrom} is [0, 10,
     * 20], and {@code runTo} is [3, 13, 23].
     */
    private final int[] runFrom;

    private final int[] runTo;

    // The rectangle of lamps that can be the first lamp changed by a press. For example, if a press changes a 3×3 block
    // of a 5×5 board, the block's top left lamp must be in rows 0-2 and columns 0-2. The rectangle is empty if the
    // board is too small for any press.
    private final int startsTop;
    private final int startsLeft;
    private final int startsHeight;
    private final int startsWidth;

    /**
     * Prepares to solve boards of this size, on which every press changes the same shape of lamps. A press is allowed
     * only if both the pressed cell and the whole shape are on the board.
     *
     * @param shape the lamps that a press changes, as one or more horizontal runs. The runs must not overlap, and must
     *     be in reading order
     */
    public Sweep(Modulus modulus, int rows, int columns, List<Run> shape) {
        super(modulus, rows * columns);
        this.columns = columns;
        lamps = rows * columns;
        emptyKernel = new Kernel(modulus, lamps, new int[0], index -> new long[0]);
        Run first = shape.get(0);
        firstLampOffset = first.down * columns + first.right;
        runFrom = new int[shape.size()];
        runTo = new int[shape.size()];
        int reachLeft = 0;
        int reachRight = 0;
        int shapeLamps = 0;
        for (int i = 0; i < shape.size(); i++) {
            Run run = shape.get(i);
            runFrom[i] = run.down * columns + run.right - firstLampOffset;
            runTo[i] = runFrom[i] + run.length;
            reachLeft = Math.max(reachLeft, -run.right);
            reachRight = Math.max(reachRight, run.right + run.length - 1);
            shapeLamps += run.length;
        }
        int reachUp = Math.max(0, -first.down);
        int reachDown = Math.max(0, shape.get(shape.size() - 1).down);
        lampsPerPress = shapeLamps;
        startsTop = reachUp + first.down;
        startsLeft = reachLeft + first.right;
        startsHeight = Math.max(0, rows - reachUp - reachDown);
        startsWidth = Math.max(0, columns - reachLeft - reachRight);
    }

    @Override
    protected long @Nullable [] anySolution(long[] startMinusGoal) {
        long[] presses = new long[startMinusGoal.length];
        return sweep(startMinusGoal, presses) < 0 ? presses : null;
    }

    /**
     * Finds the presses that give each lamp its goal colour, one lamp after another. Returns -1 if that solves the
     * board. If a lamp cannot be corrected without disturbing an earlier lamp, the board is unsolvable, and the index
     * of the lamp is returned.
     *
     * @param presses receives how often each switch is pressed. It must be all zeros at first
     */
    private int sweep(long[] startMinusGoal, long[] presses) {
        Modulus modulus = modulus();
        // How many of the presses made so far have changed the current lamp. The count is updated as in a sliding
        // window. If each press changes 3 consecutive lamps, then on reaching lamp 5 we subtract the presses on lamps
        // 2-4, and add any new presses on lamps 5-7.
        int received = 0;
        for (int row = 0, lamp = 0; lamp < lamps; row++) {
            for (int column = 0; column < columns; column++, lamp++) {
                int number = lamp - firstLampOffset;
                for (int run = 0; run < runFrom.length; run++) {
                    received += digit(presses, number - runFrom[run]) - digit(presses, number - runTo[run]);
                }
                int needed = Math.floorMod(-modulus.get(startMinusGoal, lamp) - received, modulus.value());
                if (isFirstLampOfAPress(row, column)) {
                    modulus.put(presses, number, needed);
                    received += needed;
                } else if (needed != 0) {
                    return lamp;
                }
            }
        }
        return -1;
    }

    /**
     * Returns a proof that the board is unsolvable. The proof is a weight for each lamp. No press changes the weighted
     * sum of the colours, but the start and the goal have different sums.
     *
     * <p>For example, take a row of 6 lamps, where each press changes 3 neighbours. Suppose that {@link #sweep}
     * corrects lamps 0 to 4, but cannot correct lamp 5. We give lamp 5 the weight 1, and work backwards. No press
     * begins at lamp 4, so lamp 4 gets 0. One press changes lamps 3-5, and their weights must add up to 0, so lamp 3
     * gets -1. In the end the weights are -1, 0, 1, -1, 0, 1, and any 3 neighbours add up to 0.
     *
     * <p>To see why the sums differ, look at the board when the sweep gets stuck at a lamp. The earlier lamps match the
     * goal, and any later lamps have the weight 0. Only the stuck lamp makes a difference, so this board and the goal
     * have different sums. The start has the same sum as this board, because presses never change the sum.
     */
    @Override
    protected long[] proofWeights(long[] startMinusGoal) {
        int stuck = sweep(startMinusGoal, new long[startMinusGoal.length]);
        long[] weights = modulus().onesAt(lamps, stuck);
        // Go backwards from the stuck lamp, and choose weights so that the weights under each press add up to 0.
        // "windowSum" is the sum of the weights under the press that begins at the current lamp. At first, only the
        // stuck lamp has a weight, so the sum is 1. On each step back, every run of adjacent lamps in the press gains a
        // lamp at its left end, and loses a lamp at its right end.
        int windowSum = 1;
        for (int lamp = stuck - 1; lamp >= 0; lamp--) {
            for (int run = 0; run < runFrom.length; run++) {
                windowSum += digit(weights, lamp + runFrom[run]) - digit(weights, lamp + runTo[run]);
            }
            if (isFirstLampOfAPress(lamp / columns, lamp % columns)) {
                int weight = Math.floorMod(-windowSum, modulus().value());
                modulus().put(weights, lamp, weight);
                windowSum += weight;
            }
        }
        return weights;
    }

    private boolean isFirstLampOfAPress(int row, int column) {
        return row >= startsTop
                && row < startsTop + startsHeight
                && column >= startsLeft
                && column < startsLeft + startsWidth;
    }

    /** Returns the digit at this index, or 0 if the index is outside the board. */
    private int digit(long[] vector, int index) {
        return index >= 0 && index < lamps ? modulus().get(vector, index) : 0;
    }

    @Override
    protected int maxLampsPerSwitch() {
        return lampsPerPress;
    }

    @Override
    public Kernel kernel() {
        return emptyKernel;
    }

    @Override
    protected MinimumSearch search() {
        return new IndependentGroupSearch(emptyKernel);
    }

    /**
     * Returns the fraction of all start boards that have a solution. For example, 5 lamps with 2 colours make 32
     * boards. With 3 switches there are 8 combinations of presses, and each combination solves a different board. So
     * for a fixed goal, the fraction is 8/32.
     */
    @Override
    public double solvableShare(boolean acceptsAnyColour) {
        int goals = acceptsAnyColour ? countUniformGoals() : 1;
        return goals / Math.pow(modulus().value(), lamps - startsHeight * startsWidth);
    }

    /**
     * Returns how many single-colour goals there are, counting "all red" and "all green" as one goal if presses can
     * turn one into the other.
     *
     * <p>For a single row, a formula gives the count. If each press changes 3 neighbours, two presses turn 6 red lamps
     * green, so the count is 1. A row of 7 lamps cannot be split into threes, so each colour counts separately. Without
     * the formula, a file of long three-colour rows took nine times as long.
     */
    private int countUniformGoals() {
        boolean isWindowOnRow = lamps == columns
                && runFrom.length == 1
                && startsHeight == 1
                && startsWidth == lamps - lampsPerPress + 1;
        if (isWindowOnRow) {
            return lamps % lampsPerPress == 0 ? 1 : modulus().value();
        }
        return countSeparateUniformGoals(modulus().repeated(lamps, 1));
    }
}
