package io.flipbatch.problem.textbook;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Wrong programs for Google Code Jam's "Oversized Pancake Flipper", in which a move flips k consecutive pancakes. */
final class WrongPancakes {
    private WrongPancakes() {}

    /**
     * Flips k pancakes at each blank pancake before index {@code end}, and returns the number of flips. Returns -1 if
     * any pancake that {@code checked} selects is still blank.
     */
    static int sweep(String row, int k, int end, IntPredicate checked) {
        char[] cakes = row.toCharArray();
        int flips = 0;
        for (int at = 0; at < end; at++) {
            if (cakes[at] == '1') {
                flips++;
                for (int i = at; i < Math.min(at + k, cakes.length); i++) {
                    cakes[i] ^= 1;
                }
            }
        }
        return IntStream.range(0, cakes.length).filter(checked).anyMatch(at -> cakes[at] == '1') ? -1 : flips;
    }

    static int flips(String row, int k) {
        return sweep(row, k, row.length() - k + 1, at -> true);
    }

    static WrongProgram right() {
        return WrongProgram.of("is right", given -> flips(given.start(), given.k()));
    }

    static List<WrongProgram> all() {
        WrongProgram noLastWindow = WrongProgram.of(
                "stops before the last window",
                given -> sweep(given.start(), given.k(), given.n() - given.k(), at -> true));
        WrongProgram overhangs = WrongProgram.of(
                "lets the flipper hang over the end", given -> sweep(given.start(), given.k(), given.n(), at -> true));
        WrongProgram givesUp =
                WrongProgram.of("gives up unless the row is done", given -> given.answer() == 0 ? 0 : -1);
        return List.of(
                noLastWindow,
                noLastWindow.only("on the longest row", given -> given.n() == 1000),
                overhangs,
                overhangs.only("where k is 2", given -> given.k() == 2),
                overhangs.only("where k is n", given -> given.k() == given.n()),
                WrongProgram.of(
                        "tries one window too many",
                        given -> sweep(given.start(), given.k(), given.n() - given.k() + 2, at -> true)),
                givesUp.only("where k is n", given -> given.k() == given.n()),
                givesUp.only("where k is n - 1", given -> given.k() == given.n() - 1),
                givesUp.only(
                        "where k is over half of a long row",
                        given -> given.n() > 100 && 2 * given.k() > given.n() && given.k() < given.n() - 1),
                givesUp.only("where 400 flips overlap", given -> given.k() > 400 && given.answer() > 400),
                givesUp.only("where k does not divide n", given -> given.n() % given.k() != 0),
                checking("only the last pancake", (given, at) -> at == given.n() - 1),
                checking("all but the last pancake", (given, at) -> at < given.n() - 1),
                checking("one pancake too few of the tail", (given, at) -> at > given.n() - given.k() + 1),
                checking(
                        "only the ends of the tail",
                        (given, at) -> at == given.n() - 1 || at == given.n() - given.k() + 1),
                checking("only the last 64 pancakes", (given, at) -> at >= given.n() - 64),
                WrongProgram.of("holds k in a byte", given -> flips(given.start(), Math.max(1, given.k() % 256))),
                WrongProgram.of(
                        "reads three digits of k", given -> flips(given.start(), given.k() > 999 ? 100 : given.k())),
                WrongProgram.of(
                        "makes all pancakes blank",
                        given -> flips(
                                given.start()
                                        .replace('0', 'x')
                                        .replace('1', '0')
                                        .replace('x', '1'),
                                given.k())),
                WrongAnywhere.smallBuffer(999),
                WrongAnywhere.smallInfinity(999),
                WrongAnywhere.narrowCounter(Byte.SIZE),
                WrongAnywhere.zeroIsFailure(),
                WrongAnywhere.zeroForImpossible(),
                WrongAcrossCases.roomFor(99));
    }

    private static WrongProgram checking(String which, BiPredicate<Given, Integer> checked) {
        return WrongProgram.of(
                "checks " + which,
                given -> sweep(given.start(), given.k(), given.n() - given.k() + 1, at -> checked.test(given, at)));
    }
}
