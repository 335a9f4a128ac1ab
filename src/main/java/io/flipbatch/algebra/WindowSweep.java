package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Solves a window in O(lamps), whatever its width. From the left, each lamp is the last that one switch can change,
 * which fixes that switch. So there is at most one solution.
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
        // The presses of the earlier switches that reach this lamp. They fit an int: each is below 9.
        int reaching = 0;
        for (int lamp = 0; lamp < lamps; lamp++) {
            reaching -= lamp >= width ? modulus.get(presses, lamp - width) : 0;
            int lacking = Math.floorMod(-modulus.get(excess, lamp) - reaching, colours);
            if (lacking != 0 && lamp + width > lamps) {
                return null;
            }
            modulus.put(presses, lamp, lacking);
            reaching += lacking;
        }
        return presses;
    }

    /**
     * A switch advances one lamp of each residue modulo the width, so the difference of two residues' sums never
     * changes. The sweep fails just if two sums differ, since the lamps that it leaves have different residues, and one
     * residue has none.
     */
    @Override
    protected long[] weights(long[] excess) {
        int first = sumOfResidue(excess, 0);
        int other = IntStream.range(1, width)
                .filter(residue -> sumOfResidue(excess, residue) != first)
                .findFirst()
                .orElseThrow();
        return modulus()
                .vector(
                        lamps,
                        lamp -> lamp % width == 0
                                ? 1
                                : lamp % width == other ? modulus().value() - 1 : 0);
    }

    private int sumOfResidue(long[] excess, int residue) {
        int sum = 0;
        for (int lamp = residue; lamp < lamps; lamp += width) {
            sum += modulus().get(excess, lamp);
        }
        return sum % modulus().value();
    }

    @Override
    protected int widestReach() {
        return width;
    }

    @Override
    public Kernel kernel() {
        return new Kernel(modulus(), lamps, new int[0], none -> new long[0], IndependentGroupSearch::new);
    }

    /**
     * Rows of one colour have equal sums if all residues have as many lamps, and otherwise each its own differences.
     */
    @Override
    public double solvableShare(boolean uniform) {
        return Math.pow(modulus().value(), (uniform && lamps % width != 0 ? 2 : 1) - width);
    }
}
