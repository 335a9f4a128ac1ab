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

    /**
     * Converts the number of a switch to the number of the first lamp that it changes, by addition. For example, if a
     * press changes the 3×3 block around a cell of a board with 10 columns, the offset is -11.
     */
    private final int startOffset;

    /**
     * A press changes several horizontal runs of lamps. This array says where each run begins, counted from the first
     * lamp that the press changes. For a 3×3 block on a board with 10 columns, it holds 0, 10 and 20.
     */
    private final int[] runFrom;

    /**
     * Where each horizontal run of changed lamps ends (exclusive), counted from the first lamp that the press changes.
     * For a 3×3 block on a board with 10 columns, the array holds 3, 13 and 23.
     */
    private final int[] runTo;

    // These four fields describe a rectangle: the lamps that can be the first lamp that a press changes. The rectangle
    // is empty if the shape of a press does not fit on the board.
    private final int startsTop;
    private final int startsLeft;
    private final int startsHeight;
    private final int startsWidth;

    /**
     * Creates the equations of a board, in O(runs). Each switch has the number of the cell that is pressed. That cell
     * must be on the board too, even if the shape does not contain it.
     *
     * @param shape at least one run. The runs must not overlap, and must be in reading order
     */
    public Sweep(Modulus modulus, int rows, int columns, List<Run> shape) {
        super(modulus, rows * columns);
        this.columns = columns;
        lamps = rows * columns;
        Run first = shape.get(0);
        startOffset = first.down * columns + first.right;
        runFrom = new int[shape.size()];
        runTo = new int[shape.size()];
        int reachLeft = 0;
        int reachRight = 0;
        int shapeLamps = 0;
        for (int i = 0; i < shape.size(); i++) {
            Run run = shape.get(i);
            runFrom[i] = run.down * columns + run.right - startOffset;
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
    protected long @Nullable [] presses(long[] excess) {
        long[] presses = new long[excess.length];
        return sweep(excess, presses) < 0 ? presses : null;
    }

    /**
     * Solves the board greedily, lamp by lamp in reading order. A wrong lamp is fixed by pressing the switch for which
     * it is the first changed lamp. The presses are stored in {@code presses}, which must be all zeros at first.
     * Returns -1 if the board is solved, or else the first wrong lamp that has no such switch.
     */
    private int sweep(long[] excess, long[] presses) {
        Modulus modulus = modulus();
        // "received" counts the earlier presses that have changed the current lamp. It is updated like a sliding
        // window: at each step to the next lamp, one switch enters and one leaves for each horizontal run of the press
        // shape.
        int received = 0;
        for (int row = 0, lamp = 0; lamp < lamps; row++) {
            for (int column = 0; column < columns; column++, lamp++) {
                int number = lamp - startOffset;
                for (int run = 0; run < runFrom.length; run++) {
                    received += digit(presses, number - runFrom[run]) - digit(presses, number - runTo[run]);
                }
                int needed = Math.floorMod(-modulus.get(excess, lamp) - received, modulus.value());
                if (startsPress(row, column)) {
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
     * weighted sum of the colours.
     *
     * <p>The lamp at which the sweep gets stuck has the weight 1, and all later lamps have the weight 0. A second sweep
     * then runs backwards. Each lamp at which a press starts gets the weight that brings the total of that press to 0.
     * For example, if a window of 3 gets stuck at the last of 6 lamps, the weights are -1, 0, 1, -1, 0, 1.
     *
     * <p>When the first sweep got stuck, all earlier lamps were right. So the weighted sum differed from the goal's by
     * the error of that single lamp. No press changes the sum, so the start's sum differs from the goal's too.
     */
    @Override
    protected long[] weights(long[] excess) {
        int stuck = sweep(excess, new long[excess.length]);
        long[] weights = modulus().onesAt(lamps, stuck);
        // This is a sliding sum of the weights that a press would cover if it started at the current lamp.
        int covered = 1;
        for (int lamp = stuck - 1; lamp >= 0; lamp--) {
            for (int run = 0; run < runFrom.length; run++) {
                covered += digit(weights, lamp + runFrom[run]) - digit(weights, lamp + runTo[run]);
            }
            if (startsPress(lamp / columns, lamp % columns)) {
                int weight = Math.floorMod(-covered, modulus().value());
                modulus().put(weights, lamp, weight);
                covered += weight;
            }
        }
        return weights;
    }

    private boolean startsPress(int row, int column) {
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
        return new Kernel(modulus(), lamps, new int[0], index -> new long[0], IndependentGroupSearch::new);
    }

    /**
     * Returns the fraction of all start boards that have a solution. The greedy method can fix one lamp for each
     * switch. Every remaining lamp must be right by chance, which has the probability 1/K with K colours.
     */
    @Override
    public double solvableShare(boolean uniform) {
        int goals = uniform ? countUniformGoals() : 1;
        return goals / Math.pow(modulus().value(), lamps - startsHeight * startsWidth);
    }

    /**
     * Returns how many of the one-colour boards cannot be turned into each other.
     *
     * <p>A window on a single row has a formula. Its presses can advance every lamp equally if and only if the windows
     * can be laid end to end along the whole row. The formula matters because the statistics ask for this count for
     * every size. Sweeping instead made a file of long RGB rows take nine times as long.
     */
    private int countUniformGoals() {
        boolean isWindowOnRow = lamps == columns
                && runFrom.length == 1
                && startsHeight == 1
                && startsWidth == lamps - lampsPerPress + 1;
        if (isWindowOnRow) {
            return lamps % lampsPerPress == 0 ? 1 : modulus().value();
        }
        return separateUniformGoals(modulus().repeated(lamps, 1));
    }
}
