package io.flipbatch.puzzle.lightsout.parity;

import java.util.Arrays;

/**
 * A sorted list of the partial solutions that have the fewest presses. A partial solution says which cells to press in
 * one quarter of a Lights Out board. The search for a shortest solution tries the listed entries before all others.
 *
 * @param isTruncated true if the list was too short for all candidates. None of the missing candidates has fewer
 *     presses than the last entry
 */
@SuppressWarnings("ArrayRecordComponent")
record Shortlist(long[] entries, boolean isTruncated) implements PartialSolutions {
    /**
     * Threads share the work on a list in chunks of this many entries. A list that holds every candidate stays in one
     * chunk, because the search is then quick anyway.
     */
    private static final int CHUNK_LENGTH = 256;

    private int chunkLength() {
        return isTruncated ? CHUNK_LENGTH : entries.length;
    }

    int countWithFewerPresses(int limit) {
        int count = 0;
        while (count < entries.length && PartialSolutions.pressesOf(entries[count]) < limit) {
            count++;
        }
        return count;
    }

    long get(int index) {
        return entries[index];
    }

    long last() {
        return entries[entries.length - 1];
    }

    @Override
    public int chunks() {
        return (entries.length + chunkLength() - 1) / chunkLength();
    }

    @Override
    public long scan(int chunk, Visitor visitor) {
        int end = Math.min(entries.length, (chunk + 1) * chunkLength());
        for (int i = chunk * chunkLength(); i < end && PartialSolutions.pressesOf(entries[i]) < visitor.limit(); i++) {
            visitor.visit(entries[i]);
        }
        // Report no steps towards the effort limit. The work for these entries was counted when the list was made.
        return 0;
    }

    /**
     * Builds a list from the {@code length} smallest values that it is given, ignoring values up to {@code after}. A
     * smaller value never has more presses.
     *
     * <p>It fills a buffer of twice that length. Whenever the buffer is full, it sorts the values and drops the larger
     * half. Threads may share a collector, and the result does not depend on the order of their calls.
     */
    static final class Collector implements Visitor {
        private final long after;
        private final int length;
        private final long[] entries;
        private int count;

        /** Values that are at least this large are ignored, because enough smaller values have been found. */
        private volatile long cutoff = Long.MAX_VALUE;

        Collector(long after, int length) {
            this.after = after;
            this.length = length;
            entries = new long[2 * length];
        }

        @Override
        public int limit() {
            return PartialSolutions.pressesOf(cutoff - 1) + 1;
        }

        @Override
        public void visit(long entry) {
            if (entry > after && entry < cutoff) {
                add(entry);
            }
        }

        private synchronized void add(long entry) {
            entries[count++] = entry;
            if (count == entries.length) {
                trim();
            }
        }

        private void trim() {
            Arrays.sort(entries, 0, count);
            if (count > length) {
                cutoff = Math.min(cutoff, entries[length]);
                count = length;
            }
        }

        synchronized Shortlist finish() {
            trim();
            return new Shortlist(Arrays.copyOf(entries, count), cutoff != Long.MAX_VALUE);
        }
    }
}
