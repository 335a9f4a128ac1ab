package io.flipbatch.problem.rgb;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.CommonMistakes;
import io.flipbatch.problem.Mistake;
import io.flipbatch.puzzle.rgb.Rgb;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Wrong solutions to 30023. */
final class RgbMistakes {
    private RgbMistakes() {}

    static List<Mistake> all() {
        return Stream.of(inChoosingAColour(), inTheSweep(), inLimits())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Mistake> inChoosingAColour() {
        return List.of(
                Mistake.of(
                        "first-bulbs-colour",
                        "tries only the first bulb's colour",
                        one -> toward(one, Sweep.colour(one.start(), 0))),
                Mistake.of(
                        "last-bulbs-colour",
                        "tries only the last bulb's colour",
                        one -> toward(one, Sweep.colour(one.start(), one.n() - 1))),
                Mistake.of(
                        "only-colours-present",
                        "tries only the colours that the row has",
                        one -> best(
                                one.start(),
                                sweep -> sweep.answerIf(
                                        sweep.works() && one.start().indexOf(Rgb.SYMBOLS.charAt(sweep.goal())) >= 0))),
                Mistake.of(
                        "never-red",
                        "tries only green and blue",
                        one -> CommonMistakes.best(toward(one, 1), toward(one, 2))),
                Mistake.of(
                        "never-blue",
                        "tries only red and green",
                        one -> CommonMistakes.best(toward(one, 0), toward(one, 1))),
                Mistake.of(
                        "first-colour-wins",
                        "returns the first colour that works",
                        one -> CommonMistakes.firstThatWorks(toward(one, 0), toward(one, 1), toward(one, 2))),
                Mistake.of(
                        "last-colour-wins",
                        "returns the last colour that works",
                        one -> CommonMistakes.firstThatWorks(toward(one, 2), toward(one, 1), toward(one, 0))),
                Mistake.of(
                        "minimum-with-minus-one",
                        "takes the minimum even where a colour is -1",
                        one -> one.n() % 3 == 0 ? one.answer() : -1));
    }

    private static List<Mistake> inTheSweep() {
        return List.of(
                Mistake.of(
                        "double-press-once",
                        "counts a double press once",
                        one -> best(one.start(), sweep -> sweep.works() ? sweep.places() : -1)),
                Mistake.of(
                        "cycles-backwards",
                        "turns red to blue to green",
                        one -> best(
                                one.start().replace('G', '?').replace('B', 'G').replace('?', 'B'), Sweep::answer)),
                Mistake.of(
                        "checks-only-last",
                        "checks only the last bulb",
                        one -> best(one.start(), sweep -> sweep.answerIf(sweep.last() == sweep.goal()))),
                Mistake.of(
                        "checks-only-second-last",
                        "checks only the bulb before the last",
                        one -> best(one.start(), sweep -> sweep.answerIf(sweep.secondLast() == sweep.goal()))),
                Mistake.of(
                        "last-two-alike",
                        "checks the last two bulbs only against each other",
                        one -> best(one.start(), sweep -> sweep.answerIf(sweep.secondLast() == sweep.last()))),
                Mistake.of(
                        "never-last-place",
                        "stops before the last place",
                        one -> best(one.start(), sweep -> sweep.answerIf(sweep.works() && sweep.lastPresses() == 0))),
                Mistake.of(
                        "row-not-restored",
                        "starts each colour from what the one before left",
                        RgbMistakes::rowNotRestored));
    }

    private static List<Mistake> inLimits() {
        return List.of(
                CommonMistakes.zeroIsFailure(),
                CommonMistakes.zeroForImpossible(),
                CommonMistakes.smallBuffer(RgbProblem.MAX_N - 1),
                CommonMistakes.narrowCounter(Short.SIZE),
                CommonMistakes.smallInfinity(RgbProblem.MAX_N + 1),
                CommonMistakes.copiesForEachMove(),
                CommonMistakes.deepRecursion());
    }

    private static int toward(Case one, int colour) {
        return Sweep.of(one.start(), colour).answer();
    }

    private static int best(String row, ToIntFunction<Sweep> answer) {
        return CommonMistakes.best(IntStream.range(0, 3)
                .map(colour -> answer.applyAsInt(Sweep.of(row, colour)))
                .toArray());
    }

    private static int rowNotRestored(Case one) {
        String row = one.start();
        int best = -1;
        for (int colour = 0; colour < 3; colour++) {
            Sweep sweep = Sweep.of(row, colour);
            best = CommonMistakes.best(best, sweep.answer());
            row = Rgb.SYMBOLS.substring(colour, colour + 1).repeat(one.n() - 2)
                    + Rgb.SYMBOLS.charAt(sweep.secondLast())
                    + Rgb.SYMBOLS.charAt(sweep.last());
        }
        return best;
    }
}
