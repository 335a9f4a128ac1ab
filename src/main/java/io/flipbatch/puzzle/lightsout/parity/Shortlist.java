package io.flipbatch.puzzle.lightsout.parity;

import java.util.Arrays;

/** The lightest few of a quarter's choices, as {@linkplain QuarterChoices#key keys} in rising order. */
final class Shortlist implements QuarterChoices {
    /** The lists of a long proof are shared out in parts of this length. One that is not cut short is one part. */
    private static final int PART = 256;

    private final long[] keys;
    private final boolean isCutShort;
    private final int partLength;

    Shortlist(long[] keys, boolean isCutShort) {
        this.keys = keys;
        this.isCutShort = isCutShort;
        partLength = isCutShort ? PART : keys.length;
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

    /** Whether there are choices after its last. */
    boolean isCutShort() {
        return isCutShort;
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
        return 0;
    }

    /**
     * Collects the least keys above a given one. Threads may share it, and the order of their visits does not matter.
     */
    static final class Collector implements Visitor {
        private final long after;
        private final int length;
        private final long[] keys;
        private int count;
        /** Keys from this one on are dropped. It falls when enough lesser ones have been found. */
        private volatile long dropped = Long.MAX_VALUE;

        Collector(long after, int length) {
            this.after = after;
            this.length = length;
            keys = new long[2 * length];
        }

        @Override
        public int limit() {
            return QuarterChoices.weight(dropped - 1) + 1;
        }

        @Override
        public void visit(long key) {
            if (key > after && key < dropped) {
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
                dropped = Math.min(dropped, keys[length]);
                count = length;
            }
        }

        synchronized Shortlist finish() {
            trim();
            return new Shortlist(Arrays.copyOf(keys, count), dropped != Long.MAX_VALUE);
        }
    }
}
