package io.flipbatch.problem.othello;

import static io.flipbatch.problem.othello.OthelloProblem.MAX_N;
import static java.util.stream.Collectors.joining;

import io.flipbatch.problem.Case;
import io.flipbatch.problem.Format;
import io.flipbatch.problem.Goal;
import io.flipbatch.problem.Range;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.othello.Othello;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a complete test set for 13413 contains. */
final class OthelloGoals {
    private static final Range SMALL = Range.of(5, 30);
    private static final Range LARGE = Range.of(MAX_N / 2, MAX_N);
    private static final Range LARGEST = Range.exactly(MAX_N);
    private static final int TINY = 4;
    /** 4 + 16 + 64 + 256 pairs of rows. */
    private static final int TINY_CASES = 340;

    private OthelloGoals() {}

    static List<Goal> all() {
        return Stream.of(smallCases(), largeCases(), sequences())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Goal> smallCases() {
        return List.of(
                new Goal(
                        "single-smallest",
                        "T = 1 and N = 1",
                        cases -> cases.size() == 1 && cases.get(0).n() == 1,
                        random -> List.of(Setup.row("W", "B"))),
                Goal.of(
                        "small-zero",
                        SMALL,
                        "the answer 0",
                        one -> one.answer() == 0,
                        (n, random) -> mixed(n, 0, 0, random)),
                Goal.of(
                        "only-swaps",
                        SMALL,
                        "swaps alone",
                        having(wrong -> wrong.whites() > 1 && wrong.whites() == wrong.blacks()),
                        (n, random) -> mixed(n, n / 3, n / 3, random)),
                Goal.of(
                        "more-whites",
                        SMALL,
                        "swaps, and several flips to black",
                        having(wrong -> wrong.blacks() > 1 && wrong.whites() > wrong.blacks() + 1),
                        (n, random) -> mixed(n, n / 2, n / 5, random)),
                Goal.of(
                        "more-blacks",
                        SMALL,
                        "swaps, and several flips to white",
                        having(wrong -> wrong.whites() > 1 && wrong.blacks() > wrong.whites() + 1),
                        (n, random) -> mixed(n, n / 5, n / 2, random)),
                Goal.of(
                        "past-a-word",
                        Range.of(65, 130),
                        "more pieces than a machine word has bits",
                        having(wrong -> wrong.swaps() > 10),
                        OthelloGoals::any));
    }

    private static List<Goal> largeCases() {
        return List.of(
                Goal.of(
                        "large-zero",
                        LARGE,
                        "the answer 0",
                        one -> one.answer() == 0,
                        (n, random) -> mixed(n, 0, 0, random)),
                Goal.of(
                        "largest-all-to-black",
                        LARGEST,
                        "every piece flipped to black",
                        having(wrong -> wrong.whites() == MAX_N),
                        (n, random) -> mixed(n, n, 0, random)),
                Goal.of(
                        "largest-all-to-white",
                        LARGEST,
                        "every piece flipped to white",
                        having(wrong -> wrong.blacks() == MAX_N),
                        (n, random) -> mixed(n, 0, n, random)),
                Goal.of(
                        "large-more-whites",
                        LARGE,
                        "many swaps, and over 65,535 moves",
                        having(wrong -> wrong.whites() > 65_535 && wrong.blacks() > 10_000),
                        (n, random) -> mixed(n, n * 7 / 10, n / 4, random)),
                Goal.of(
                        "large-more-blacks",
                        LARGE,
                        "many swaps, and over 65,535 moves to white",
                        having(wrong -> wrong.blacks() > 65_535 && wrong.whites() > 10_000),
                        (n, random) -> mixed(n, n / 4, n * 7 / 10, random)),
                Goal.of(
                        "large-far-swaps",
                        LARGE,
                        "every piece swapped with one in the other half",
                        one -> one.answer() == one.n() / 2
                                && Wrong.of(one, 0, one.n() / 2).answer() == one.answer()
                                && Wrong.of(one).swaps() == one.answer(),
                        (n, random) -> Setup.row(
                                "W".repeat(n / 2) + "B".repeat(n / 2), "B".repeat(n / 2) + "W".repeat(n / 2))),
                Goal.of(
                        "large-ends-only",
                        LARGE,
                        "only the first and the last piece wrong, and alike",
                        one -> one.answer() == 2
                                && Wrong.of(one, 1, one.n() - 1).answer() == 0,
                        (n, random) -> Setup.row("W".repeat(n), "B" + "W".repeat(n - 2) + "B")));
    }

    private static List<Goal> sequences() {
        return List.of(
                new Goal(
                        "every-tiny-case",
                        "every case up to N = " + TINY + " in one file",
                        cases -> cases.stream()
                                        .filter(one -> one.n() <= TINY)
                                        .distinct()
                                        .count()
                                == TINY_CASES,
                        OthelloGoals::everyTinyCase),
                pair(
                        "long-then-short",
                        "a large case, then a short one with the answer 0",
                        (first, next) -> first.answer() > 10_000 && next.n() <= 100 && next.answer() == 0,
                        random -> List.of(
                                mixed(MAX_N, 40_000, 20_000, random),
                                mixed(7, 0, 0, random),
                                mixed(MAX_N - 1, 20_000, 40_000, random),
                                any(9, random),
                                any(1, random))),
                pair(
                        "short-then-long",
                        "a short case, then one a thousand times as long",
                        (first, next) -> first.answer() > 0
                                && next.n() >= 1000 * first.n()
                                && next.answer() > first.n()
                                && first.n() <= 3,
                        random -> List.of(mixed(2, 1, 0, random), any(3000, random), any(MAX_N, random))),
                pair(
                        "leftovers-cancel",
                        "flips to black, then flips to white, at one N",
                        (first, next) -> first.n() == next.n()
                                && first.n() > TINY
                                && Wrong.of(first).whites() > Wrong.of(first).blacks()
                                && Wrong.of(next).blacks() > Wrong.of(next).whites(),
                        random -> List.of(
                                mixed(20, 9, 2, random),
                                mixed(20, 3, 8, random),
                                mixed(20, 0, 0, random),
                                mixed(20, 6, 1, random))),
                new Goal(
                        "many-cases",
                        "at least 1,000 cases in one file",
                        cases -> cases.size() >= 1000,
                        random -> Stream.generate(() -> any(1 + random.nextInt(20), random))
                                .limit(12_000)
                                .toList()),
                new Goal(
                        "many-largest",
                        "at least five cases of the largest N in one file",
                        cases -> cases.stream().filter(one -> one.n() == MAX_N).count() >= 5,
                        random -> Stream.generate(() -> any(MAX_N, random))
                                .limit(10)
                                .toList()));
    }

    private static Goal pair(
            String name, String description, BiPredicate<Case, Case> test, Function<Random, List<Setup>> proposal) {
        return new Goal(
                name,
                description,
                cases -> IntStream.range(1, cases.size()).anyMatch(i -> test.test(cases.get(i - 1), cases.get(i))),
                proposal);
    }

    private static Predicate<Case> having(Predicate<Wrong> test) {
        return one -> test.test(Wrong.of(one));
    }

    private static Setup any(int n, Random random) {
        return Othello.PUZZLE.solvable(new Size.Row(n), random);
    }

    /** A row with so many wrongly white and wrongly black pieces, at random places. */
    private static Setup mixed(int n, int whites, int blacks, Random random) {
        List<String> pieces = new ArrayList<>(Collections.nCopies(whites, "WB"));
        pieces.addAll(Collections.nCopies(blacks, "BW"));
        while (pieces.size() < n) {
            pieces.add(random.nextBoolean() ? "WW" : "BB");
        }
        Collections.shuffle(pieces, random);
        return Setup.row(
                pieces.stream().map(piece -> piece.substring(0, 1)).collect(joining()),
                pieces.stream().map(piece -> piece.substring(1)).collect(joining()));
    }

    private static List<Setup> everyTinyCase(Random random) {
        Format format = new OthelloProblem().format();
        List<Setup> cases = new ArrayList<>(IntStream.rangeClosed(1, TINY)
                .boxed()
                .flatMap(format::everyCase)
                .toList());
        Collections.shuffle(cases, random);
        return cases;
    }
}
