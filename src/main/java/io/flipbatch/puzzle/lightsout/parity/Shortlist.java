package io.flipbatch.puzzle.lightsout.parity;

import java.util.Arrays;

/**
 * The choices with the fewest presses for one quarter of the board, as {@linkplain QuarterChoices#key keys} in rising
 * order. {@link ParityProof} tries these choices first.
 */
final class Shortlist implements QuarterChoices {
    /**
     * The number of entries that one thread scans at a time. A list that holds all of a quarter's choices belongs to a
     * quick search, and is not divided.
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

    /** Returns true if heavier choices exist that did not fit in this list. */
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
        // The weights in this list were already charged when they were computed, so reading them costs no steps.
        return 0;
    }

    /**
     * Collects the {@code length} smallest keys that are greater than {@code after}. It fills a buffer of twice that
     * length, and whenever the buffer is full it sorts it and drops the larger half. Threads may share a collector, and
     * the result does not depend on the order of their calls.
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
