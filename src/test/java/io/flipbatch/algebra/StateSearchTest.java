package io.flipbatch.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.algebra.modular.Modulus;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests wirings that have far more switches than lamps against a plain breadth-first search over lists of colours. */
class StateSearchTest {
    private record Listed(int colours, int lamps, List<List<Integer>> lists) implements Wiring {
        @Override
        public int switches() {
            return lists.size();
        }

        @Override
        public int[] lampsOf(int number) {
            return lists.get(number).stream().mapToInt(lamp -> lamp).toArray();
        }

        List<Integer> pressed(List<Integer> board, int number) {
            List<Integer> next = new ArrayList<>(board);
            lists.get(number).forEach(lamp -> next.set(lamp, (next.get(lamp) + 1) % colours));
            return next;
        }

        List<Integer> dark() {
            return Collections.nCopies(lamps, 0);
        }

        List<Integer> boardAfter(long[] presses) {
            List<Integer> board = dark();
            for (int number : modulus().indexesWithRepeats(presses).toArray()) {
                board = pressed(board, number);
            }
            return board;
        }

        /** Returns the fewest presses that turn the dark board into each reachable board. */
        Map<List<Integer>, Integer> distances() {
            Map<List<Integer>, Integer> distances = new LinkedHashMap<>(Map.of(dark(), 0));
            for (Queue<List<Integer>> queue = new ArrayDeque<>(List.of(dark())); !queue.isEmpty(); ) {
                List<Integer> board = queue.remove();
                for (int number = 0; number < switches(); number++) {
                    List<Integer> next = pressed(board, number);
                    if (distances.putIfAbsent(next, distances.get(board) + 1) == null) {
                        queue.add(next);
                    }
                }
            }
            return distances;
        }

        /** Returns the solutions that turn the dark board into the target. */
        Coset solve(Equations equations, List<Integer> target) {
            return (Coset) equations.solve(modulus().vector(lamps, lamp -> (colours - target.get(lamp)) % colours));
        }
    }

    /** Returns random switches. With {@code onlyPairs}, a switch has 0 or 2 lamps, so some boards are unreachable. */
    private static Listed randomWiring(int colours, int lamps, int switches, boolean onlyPairs, Random random) {
        Stream<Integer> masks = Stream.generate(() -> random.nextInt(1 << lamps))
                .filter(mask -> !onlyPairs || mask == 0 || Integer.bitCount(mask) == 2);
        return new Listed(
                colours,
                lamps,
                masks.limit(switches)
                        .map(mask -> IntStream.range(0, lamps)
                                .filter(lamp -> (mask >> lamp & 1) == 1)
                                .boxed()
                                .toList())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"2, 8", "3, 5", "4, 4", "5, 4", "6, 4", "7, 3", "8, 4", "9, 3"})
    void theMinimumIsProvenWithinOneStepForEachStateAndSwitch(int colours, int lamps) {
        Random random = new Random(colours);
        for (int round = 0; round < 8; round++) {
            Listed wiring = randomWiring(colours, lamps, 5 + 4 * round, round % 2 == 1, random);
            Equations equations = Equations.forFewStarts(wiring);
            int[] allSwitches = IntStream.range(0, wiring.switches()).toArray();
            StateSearch search = new StateSearch(
                    wiring, allSwitches, IntStream.range(0, lamps).toArray());
            long effort = (long) Math.pow(colours, lamps) * wiring.switches();
            Map<List<Integer>, Integer> distances = wiring.distances();
            List<List<Integer>> targets = new ArrayList<>(distances.keySet());
            for (int step = targets.size() / 15 + 1, i = targets.size() - 1; i >= 0; i -= step) {
                List<Integer> target = targets.get(i);
                Coset solutions = wiring.solve(equations, target);
                Minimum.Proven minimum = (Minimum.Proven) solutions.minimum(effort, share -> {});
                // Coset may have used another search, so the search over the states also runs by itself.
                long[] presses = search.findMinimum(minimum.presses(), effort, share -> {});

                assertThat(minimum.count())
                        .isEqualTo(distances.get(target))
                        .isEqualTo(wiring.modulus().sum(presses));
                assertThat(wiring.boardAfter(minimum.presses())).isEqualTo(target);
                assertThat(wiring.boardAfter(presses)).isEqualTo(target);
                assertThat(solutions.count().multiply(BigInteger.valueOf(targets.size())))
                        .isEqualTo(BigInteger.valueOf(colours).pow(wiring.switches()));
            }
        }
    }

    @Test
    void onlyTheReachableStatesCount() {
        // Every lamp is copied 10 times, which makes 8^40 boards, but no more reachable states.
        Listed small = randomWiring(8, 4, 40, false, new Random(1));
        List<List<Integer>> copied = small.lists().stream()
                .map(list -> IntStream.range(0, 40)
                        .filter(lamp -> list.contains(lamp / 10))
                        .boxed()
                        .toList())
                .toList();
        Listed large = new Listed(8, 40, copied);
        List<Integer> target = List.of(7, 1, 6, 3);
        Coset solutions = large.solve(
                Equations.forFewStarts(large),
                IntStream.range(0, 40).mapToObj(lamp -> target.get(lamp / 10)).toList());

        Minimum.Unproven unproven = (Minimum.Unproven) solutions.minimum(10, share -> {});
        Minimum.Proven proven = (Minimum.Proven) solutions.minimum((long) unproven.steps(), share -> {});

        assertThat(unproven.steps()).isLessThanOrEqualTo(4096 * 15);
        assertThat(proven.count()).isEqualTo(small.distances().get(target));
    }

    @Test
    void repeatedAndEmptySwitchesNeedNoEffortButCountAsSolutions() {
        // Each of 30 lamps has three switches of its own, and there are 30 empty switches.
        List<List<Integer>> lists = IntStream.range(0, 120)
                .mapToObj(number -> number % 4 == 0 ? List.<Integer>of() : List.of(number / 4))
                .toList();
        Listed wiring = new Listed(6, 30, lists);
        Coset solutions = wiring.solve(Equations.forFewStarts(wiring), Collections.nCopies(30, 5));

        Minimum.Proven minimum = (Minimum.Proven) solutions.minimum(0, share -> {});

        assertThat(minimum.count()).isEqualTo(150);
        assertThat(Arrays.stream(Modulus.of(6).digits(minimum.presses(), 120)).distinct())
                .containsExactly(0, 5);
        assertThat(solutions.count()).isEqualTo(BigInteger.valueOf(6).pow(90));
    }
}
