package io.flipbatch.puzzle;

import static java.util.stream.Collectors.joining;

import io.flipbatch.algebra.Wiring;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a record or a case says of its moves, where its puzzle leaves that open. Wires are values. */
public sealed interface DeclaredMoves {
    /** A move advances {@code k} neighbouring cells. */
    record Width(int k) implements DeclaredMoves {
        @Override
        public String toString() {
            return Integer.toString(k);
        }
    }

    /** The lamps of each switch. Both count from 0, and stay below {@link Wiring#MOST_FACTORED}. */
    final class Listed implements DeclaredMoves {
        /** The lamps of all switches in a row, each switch's in rising order. A file may hold millions of wirings. */
        private final char[] lamps;

        private final int[] ends;
        private final int origin;

        private Listed(char[] lamps, int[] ends, int origin) {
            this.lamps = lamps;
            this.ends = ends;
            this.origin = origin;
        }

        /** Collects switches one after another. */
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

            /** Users count lamps and switches from {@code origin}. */
            public Listed build(int origin) {
                return new Listed(Arrays.copyOf(lamps, count), Arrays.copyOf(ends, switches), origin);
            }
        }

        /** Takes the lamps of each switch. Users count lamps and switches from {@code origin}. */
        public static Listed of(List<BitSet> switches, int origin) {
            Builder all = new Builder();
            switches.forEach(all::add);
            return all.build(origin);
        }

        /**
         * A graph, in which each lamp is a switch that advances itself and those linked to it. Users count from 1.
         *
         * @param pairs the two lamps of each link, one after the other
         * @param bothWays false if a link only lets its first lamp advance its second
         */
        public static Listed ofLinks(int lamps, int[] pairs, boolean bothWays) {
            List<BitSet> switches = Stream.generate(BitSet::new).limit(lamps).toList();
            IntStream.range(0, lamps).forEach(lamp -> switches.get(lamp).set(lamp));
            for (int end = 0; end < pairs.length; end += bothWays ? 1 : 2) {
                switches.get(pairs[end]).set(pairs[end ^ 1]);
            }
            return of(switches, 1);
        }

        public Listed countedFrom(int first) {
            return new Listed(lamps, ends, first);
        }

        public int origin() {
            return origin;
        }

        public int switches() {
            return ends.length;
        }

        public int[] reach(int number) {
            int from = number == 0 ? 0 : ends[number - 1];
            int[] reach = new int[ends[number] - from];
            for (int i = 0; i < reach.length; i++) {
                reach[i] = lamps[from + i];
            }
            return reach;
        }

        /** The highest lamp that any switch advances, or -1. */
        public int lastLamp() {
            int last = -1;
            for (char lamp : lamps) {
                last = Math.max(last, lamp);
            }
            return last;
        }

        /** The lamps of each switch as users count them, with {@code joint} between them. */
        public Stream<String> spelt(String joint) {
            return IntStream.range(0, ends.length)
                    .mapToObj(number -> Arrays.stream(reach(number))
                            .mapToObj(lamp -> Integer.toString(lamp + origin))
                            .collect(joining(joint)));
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

        /** {@code (0 1) (2) ()}. */
        @Override
        public String toString() {
            return spelt(" ").map(reach -> "(" + reach + ")").collect(joining(" "));
        }
    }
}
