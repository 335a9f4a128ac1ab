package io.flipbatch.puzzle.lightsout.parity;

import java.util.Arrays;

/**
 * The most promising partial solutions, sorted with the fewest presses first. A partial solution says which cells to
 * press in one part of a Lights Out board. The search for a shortest solution tries these entries before all others.
 *
 * @param isTruncated true if some partial solutions were left out because the list was full. Each of them has at least
 *     as many presses as the last entry
 */
@SuppressWarnings("ArrayRecordComponent")
record Shortlist(long[] entries, boolean isTruncated) implements PartialSolutions {
    /** When several threads read this list, each thread takes this many entries at a time. */
    private static final int CHUNK_LENGTH = 256;

    private int chunkLength() {
        // If everything fitted into the list, the search is usually too small to be worth splitting between threads.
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
        // This scan costs 0 steps of --effort. The steps were already charged when the list was built.
        return 0;
    }

    /**
     * Builds a shortlist by keeping the smallest entries that it receives, up to {@code capacity} of them. A smaller
     * entry is better, because the high bits of an entry hold its number of presses. To get the next best entries after
     * an earlier shortlist, pass the last entry of that list as {@code after}.
     *
     * <p>Entries go into a buffer of twice the capacity. Whenever the buffer is full, the collector sorts it and drops
     * the larger half. Threads may share a collector, and the order of their calls does not affect the result.
     */
    static final class Collector implements Visitor {
        private final long after;
        private final int capacity;
        private final long[] entries;
        private int count;

        /** Values that are at least this large are ignored, because enough smaller values have been found. */
        private volatile long cutoff = Long.MAX_VALUE;

        Collector(long after, int capacity) {
            this.after = after;
            this.capacity = capacity;
            entries = new long[2 * capacity];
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
            if (count > capacity) {
                cutoff = Math.min(cutoff, entries[capacity]);
                count = capacity;
            }
        }

        synchronized Shortlist finish() {
            trim();
            return new Shortlist(Arrays.copyOf(entries, count), cutoff != Long.MAX_VALUE);
        }
    }
}
