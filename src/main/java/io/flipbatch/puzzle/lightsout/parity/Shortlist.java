package io.flipbatch.puzzle.lightsout.parity;

import java.util.Arrays;

/**
 * A sorted list of the partial solutions that have the fewest presses. Each partial solution covers a quarter of the
 * cells. The search for a shortest solution tries these entries before all others. Each entry is a {@code long}, packed
 * by {@link QuarterChoices#key}.
 */
final class Shortlist implements QuarterChoices {
    /**
     * Threads share the work on a list in pieces of this many entries. If a board has so few candidates that they all
     * fit in the list, the search is quick anyway and the list stays in one piece.
     */
    private static final int PART_LENGTH = 256;

    private final long[] keys;
    private final boolean isTruncated;
    private final int partLength;

    Shortlist(long[] keys, boolean isCutShort) {
        this.keys = keys;
        this.isTruncated = isCutShort;
        partLength = isCutShort ? PART_LENGTH : keys.length;
    }

    int size() {
        return keys.length;
    }

    long key(int index) {
        return keys[index];
    }

    long last() {
        return keys[keys.length - 1];
    }

    /**
     * Returns true if some candidates were left out because the list was full. None of them has fewer presses than the
     * last entry.
     */
    boolean isTruncated() {
        return isTruncated;
    }

    @Override
    public int parts() {
        return (keys.length + partLength - 1) / partLength;
    }

    @Override
    public long scan(int part, Visitor visitor) {
        int end = Math.min(keys.length, (part + 1) * partLength);
        for (int i = part * partLength; i < end && QuarterChoices.weight(keys[i]) < visitor.limit(); i++) {
            visitor.visit(keys[i]);
        }
        // Report no steps towards the effort limit. The work for these entries was counted when the list was made.
        return 0;
    }

    /**
     * Collects the candidates with the fewest presses. Each candidate is a {@code long} (its key), and a smaller key
     * never has more presses. The collector keeps the {@code length} smallest keys that are greater than {@code after}.
     *
     * <p>It fills a buffer of twice that length. Whenever the buffer is full, it sorts the keys and drops the larger
     * half. Threads may share a collector, and the result does not depend on the order of their calls.
     */
    static final class Collector implements Visitor {
        private final long after;
        private final int length;
        private final long[] keys;
        private int count;

        /** Keys that are at least this large are ignored, because enough smaller keys have been found. */
        private volatile long cutoff = Long.MAX_VALUE;

        Collector(long after, int length) {
            this.after = after;
            this.length = length;
            keys = new long[2 * length];
        }

        @Override
        public int limit() {
            return QuarterChoices.weight(cutoff - 1) + 1;
        }

        @Override
        public void visit(long key) {
            if (key > after && key < cutoff) {
                add(key);
            }
        }

        private synchronized void add(long key) {
            keys[count++] = key;
            if (count == keys.length) {
                trim();
            }
        }

        private void trim() {
            Arrays.sort(keys, 0, count);
            if (count > length) {
                cutoff = Math.min(cutoff, keys[length]);
                count = length;
            }
        }

        synchronized Shortlist finish() {
            trim();
            return new Shortlist(Arrays.copyOf(keys, count), cutoff != Long.MAX_VALUE);
        }
    }
}
