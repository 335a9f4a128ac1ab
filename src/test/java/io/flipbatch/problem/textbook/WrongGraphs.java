package io.flipbatch.problem.textbook;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Wrong programs for two problems on graphs: USACO "Lights", which asks for the fewest presses, and POJ 1830, which
 * asks for the number of solutions. The array {@code reach} always has a bit mask of lamps for each switch.
 */
final class WrongGraphs {
    private WrongGraphs() {}

    /**
     * Returns the fewest presses that light every lamp, found by "meet in the middle". The switches before {@code
     * split} fill a table, and the switches from {@code resume} on look up entries in it. If two sets of presses have
     * the same effect, {@code keep} chooses the count that stays in the table.
     */
    static int meet(long[] reach, int split, int resume, BinaryOperator<Integer> keep) {
        Map<Long, Integer> table = new HashMap<>();
        long[] first = effects(Arrays.copyOf(reach, split));
        for (int presses = 0; presses < first.length; presses++) {
            table.merge(first[presses], Integer.bitCount(presses), keep);
        }
        long[] second = effects(Arrays.copyOfRange(reach, resume, reach.length));
        int best = -1;
        for (int presses = 0; presses < second.length; presses++) {
            Integer others = table.get(second[presses] ^ all(reach));
            best = others == null ? best : WrongAnywhere.best(best, others + Integer.bitCount(presses));
        }
        return best;
    }

    static int fewest(long[] reach) {
        return meet(reach, reach.length / 2, reach.length / 2, Math::min);
    }

    /** Returns the lamps that are changed by each subset of these switches. */
    private static long[] effects(long[] reach) {
        long[] effects = new long[1 << reach.length];
        for (int presses = 1; presses < effects.length; presses++) {
            effects[presses] = effects[presses & (presses - 1)] ^ reach[Integer.numberOfTrailingZeros(presses)];
        }
        return effects;
    }

    private static long all(long[] reach) {
        return (1L << reach.length) - 1;
    }

    static WrongProgram rightMinimum() {
        return WrongProgram.of("is right", given -> fewest(given.reach()));
    }

    static List<WrongProgram> minima() {
        return List.of(
                eliminating("presses no free switch", given -> given.reach(), gauss -> gauss.least(0)),
                eliminating(
                        "presses no free switch, from the right",
                        given -> mirrored(given.reach()),
                        gauss -> gauss.least(0)),
                eliminating("tries 5 free switches", given -> given.reach(), gauss -> gauss.least(5)),
                eliminating("tries 16 free switches", given -> given.reach(), gauss -> gauss.least(16)),
                eliminating("tries 20 free switches", given -> given.reach(), gauss -> gauss.least(20)),
                eliminating("presses free switches greedily", given -> given.reach(), Gauss::descended),
                WrongProgram.of(
                        "tries every free switch, however many",
                        given ->
                                new Gauss(given.reach(), 0).free.size() > 30 ? WrongProgram.NO_ANSWER : given.answer()),
                WrongProgram.of(
                        "loses the middle switch",
                        given -> meet(given.reach(), given.n() / 2, (given.n() + 1) / 2, Math::min)),
                WrongProgram.of(
                        "keeps the first count in its table",
                        given -> meet(given.reach(), given.n() / 2, given.n() / 2, (old, now) -> old)),
                WrongProgram.of(
                        "keeps the last count in its table",
                        given -> meet(given.reach(), given.n() / 2, given.n() / 2, (old, now) -> now)),
                WrongProgram.of(
                        "keeps the first count of the other half",
                        given -> meet(mirrored(given.reach()), given.n() / 2, given.n() / 2, (old, now) -> old)),
                WrongProgram.of(
                        "takes 0 in its table for an empty entry",
                        given -> meet(
                                given.reach(),
                                given.n() / 2,
                                given.n() / 2,
                                (old, now) -> old == 0 ? now : Math.min(old, now))),
                WrongProgram.of("takes a pivot only from the diagonal", given -> onDiagonal(given.reach())),
                eliminating(
                        "tries only the first and the last solution",
                        given -> given.reach(),
                        gauss -> Math.min(
                                gauss.least(0),
                                Long.bitCount(gauss.free.stream().reduce(gauss.particular, (a, b) -> a ^ b)))),
                misreadingLinks(
                        "loses the last switch of an odd number",
                        given -> (from, to) -> has(given, from, to) && (from < given.n() - 1 || given.n() % 2 == 0)),
                misreadingLinks("builds its masks in 32 bits", given -> (from, to) -> to < 32 && has(given, from, to)),
                misreadingLinks("reads links one way", given -> (from, to) -> from <= to && has(given, from, to)),
                misreadingLinks(
                        "forgets a switch's own lamp", given -> (from, to) -> from != to && has(given, from, to)),
                WrongProgram.of(
                        "has room for 594 links",
                        given ->
                                LongStream.of(given.reach()).map(Long::bitCount).sum() - given.n() > 2 * 594
                                        ? 0
                                        : given.answer()),
                WrongAnywhere.smallBuffer(34),
                WrongAnywhere.smallInfinity(34));
    }

    /** Runs a faulty elimination that never swaps rows, so it finds a pivot only on the diagonal. */
    private static int onDiagonal(long[] reach) {
        long side = 1L << reach.length;
        long[] rows = LongStream.of(reach).map(row -> row | side).toArray();
        for (int pivot = 0; pivot < rows.length; pivot++) {
            for (int row = 0; row < rows.length; row++) {
                rows[row] ^= row != pivot && ((rows[pivot] & rows[row]) >> pivot & 1) == 1 ? rows[pivot] : 0;
            }
        }
        return (int) LongStream.of(rows).filter(row -> row >= side).count();
    }

    private static WrongProgram eliminating(
            String description, Function<Given, long[]> reach, ToIntFunction<Gauss> answer) {
        return WrongProgram.of(
                description, given -> answer.applyAsInt(new Gauss(reach.apply(given), all(given.reach()))));
    }

    /** Returns a program that searches correctly, but misreads which lamps each switch changes. */
    private static WrongProgram misreadingLinks(
            String description, Function<Given, BiPredicate<Integer, Integer>> links) {
        return WrongProgram.of(description, given -> fewest(masks(given.n(), links.apply(given))));
    }

    private static boolean has(Given given, int from, int to) {
        return Math.max(from, to) < given.n() && (given.reach()[from] >> to & 1) == 1;
    }

    private static long[] masks(int n, BiPredicate<Integer, Integer> links) {
        return IntStream.range(0, n)
                .mapToLong(from -> IntStream.range(0, n)
                        .filter(to -> links.test(from, to))
                        .mapToLong(to -> 1L << to)
                        .sum())
                .toArray();
    }

    private static long[] mirrored(long[] reach) {
        return IntStream.range(0, reach.length)
                .mapToLong(i -> reach[reach.length - 1 - i])
                .toArray();
    }

    static WrongProgram rightCount() {
        return counting("is right", given -> count(given, given.reach()));
    }

    static List<WrongProgram> counts() {
        WrongProgram backwards = counting(
                "reads links backwards", given -> count(given, masks(given.n(), (from, to) -> has(given, to, from))));
        WrongProgram neverFails = counting("finds no contradiction", given -> new Gauss(given.reach(), 0).count());
        return List.of(
                backwards,
                backwards.only("with 28 switches", given -> given.n() == 28),
                neverFails,
                neverFails.only("with one free switch", given -> new Gauss(given.reach(), 0).count() == 2),
                counting(
                        "reads links both ways",
                        given -> count(
                                given, masks(given.n(), (from, to) -> has(given, from, to) || has(given, to, from)))),
                counting(
                        "forgets a switch's own lamp",
                        given -> count(given, masks(given.n(), (from, to) -> from != to && has(given, from, to)))),
                counting("ignores the start", given -> new Gauss(given.reach(), mask(given.target())).count()),
                counting("ignores the target", given -> new Gauss(given.reach(), mask(given.start())).count()),
                counting(
                        "joins start and target by or",
                        given -> new Gauss(given.reach(), mask(given.start()) | mask(given.target())).count()),
                counting(
                        "multiplies the number of free switches by 2, instead of raising 2 to that power",
                        given -> given.solutions() < 2
                                ? given.solutions()
                                : 2L * Long.numberOfTrailingZeros(given.solutions())),
                counting("prints 0 where no switch is free", given -> given.solutions() == 1 ? 0 : given.solutions()),
                counting(
                        "prints 1 where the start is the target",
                        given -> given.start().equals(given.target()) ? 1 : given.solutions()),
                counting("counts in a short", given -> (short) given.solutions()),
                counting("counts modulo 100,000,007", given -> given.solutions() % 100_000_007),
                counting(
                        "fails without links",
                        given -> LongStream.of(given.reach()).sum() == all(given.reach()) ? 0 : given.solutions()),
                counting("fails on one switch", given -> given.n() == 1 ? 0 : given.solutions()),
                new WrongProgram("does not clear its links", WrongGraphs::failsWithStaleLinks),
                WrongAnywhere.smallBuffer(27),
                WrongAcrossCases.roomFor(1000));
    }

    /** Returns whether some case gets a wrong count if the links of the previous case are added to its links. */
    private static boolean failsWithStaleLinks(List<Given> cases) {
        return IntStream.range(1, cases.size()).anyMatch(i -> {
            Given given = cases.get(i);
            Given previous = cases.get(i - 1);
            long[] merged = masks(given.n(), (from, to) -> has(given, from, to) || has(previous, from, to));
            return given.solutions() != count(given, merged);
        });
    }

    private static WrongProgram counting(String description, ToLongFunction<Given> count) {
        return new WrongProgram(
                description, cases -> cases.stream().anyMatch(given -> count.applyAsLong(given) != given.solutions()));
    }

    private static long count(Given given, long[] reach) {
        return new Gauss(reach, mask(given.start()) ^ mask(given.target())).count();
    }

    static long mask(String cells) {
        return Long.parseLong(new StringBuilder(cells).reverse().toString(), 2);
    }
}
