package io.flipbatch.problem.textbook;

import io.flipbatch.puzzle.row.Rgb;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Wrong programs for Baekjoon 30023, a row of red, green and blue bulbs. {@link RowSweeper} is the correct method. */
final class WrongRgb {
    private WrongRgb() {}

    static List<WrongProgram> all() {
        return Stream.of(inChoosingAColour(), inTheSweep(), inLimits())
                .flatMap(List::stream)
                .toList();
    }

    private static List<WrongProgram> inChoosingAColour() {
        return List.of(
                WrongProgram.of(
                        "tries only the first bulb's colour",
                        given -> toward(given, RowSweeper.colour(given.start(), 0))),
                WrongProgram.of(
                        "tries only the last bulb's colour",
                        given -> toward(given, RowSweeper.colour(given.start(), given.n() - 1))),
                WrongProgram.of(
                        "tries only the colours that the row has",
                        given -> best(
                                given.start(),
                                sweep -> sweep.answerIf(sweep.works()
                                        && given.start().indexOf(Rgb.SYMBOLS.charAt(sweep.goal())) >= 0))),
                WrongProgram.of(
                        "tries only green and blue", given -> WrongAnywhere.best(toward(given, 1), toward(given, 2))),
                WrongProgram.of(
                        "tries only red and green", given -> WrongAnywhere.best(toward(given, 0), toward(given, 1))),
                WrongProgram.of(
                        "returns the first colour that works",
                        given -> WrongAnywhere.firstThatWorks(toward(given, 0), toward(given, 1), toward(given, 2))),
                WrongProgram.of(
                        "returns the last colour that works",
                        given -> WrongAnywhere.firstThatWorks(toward(given, 2), toward(given, 1), toward(given, 0))),
                WrongProgram.of(
                        "takes the minimum even where a colour is -1",
                        given -> given.n() % 3 == 0 ? given.answer() : -1));
    }

    private static List<WrongProgram> inTheSweep() {
        return List.of(
                WrongProgram.of(
                        "counts a double press once",
                        given -> best(given.start(), sweep -> sweep.works() ? sweep.places() : -1)),
                WrongProgram.of(
                        "turns red to blue to green",
                        given -> best(
                                given.start()
                                        .replace('G', '?')
                                        .replace('B', 'G')
                                        .replace('?', 'B'),
                                RowSweeper::answer)),
                WrongProgram.of(
                        "checks only the last bulb",
                        given -> best(given.start(), sweep -> sweep.answerIf(sweep.last() == sweep.goal()))),
                WrongProgram.of(
                        "checks only the bulb before the last",
                        given -> best(given.start(), sweep -> sweep.answerIf(sweep.secondLast() == sweep.goal()))),
                WrongProgram.of(
                        "checks the last two bulbs only against each other",
                        given -> best(given.start(), sweep -> sweep.answerIf(sweep.secondLast() == sweep.last()))),
                WrongProgram.of(
                        "stops before the last switch",
                        given -> best(
                                given.start(), sweep -> sweep.answerIf(sweep.works() && sweep.lastPresses() == 0))),
                WrongProgram.of("starts each colour from what the one before left", WrongRgb::rowNotRestored));
    }

    private static List<WrongProgram> inLimits() {
        return List.of(
                WrongAnywhere.zeroIsFailure(),
                WrongAnywhere.zeroForImpossible(),
                WrongAnywhere.smallBuffer(100_000 - 1),
                WrongAnywhere.narrowCounter(Short.SIZE),
                WrongAnywhere.smallInfinity(100_000 + 1),
                WrongAnywhere.copiesForEachMove(),
                WrongAnywhere.deepRecursion());
    }

    private static int toward(Given given, int colour) {
        return RowSweeper.of(given.start(), colour).answer();
    }

    private static int best(String row, ToIntFunction<RowSweeper> answer) {
        return WrongAnywhere.best(IntStream.range(0, 3)
                .map(colour -> answer.applyAsInt(RowSweeper.of(row, colour)))
                .toArray());
    }

    /** Tries each goal colour on the row that the previous colour left behind, instead of on the start row. */
    private static int rowNotRestored(Given given) {
        String row = given.start();
        int best = -1;
        for (int colour = 0; colour < 3; colour++) {
            RowSweeper sweep = RowSweeper.of(row, colour);
            best = WrongAnywhere.best(best, sweep.answer());
            row = Rgb.SYMBOLS.substring(colour, colour + 1).repeat(given.n() - 2)
                    + Rgb.SYMBOLS.charAt(sweep.secondLast())
                    + Rgb.SYMBOLS.charAt(sweep.last());
        }
        return best;
    }

    /** Returns a program that sweeps correctly, and then compares only the sum of the colours with that of the goal. */
    static WrongProgram comparingSums() {
        return WrongProgram.of("compares the sum of the colours", given -> {
            int best = -1;
            for (int goal = 0; goal < 3; goal++) {
                int[] row = given.start().chars().map("RGB"::indexOf).toArray();
                int presses = 0;
                for (int bulb = 0; bulb + 2 < row.length; bulb++) {
                    int times = Math.floorMod(goal - row[bulb], 3);
                    presses += times;
                    for (int reached = bulb; reached < bulb + 3; reached++) {
                        row[reached] = (row[reached] + times) % 3;
                    }
                }
                if (Arrays.stream(row).sum() == goal * row.length && (best < 0 || presses < best)) {
                    best = presses;
                }
            }
            return best;
        });
    }
}
