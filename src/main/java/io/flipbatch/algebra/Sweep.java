package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Solves boards on which every press has the same shape, and must fit inside the board. Examples are a window of k
 * lamps on a row, and a block of 3×3 lamps on a grid. The board must have no holes. Solving a board, or proving that it
 * has no solution, takes O(lamps × runs), where a run is a horizontal stretch of the shape.
 *
 * <p>The method is a greedy sweep over the lamps, row by row. A press <em>starts</em> at the first lamp that it
 * changes, and no two presses start at the same lamp. When the sweep reaches a lamp, only the press that starts there
 * can still change it. So every press is forced, and a board has at most one solution. If the sweep reaches a wrong
 * lamp at which no press starts, the board has no solution.
 */
public final class Sweep extends Equations {
    /**
     * A part of a press shape: {@code length} neighbouring lamps in one row. The leftmost lamp is {@code down} rows and
     * {@code right} columns away from the pressed cell. For example, the top of a 3×3 block is (-1, -1, 3).
     */
    public record Run(int down, int right, int length) {}

    private final int lamps;
    private final int columns;
    private final int lampsPerPress;
    private final Kernel emptyKernel;

    /**
     * The number to add to the index of a pressed cell, to get the index of the first lamp that the press changes. For
     * example, if a press changes the 3×3 block around a cell of a board with 10 columns, the offset is -11.
     */
    private final int firstLampOffset;

    /**
     * Where each horizontal run of changed lamps begins, counted from the first lamp that the press changes. For
     * example, a 3×3 block has three runs. On a board with 10 columns, they begin at 0, 10 and 20.
     */
    private final int[] runFrom;

    /**
     * Where each horizontal run of changed lamps ends (exclusive), counted from the first lamp that the press changes.
     * For a 3×3 block on a board with 10 columns, the array holds 3, 13 and 23.
     */
    private final int[] runTo;

    // These four fields describe the rectangle of positions where a press fits on the board. The position of a press is
    // the first lamp that it changes, in reading order. For example, on a 5×5 board, the top left lamp of a 3×3 block
    // must be in the first three rows and columns. If the shape fits nowhere, the rectangle is empty.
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
     * Solves the board greedily, and returns -1 on success. The method visits the lamps in reading order. It fixes each
     * wrong lamp with the press that changes this lamp but no earlier lamp. If there is no such press, the board is
     * unsolvable, and the method returns the index of that lamp.
     *
     * @param presses receives how often each switch is pressed. It must be all zeros at first
     */
    private int sweep(long[] startMinusGoal, long[] presses) {
        Modulus modulus = modulus();
        // "received" counts how often the presses chosen so far change the current lamp. It is a running sum, to avoid
        // recounting. For example, let each press change 3 lamps in a row. At lamp 5, the press on lamps 2-4 no longer
        // counts, and the press on lamps 5-7 begins to count.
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
     * Returns a proof that the board is unsolvable. The proof gives each lamp a weight, so that no press changes the
     * weighted sum of the colours. The start and the goal have different sums, so the goal cannot be reached.
     *
     * <p>{@link #sweep} corrects the lamps in reading order, until it is stuck at a wrong lamp that it cannot correct.
     * That lamp gets the weight 1, and all later lamps get 0. The earlier lamps get their weights from last to first.
     * If a lamp is the first lamp that some press changes, its weight makes the weights of that press's lamps add up to
     * 0. Any other lamp gets 0. For example, let each press change 3 neighbours in a row of 6 lamps, and let the sweep
     * be stuck at the last lamp. The weights are -1, 0, 1, -1, 0, 1, and any 3 neighbours add up to 0.
     *
     * <p>To see why the sums differ, look at the board when the sweep is stuck. The earlier lamps match the goal, and
     * the later lamps have no weight. So the one wrong lamp makes the sum differ from the goal's sum. The start has the
     * same sum as this board, because no press changes the sum.
     */
    @Override
    protected long[] proofWeights(long[] startMinusGoal) {
        int stuck = sweep(startMinusGoal, new long[startMinusGoal.length]);
        long[] weights = modulus().onesAt(lamps, stuck);
        // The weights of the lamps that one press changes must add up to 0. "covered" is their sum so far, for a press
        // whose first lamp is the current lamp. It is updated from lamp to lamp instead of being recounted.
        int covered = 1;
        for (int lamp = stuck - 1; lamp >= 0; lamp--) {
            for (int run = 0; run < runFrom.length; run++) {
                covered += digit(weights, lamp + runFrom[run]) - digit(weights, lamp + runTo[run]);
            }
            if (isFirstLampOfAPress(lamp / columns, lamp % columns)) {
                int weight = Math.floorMod(-covered, modulus().value());
                modulus().put(weights, lamp, weight);
                covered += weight;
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
     * Returns the fraction of all start boards that have a solution. Each switch is used up in correcting the first
     * lamp that it changes, so the remaining lamps must come out right by chance. For example, 5 lamps with 3 switches
     * leave 2 lamps to chance. With 2 colours and one goal, the fraction is then 1/4.
     */
    @Override
    public double solvableShare(boolean acceptsAnyColour) {
        int goals = acceptsAnyColour ? countUniformGoals() : 1;
        return goals / Math.pow(modulus().value(), lamps - startsHeight * startsWidth);
    }

    /**
     * Returns how many groups the single-colour boards form. "All red" and "all green" are in the same group if presses
     * can turn one into the other.
     *
     * <p>A single row needs no solving if each press changes k neighbouring lamps. With k = 3, a row of 6 lamps has one
     * group, because 6 is a multiple of 3. A row of 7 lamps has one group for each colour. Without this shortcut, a
     * file of long three-colour rows took nine times as long.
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
