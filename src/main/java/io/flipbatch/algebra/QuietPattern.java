package io.flipbatch.algebra;

import io.flipbatch.algebra.modular.Modulus;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * One of a {@link Kernel}'s patterns, with the switches that it presses.
 */
final class QuietPattern {
    private final long[] presses;
    private final int order;
    /** All bits of the lanes that it presses. */
    private final BitSet lanes;

    private int index;

    /** The indexes of the patterns that share a switch with this one. */
    private final BitSet overlapping = new BitSet();

    /** Tells each pattern which of the others it overlaps. */
    static void introduce(List<QuietPattern> patterns) {
        for (int i = 0; i < patterns.size(); i++) {
            QuietPattern one = patterns.get(i);
            one.index = i;
            for (QuietPattern earlier : patterns.subList(0, i + 1)) {
                if (one.lanes.intersects(earlier.lanes)) {
                    one.overlapping.set(earlier.index);
                    earlier.overlapping.set(i);
                }
            }
        }
    }

    QuietPattern(Modulus modulus, long[] presses, int order) {
        this.presses = presses;
        this.order = order;
        lanes = BitSet.valueOf(Arrays.stream(presses).map(modulus::nonZeroLanes).toArray());
    }

    /** The first of the patterns that share cells with the most others. */
    static QuietPattern mostEntangled(List<QuietPattern> patterns) {
        BitSet among = new BitSet();
        patterns.forEach(one -> among.set(one.index));
        return Collections.max(patterns, Comparator.comparingInt(one -> {
            BitSet shared = (BitSet) one.overlapping.clone();
            shared.and(among);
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

    /** All bits of the lanes that this pattern presses and the others do not. */
    long[] switchesWithout(List<QuietPattern> others) {
        BitSet own = (BitSet) lanes.clone();
        others.forEach(other -> own.andNot(other.lanes));
        return own.toLongArray();
    }
}
