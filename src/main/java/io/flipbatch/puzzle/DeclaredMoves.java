package io.flipbatch.puzzle;

import static java.util.stream.Collectors.joining;

import io.flipbatch.algebra.Wiring;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of the rules that comes from the input. Most puzzles have fixed moves, but two do not. In the {@code window}
 * puzzle, the input says how many neighbouring cells a move changes ({@link Width}). In the {@code switches} puzzle,
 * the input lists the lamps that each switch changes ({@link Listed}). Both types are immutable and are compared by
 * value.
 */
public sealed interface DeclaredMoves {
    /** The length of the window in the {@code window} puzzle, where a move changes {@code k} neighbouring cells. */
    record Width(int k) implements DeclaredMoves {
        @Override
        public String toString() {
            return Integer.toString(k);
        }
    }

    /**
     * A list of switches, each with the lamps that it changes. Inside this class, lamps and switches are numbered from
     * 0. There are at most {@link Wiring#MAX_FACTORED_SIZE} lamps, so a lamp's number fits in a {@code char}.
     */
    final class Listed implements DeclaredMoves {
        /**
         * The lamps of switch 0 in rising order, then the lamps of switch 1, and so on. One flat array saves memory,
         * since a file may give a different list in each of millions of records.
         */
        private final char[] lamps;

        /** For each switch, the index in {@link #lamps} just after the last lamp of that switch. */
        private final int[] ends;

        /** Whether the user counts lamps and switches from 0 or from 1. Only output uses it; equals() ignores it. */
        private final int origin;

        private Listed(char[] lamps, int[] ends, int origin) {
            this.lamps = lamps;
            this.ends = ends;
            this.origin = origin;
        }

        /** Builds a list of switches by adding one switch at a time. */
        public static final class Builder {
            private char[] lamps = new char[64];
            private int[] ends = new int[16];
            private int count;
            private int switches;

            public void add(BitSet reach) {
                for (int lamp = reach.nextSetBit(0); lamp >= 0; lamp = reach.nextSetBit(lamp + 1)) {
                    lamps = count < lamps.length ? lamps : Arrays.copyOf(lamps, 2 * count);
                    lamps[count++] = (char) lamp;
                }
                ends = switches < ends.length ? ends : Arrays.copyOf(ends, 2 * switches);
                ends[switches++] = count;
            }

            public int switches() {
                return switches;
            }

            /**
             * Returns the finished list. Messages and output will number its lamps and switches from {@code origin}.
             */
            public Listed build(int origin) {
                return new Listed(Arrays.copyOf(lamps, count), Arrays.copyOf(ends, switches), origin);
            }
        }

        /**
         * Creates a list of switches. Each {@code BitSet} holds the lamps that one switch changes.
         *
         * @param origin whether output counts lamps and switches from 0 or from 1
         */
        public static Listed of(List<BitSet> switches, int origin) {
            Builder all = new Builder();
            switches.forEach(all::add);
            return all.build(origin);
        }

        /**
         * Creates the switches for a puzzle that is played on a graph whose vertices are lamps. Each lamp has a switch,
         * which changes that lamp and its neighbours in the graph. Output will number the lamps from 1.
         *
         * @param pairs the two ends of each edge, so that {@code {0, 1, 1, 2}} means the edges 0-1 and 1-2
         * @param bothWays false if the edges are directed. The edge 0-1 then means that switch 0 changes lamp 1, but
         *     not that switch 1 changes lamp 0
         */
        public static Listed ofLinks(int lamps, int[] pairs, boolean bothWays) {
            List<BitSet> switches = Stream.generate(BitSet::new).limit(lamps).toList();
            IntStream.range(0, lamps).forEach(lamp -> switches.get(lamp).set(lamp));
            for (int end = 0; end < pairs.length; end += bothWays ? 1 : 2) {
                // The two ends of an edge are at indexes 0 and 1, 2 and 3, and so on. So "end ^ 1" is the index of the
                // other end.
                switches.get(pairs[end]).set(pairs[end ^ 1]);
            }
            return of(switches, 1);
        }

        /** Returns the same switches, but with lamps and switches numbered from {@code first} in output. */
        public Listed countedFrom(int first) {
            return new Listed(lamps, ends, first);
        }

        public int origin() {
            return origin;
        }

        public int switches() {
            return ends.length;
        }

        /** Returns the lamps that the switch with this number changes, in rising order. */
        public int[] lampsOf(int number) {
            int from = number == 0 ? 0 : ends[number - 1];
            int[] reach = new int[ends[number] - from];
            for (int i = 0; i < reach.length; i++) {
                reach[i] = lamps[from + i];
            }
            return reach;
        }

        /** Returns the highest lamp that any switch changes, or -1 if no switch changes a lamp. */
        public int lastLamp() {
            int last = -1;
            for (char lamp : lamps) {
                last = Math.max(last, lamp);
            }
            return last;
        }

        /**
         * Returns the lamps of each switch as text, such as {@code "1,2,5"}. Lamps are counted from 0 or from 1, as
         * they were in the user's input.
         */
        public Stream<String> written(String separator) {
            return IntStream.range(0, ends.length)
                    .mapToObj(number -> Arrays.stream(lampsOf(number))
                            .mapToObj(lamp -> Integer.toString(lamp + origin))
                            .collect(joining(separator)));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Listed listed
                    && Arrays.equals(lamps, listed.lamps)
                    && Arrays.equals(ends, listed.ends);
        }

        @Override
        public int hashCode() {
            return 31 * Arrays.hashCode(lamps) + Arrays.hashCode(ends);
        }

        /** Returns the lamps of each switch in brackets, as in {@code (0 1) (2) ()}. */
        @Override
        public String toString() {
            return written(" ").map(reach -> "(" + reach + ")").collect(joining(" "));
        }
    }
}
