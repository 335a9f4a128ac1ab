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
        // A list that was not truncated is usually short, so one thread reads all of it as a single chunk.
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
        // Report no work towards the --effort limit, because these entries were already counted when the list was
        // built.
        return 0;
    }

    /**
     * Builds a shortlist from the {@code length} best partial solutions that it visits. Each partial solution is packed
     * into a {@code long} with its number of presses in the high bits, so the smallest values are the best. To continue
     * an earlier shortlist, pass its last entry as {@code after}. The collector then accepts only larger values.
     *
     * <p>The values go into a buffer with room for {@code 2 * length}. Whenever the buffer is full, the collector sorts
     * it and drops the larger half. Threads may share a collector, and the result does not depend on the order of their
     * calls.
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
