package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One quiet pattern (presses that together change no lamp), with a record of which other patterns press the same
 * switches. {@link IndependentGroupSearch} uses these overlaps to split the patterns into independent groups.
 */
final class QuietPattern {
    private final long[] presses;
    private final int order;

    /**
     * A bit mask of the switches that this pattern presses. A switch may take several bits, as it does in a solution.
     */
    private final BitSet pressedMask;

    private int index;

    /** The indexes of the patterns that share a switch with this one. */
    private final BitSet overlapping = new BitSet();

    /**
     * Numbers the patterns, and records which pairs press a common switch. This must be called before any overlap is
     * looked up. Takes O(patterns²) comparisons of vectors.
     */
    static void findOverlaps(List<QuietPattern> patterns) {
        for (int i = 0; i < patterns.size(); i++) {
            QuietPattern pattern = patterns.get(i);
            pattern.index = i;
            for (QuietPattern earlier : patterns.subList(0, i + 1)) {
                if (pattern.pressedMask.intersects(earlier.pressedMask)) {
                    pattern.overlapping.set(earlier.index);
                    earlier.overlapping.set(i);
                }
            }
        }
    }

    QuietPattern(Modulus modulus, long[] presses, int order) {
        this.presses = presses;
        this.order = order;
        pressedMask =
                BitSet.valueOf(Arrays.stream(presses).map(modulus::nonZeroLanes).toArray());
    }

    /**
     * Returns the pattern that shares switches with the most other patterns in the list, or the first such pattern if
     * there is a tie. Removing that pattern is the most likely to split the list into independent groups.
     */
    static QuietPattern mostOverlapping(List<QuietPattern> patterns) {
        BitSet inList = new BitSet();
        patterns.forEach(pattern -> inList.set(pattern.index));
        return Collections.max(patterns, Comparator.comparingInt(pattern -> {
            BitSet shared = (BitSet) pattern.overlapping.clone();
            shared.and(inList);
            return shared.cardinality();
        }));
    }

    long[] presses() {
        return presses;
    }

    int order() {
        return order;
    }

    boolean overlaps(QuietPattern other) {
        return overlapping.get(other.index);
    }

    /** Returns a bit mask of the switches that this pattern presses and none of the other patterns press. */
    long[] maskWithout(List<QuietPattern> others) {
        BitSet remaining = (BitSet) pressedMask.clone();
        others.forEach(other -> remaining.andNot(other.pressedMask));
        return remaining.toLongArray();
    }
}
