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
     * Add this offset to the number of a pressed lamp to get the first lamp that changes. Lamps are numbered row by
     * row. On a board with 10 columns, the 3×3 block around lamp 25 begins at lamp 14, so the offset is -11.
     */
    private final int firstLampOffset;

    /**
     * These two arrays say which lamps a press changes, with lamps numbered row by row. On a board with 10 columns, a
     * 3×3 block that begins at lamp n covers n to n+2, n+10 to n+12, and n+20 to n+22. Then {@code runFrom} is [0, 10,
     * 20], and {@code runTo} is [3, 13, 23].
     */
    private final int[] runFrom;

    private final int[] runTo;

    // These four fields describe a rectangle: the area in which a press can begin. A press begins at the first lamp
    // that it changes, in reading order. For example, a 3×3 block on a 5×5 board can have its top left lamp in rows 0-2
    // and columns 0-2. The rectangle is empty if the board is too small for any press.
    private final int startsTop;
    private final int startsLeft;
    private final int startsHeight;
    private final int startsWidth;

    /**
     * Creates a solver for one board size and one press shape, such as a 3×3 block. A lamp can be pressed only if the
     * whole shape around that lamp fits on the board.
     *
     * @param shape the lamps that a press changes, cut into horizontal strips. For example, a 3×3 block is three strips
     *     of length 3. The strips must not overlap, and must be in reading order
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
     * Corrects the lamps one after another, and returns -1 if that solves the board. If the board is unsolvable,
     * returns the index of the first lamp that cannot be corrected without disturbing an earlier lamp.
     *
     * @param presses receives how often each switch is pressed. It must be all zeros at first
     */
    private int sweep(long[] startMinusGoal, long[] presses) {
        Modulus modulus = modulus();
        // How many times the current lamp has been changed by the presses so far. This is a sliding-window sum. For
        // example, if each press changes 3 neighbours, the press that covers lamps 2-4 leaves the sum at lamp 5, and
        // the press that covers lamps 5-7 enters it.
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
     * corrects lamps 0 to 4, but cannot correct lamp 5. Lamp 5 gets the weight 1, and all the other lamps start at 0.
     * Then we go through the presses from right to left, and make the three weights of each press add up to 0, by
     * setting the weight of its leftmost lamp. The press on lamps 3-5 gives lamp 3 the weight -1. The press on lamps
     * 2-4 gives lamp 2 the weight 1. The final weights are -1, 0, 1, -1, 0, 1.
     *
     * <p>Why do the start and the goal have different sums? After the sweep's presses, lamp 5 is the only lamp that has
     * both a wrong colour and a non-zero weight. So the sum is wrong after those presses. Presses never change the sum,
     * so it was already wrong at the start.
     */
    @Override
    protected long[] proofWeights(long[] startMinusGoal) {
        int stuck = sweep(startMinusGoal, new long[startMinusGoal.length]);
        long[] weights = modulus().onesAt(lamps, stuck);
        // Choose the remaining weights from back to front, so that the lamps of every press have the total weight 0.
        // windowSum is a sliding-window sum of the weights. For example, if a press changes 3 neighbours and the loop
        // steps back to lamp 2, the window moves from lamps 3-5 to lamps 2-4. The sum starts at 1, the weight of the
        // lamp that the sweep could not correct.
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
     * <p>For a board with one row, it is enough to check whether the presses can tile the row. Suppose that each press
     * changes 3 neighbours. In a row of 6 lamps, two presses move every lamp to the next colour, so the result is 1. A
     * row of 7 lamps cannot be tiled, so the result is the number of colours. Without this shortcut, a file of long
     * three-colour rows took nine times as long.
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
