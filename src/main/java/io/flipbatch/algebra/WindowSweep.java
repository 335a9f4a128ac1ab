package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves the window puzzle, in which each switch changes a fixed number of neighbouring lamps in a row. The method is a
 * greedy sweep with a sliding sum, and takes O(lamps) for any window width.
 *
 * <p>The sweep goes from left to right. When it reaches a lamp, the switch that starts at that lamp is the only
 * undecided switch that changes the lamp. So the presses of that switch are forced, and a board has at most one
 * solution.
 */
final class WindowSweep extends Equations {
    private final int lamps;
    private final int width;

    WindowSweep(WindowWiring window) {
        super(window.modulus(), window.switches());
        lamps = window.lamps();
        width = window.width();
    }

    @Override
    protected long @Nullable [] presses(long[] excess) {
        Modulus modulus = modulus();
        int colours = modulus.value();
        long[] presses = new long[excess.length];
        // This is the sum of the presses of the earlier switches that change the current lamp. It cannot overflow,
        // because each switch is pressed at most 8 times.
        int earlierPresses = 0;
        for (int lamp = 0; lamp < lamps; lamp++) {
            earlierPresses -= lamp >= width ? modulus.get(presses, lamp - width) : 0;
            int needed = Math.floorMod(-modulus.get(excess, lamp) - earlierPresses, colours);
            if (needed != 0 && lamp + width > lamps) {
                return null;
            }
            modulus.put(presses, lamp, needed);
            earlierPresses += needed;
        }
        return presses;
    }

    /**
     * Returns a proof that the board is unsolvable, in O(lamps). The proof gives each lamp a weight, so that no press
     * changes the weighted sum of the colours.
     *
     * <p>Group the lamps by their index modulo the window width. With a width of 3, the groups are lamps 0, 3, 6, ...,
     * lamps 1, 4, 7, ... and lamps 2, 5, 8, ... Each press adds 1 to the sum of every group. So a solvable board needs
     * the same total change in every group. This method finds a group that needs a different change from group 0, and
     * gives the weights 1 to group 0 and -1 to that group.
     *
     * <p>Such a group always exists. Pressing from left to right fixes all but the last width-1 lamps. Those lamps are
     * in different groups, and one group has none of them. That group needs no more change, but a group with a wrong
     * lamp does.
     */
    @Override
    protected long[] weights(long[] excess) {
        int firstSum = sumOfResidue(excess, 0);
        int otherResidue = IntStream.range(1, width)
                .filter(residue -> sumOfResidue(excess, residue) != firstSum)
                .findFirst()
                .orElseThrow();
        int[] weightByResidue = new int[width];
        weightByResidue[0] = 1;
        weightByResidue[otherResidue] = modulus().value() - 1;
        return modulus().vector(lamps, lamp -> weightByResidue[lamp % width]);
    }

    private int sumOfResidue(long[] excess, int residue) {
        int sum = 0;
        for (int lamp = residue; lamp < lamps; lamp += width) {
            sum += modulus().get(excess, lamp);
        }
        return sum % modulus().value();
    }

    @Override
    protected int maxLampsPerSwitch() {
        return width;
    }

    @Override
    public Kernel kernel() {
        return new Kernel(modulus(), lamps, new int[0], index -> new long[0], IndependentGroupSearch::new);
    }

    /**
     * Returns the fraction of all start boards that have a solution, in O(1).
     *
     * <p>With K colours, pressing from left to right fixes all but the last width-1 lamps. Each of those lamps is
     * correct with probability 1/K, so the fraction is K^(1-width) for one goal. If any single-colour board counts as a
     * goal, there are K goals, and K times as many starts are solvable. The exception is a width that divides the
     * number of lamps. The K goals can then be turned into each other, so the extra goals do not help.
     */
    @Override
    public double solvableShare(boolean uniform) {
        return Math.pow(modulus().value(), (uniform && lamps % width != 0 ? 2 : 1) - width);
    }
}
