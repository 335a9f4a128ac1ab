package io.flipbatch.problem.textbook;

import static io.flipbatch.problem.textbook.WrongLightsOut.DARK;
import static io.flipbatch.problem.textbook.WrongLightsOut.LIT_IN_SIX;
import static io.flipbatch.problem.textbook.WrongLightsOut.ONE_COLOUR;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.strength.StrongSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the derived tests to wrong programs that were written for one problem each. */
class WrongProgramsTest {
    /** More seeds are tried with {@code -Dseeds=30}. */
    private static final int SEEDS = Integer.getInteger("seeds", 1);

    /**
     * The programs for one problem.
     *
     * @param right the method that the wrong ones spoil. It must pass, or their failures would show nothing
     */
    private record Entries(WrongProgram right, List<WrongProgram> wrong) {
        Entries(WrongProgram right) {
            this(right, List.of());
        }

        Entries and(List<WrongProgram> more) {
            return new Entries(
                    right, Stream.concat(wrong.stream(), more.stream()).toList());
        }

        Entries and(WrongProgram... more) {
            return and(List.of(more));
        }
    }

    private static Entries entries(String problem) {
        return switch (problem) {
            case "2138" -> bulbs();
            case "30023" -> rgb();
            case "13413" ->
                new Entries(
                        WrongProgram.of("is right", one -> Mismatches.of(one).answer()), WrongOthello.all());
            case "1080" -> new Entries(WrongMatrix.right(), WrongMatrix.all()).and(WrongMatrix.withLeftovers());
            case "1505" -> new Entries(WrongNeighbours.right(), WrongNeighbours.all());
            case "poj-2965" -> new Entries(WrongHandles.right(), WrongHandles.all());
            case "14939" -> chasing(DARK).and(WrongAnywhere.smallInfinity(100));
            case "14927" -> squares();
            case "uva-10309" ->
                chasing(DARK)
                        .and(WrongAcrossCases.inAnyFile())
                        .and(WrongAcrossCases.withNames())
                        .and(WrongAnywhere.smallInfinity(100), WrongAcrossCases.roomFor(100));
            case "kattis-flipfive" ->
                chasing(DARK)
                        .and(WrongAcrossCases.inAnyFile())
                        .and(WrongAnywhere.smallInfinity(9), WrongAcrossCases.roomFor(49));
            case "acwing-95" -> withinSix();
            case "poj-1222" ->
                printing()
                        .and(WrongAcrossCases.inAnyFile())
                        .and(
                                WrongAcrossCases.roomFor(1000),
                                DARK.topRows("takes five columns for six", (board, top) -> top < 1 << 5),
                                WrongAnywhere.smallInfinity(30));
            case "poj-1753" -> flipGame();
            case "poj-3279" ->
                printing()
                        .and(DARK.amongSolutions())
                        .and(DARK.onRectangles())
                        .and(WrongLightsOut.inBreakingTies())
                        .and(WrongAnywhere.smallBuffer(14), WrongAnywhere.smallInfinity(15 * 15));
            case "poj-1681" ->
                chasing(DARK)
                        .and(DARK.amongSolutions())
                        .and(WrongAcrossCases.inAnyFile())
                        .and(WrongAcrossCases.withImpossibleCases())
                        .and(
                                WrongAnywhere.smallBuffer(14),
                                WrongAnywhere.smallInfinity(15 * 15),
                                WrongAcrossCases.roomFor(19));
            case "poj-3185" -> bowls();
            case "poj-1830" -> new Entries(WrongGraphs.rightCount(), WrongGraphs.counts());
            case "usaco-lights" -> new Entries(WrongGraphs.rightMinimum(), WrongGraphs.minima());
            case "gcj-pancakes" -> pancakes();
            default -> throw new AssertionError("write some wrong programs for " + problem);
        };
    }

    /** The largest legal file has 100 lines of 1,006 bytes, after the line that counts them. */
    private static Entries pancakes() {
        return new Entries(WrongPancakes.right(), WrongPancakes.all())
                .and(WrongAcrossCases.inAnyFile())
                .and(WrongAcrossCases.withImpossibleCases())
                .and(new WrongProgram(
                        "reads its cases into a buffer of 100,599 bytes", cases -> bytes(cases) > 100_599));
    }

    private static int bytes(List<Given> pancakes) {
        return pancakes.stream()
                .mapToInt(given -> (given.start() + " " + given.k() + "\n").length())
                .sum();
    }

    private static Entries squares() {
        return chasing(DARK)
                .and(DARK.amongSolutions())
                .and(
                        WrongAnywhere.smallInfinity(18 * 18),
                        WrongAnywhere.smallBuffer(17),
                        WrongAnywhere.narrowCounter(Byte.SIZE),
                        DARK.choosing(
                                "compares only the first 64 solutions",
                                all -> all.stream().limit(64).toList()),
                        DARK.topRows("tries only 16 bits of the top row", (board, top) -> top < 1 << 16));
    }

    private static Entries withinSix() {
        return chasing(LIT_IN_SIX)
                .and(LIT_IN_SIX.amongSolutions())
                .and(WrongAcrossCases.inAnyFile())
                .and(WrongAcrossCases.withImpossibleCases())
                .and(
                        WrongAcrossCases.roomFor(499),
                        WrongAnywhere.smallInfinity(6),
                        new WrongLightsOut(LIT_IN_SIX.goals(), 7).program("allows seven presses", Chaser::answer));
    }

    private static Entries flipGame() {
        return new Entries(ONE_COLOUR.right(), ONE_COLOUR.onAnyBoard())
                .and(ONE_COLOUR.amongSolutions())
                .and(
                        DARK.program("makes the board only white", Chaser::answer),
                        DARK.program(
                                "makes the board only black",
                                board -> board.inverted().answer()),
                        DARK.program(
                                "aims at the first piece's colour",
                                board -> ((board.lit().get(0) & 1) == 0 ? board : board.inverted()).answer()),
                        DARK.program(
                                "aims at the colour of most pieces",
                                board -> (board.lit().stream()
                                                                .mapToInt(Integer::bitCount)
                                                                .sum()
                                                        <= 8
                                                ? board
                                                : board.inverted())
                                        .answer()),
                        WrongAnywhere.smallInfinity(6));
    }

    private static Entries bulbs() {
        return new Entries(
                WrongProgram.of(
                        "is right",
                        one -> WrongAnywhere.best(
                                Branch.of(one, 0).answer(), Branch.of(one, 1).answer())),
                WrongBulbs.all());
    }

    /** A row of twenty has two solutions, which differ in the first bowl, or none. */
    private static Entries bowls() {
        BiFunction<Given, Integer, Integer> branch = (one, first) -> Branch.of(
                        Given.row(20, one.start().replace('#', '0').replace('O', '1'), "0".repeat(20)), first)
                .answer();
        return new Entries(WrongProgram.of("is right", one -> Math.min(branch.apply(one, 0), branch.apply(one, 1))))
                .and(
                        WrongProgram.of("never flips the first bowl", one -> branch.apply(one, 0)),
                        WrongProgram.of("always flips the first bowl", one -> branch.apply(one, 1)),
                        WrongProgram.of(
                                "flips the first bowl if it is wrong",
                                one -> branch.apply(one, one.start().charAt(0) == 'O' ? 1 : 0)),
                        WrongProgram.of(
                                "does not count the first flip",
                                one -> Math.min(branch.apply(one, 0), branch.apply(one, 1) - 1)),
                        WrongProgram.of(
                                "keeps the greater count", one -> Math.max(branch.apply(one, 0), branch.apply(one, 1))),
                        WrongAnywhere.zeroIsFailure(),
                        WrongAnywhere.smallInfinity(13));
    }

    private static Entries rgb() {
        return new Entries(
                        WrongProgram.of(
                                "is right",
                                one -> WrongAnywhere.best(
                                        RowSweeper.of(one.start(), 0).answer(),
                                        RowSweeper.of(one.start(), 1).answer(),
                                        RowSweeper.of(one.start(), 2).answer())),
                        WrongRgb.all())
                .and(WrongRgb.comparingSums());
    }

    private static Entries chasing(WrongLightsOut method) {
        return new Entries(method.right(), method.onAnyBoard())
                .and(method.chasing("takes lit for dark", Chaser::inverted));
    }

    private static Entries printing() {
        return new Entries(WrongLightsOut.rightPrinting(), chasing(DARK).wrong()).and(WrongLightsOut.inPrinting());
    }

    private static Entries rectangles() {
        return chasing(DARK).and(DARK.amongSolutions()).and(DARK.onRectangles());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("io.flipbatch.problem.file.ProblemCatalog#shipped")
    void aStrongSetCatchesEveryWrongProgram(Problem problem) {
        assertCaught(problem, entries(problem.name()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rows = \"1..100\", columns = \"1..15\"",
                "rows = \"1..12\", columns = \"1..30\", most-cells = 60"
            })
    void thinBoardsOfBothDirectionsGetTheSameCareAsSquares(String bounds) {
        assertCaught(
                ExampleProblems.declared("puzzle = lights-out, input = [\"{rows} {columns}\", \"{start}\"], " + bounds),
                rectangles());
    }

    private static void assertCaught(Problem problem, Entries entries) {
        for (long seed = 1; seed <= SEEDS; seed++) {
            List<List<Given>> tests = new StrongSet(problem, seed)
                    .complete().stream()
                            .map(test -> test.cases().stream().map(Given::of).toList())
                            .toList();
            assertThat(tests).as("the right program").noneMatch(entries.right().fails());
            assertThat(entries.wrong())
                    .as("survivors of seed %d for %s", seed, problem)
                    .filteredOn(program -> tests.stream().noneMatch(program.fails()))
                    .extracting(WrongProgram::description)
                    .isEmpty();
        }
    }
}
