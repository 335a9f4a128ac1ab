package io.flipbatch.problem.textbook;

import static io.flipbatch.problem.textbook.WrongLightsOut.DARK;
import static io.flipbatch.problem.textbook.WrongLightsOut.LIT_IN_SIX;
import static io.flipbatch.problem.textbook.WrongLightsOut.ONE_COLOUR;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.ExampleProblems;
import io.flipbatch.problem.Problem;
import io.flipbatch.problem.strength.StrongSetBuilder;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that the tests which flipbatch generates catch wrong programs that were written independently for each
 * problem. A new known mistake starts here, with a wrong program that no generated test catches yet.
 */
@Tag("slow")
class WrongProgramsTest {
    /** The number of seeds to test. Run with {@code -Dseeds=30} for a more thorough check. */
    private static final int SEEDS = Integer.getInteger("seeds", 1);

    /**
     * The right program and the wrong programs for one problem.
     *
     * @param right the method without any mistake. It must pass every test. Otherwise the wrong programs, which share
     *     its code, might fail for the wrong reason
     */
    private record Programs(WrongProgram right, List<WrongProgram> wrong) {
        Programs(WrongProgram right) {
            this(right, List.of());
        }

        Programs and(List<WrongProgram> more) {
            return new Programs(
                    right, Stream.concat(wrong.stream(), more.stream()).toList());
        }

        Programs and(WrongProgram... more) {
            return and(List.of(more));
        }
    }

    private static Programs programsFor(String problem) {
        return switch (problem) {
            case "2138" -> bulbs();
            case "30023" -> rgb();
            case "13413" ->
                new Programs(
                        WrongProgram.of(
                                "is right", given -> Mismatches.of(given).answer()),
                        WrongOthello.all());
            case "1080" -> new Programs(WrongMatrix.right(), WrongMatrix.all()).and(WrongMatrix.withLeftovers());
            case "1505" -> new Programs(WrongNeighbours.right(), WrongNeighbours.all());
            case "poj-2965" -> new Programs(WrongHandles.right(), WrongHandles.all());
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
            case "poj-1830" -> new Programs(WrongGraphs.rightCount(), WrongGraphs.counts());
            case "usaco-lights" -> new Programs(WrongGraphs.rightMinimum(), WrongGraphs.minima());
            case "gcj-pancakes" -> pancakes();
            default -> throw new AssertionError("write some wrong programs for " + problem);
        };
    }

    /**
     * Returns the programs for "Oversized Pancake Flipper". Its largest valid file has 100 lines of 1,006 bytes after
     * the first line, so a buffer of 100,599 bytes is one byte too short.
     */
    private static Programs pancakes() {
        return new Programs(WrongPancakes.right(), WrongPancakes.all())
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

    private static Programs squares() {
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

    private static Programs withinSix() {
        return chasing(LIT_IN_SIX)
                .and(LIT_IN_SIX.amongSolutions())
                .and(WrongAcrossCases.inAnyFile())
                .and(WrongAcrossCases.withImpossibleCases())
                .and(
                        WrongAcrossCases.roomFor(499),
                        WrongAnywhere.smallInfinity(6),
                        new WrongLightsOut(LIT_IN_SIX.goals(), 7).program("allows seven presses", Chaser::answer));
    }

    private static Programs flipGame() {
        return new Programs(ONE_COLOUR.right(), ONE_COLOUR.onAnyBoard())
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

    private static Programs bulbs() {
        return new Programs(
                WrongProgram.of(
                        "is right",
                        given -> WrongAnywhere.best(
                                Branch.of(given, 0).answer(),
                                Branch.of(given, 1).answer())),
                WrongBulbs.all());
    }

    /**
     * Returns the programs for POJ 3185. A solvable row of 20 bowls has two solutions, and only one flips the first
     * bowl.
     */
    private static Programs bowls() {
        BiFunction<Given, Integer, Integer> branch = (given, first) -> Branch.of(
                        Given.row(20, given.start().replace('#', '0').replace('O', '1'), "0".repeat(20)), first)
                .answer();
        return new Programs(
                        WrongProgram.of("is right", given -> Math.min(branch.apply(given, 0), branch.apply(given, 1))))
                .and(
                        WrongProgram.of("never flips the first bowl", given -> branch.apply(given, 0)),
                        WrongProgram.of("always flips the first bowl", given -> branch.apply(given, 1)),
                        WrongProgram.of(
                                "flips the first bowl if it is wrong",
                                given -> branch.apply(given, given.start().charAt(0) == 'O' ? 1 : 0)),
                        WrongProgram.of(
                                "does not count the first flip",
                                given -> Math.min(branch.apply(given, 0), branch.apply(given, 1) - 1)),
                        WrongProgram.of(
                                "keeps the greater count",
                                given -> Math.max(branch.apply(given, 0), branch.apply(given, 1))),
                        WrongAnywhere.zeroIsFailure(),
                        WrongAnywhere.smallInfinity(13));
    }

    private static Programs rgb() {
        return new Programs(
                        WrongProgram.of(
                                "is right",
                                given -> WrongAnywhere.best(
                                        RowSweeper.of(given.start(), 0).answer(),
                                        RowSweeper.of(given.start(), 1).answer(),
                                        RowSweeper.of(given.start(), 2).answer())),
                        WrongRgb.all())
                .and(WrongRgb.comparingSums());
    }

    private static Programs chasing(WrongLightsOut method) {
        return new Programs(method.right(), method.onAnyBoard())
                .and(method.chasing("takes lit for dark", Chaser::inverted));
    }

    private static Programs printing() {
        return new Programs(WrongLightsOut.rightPrinting(), chasing(DARK).wrong()).and(WrongLightsOut.inPrinting());
    }

    private static Programs rectangles() {
        return chasing(DARK).and(DARK.amongSolutions()).and(DARK.onRectangles());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("io.flipbatch.problem.file.ProblemCatalog#shipped")
    void aStrongSetCatchesEveryWrongProgram(Problem problem) {
        assertCaught(problem, programsFor(problem.name()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rows = \"1..100\", columns = \"1..15\"",
                "rows = \"1..12\", columns = \"1..30\", most-cells = 60"
            })
    void wrongProgramsAreAlsoCaughtOnTallAndWideBoards(String bounds) {
        assertCaught(
                ExampleProblems.declared("puzzle = lights-out, input = [\"{rows} {columns}\", \"{start}\"], " + bounds),
                rectangles());
    }

    private static void assertCaught(Problem problem, Programs programs) {
        for (long seed = 1; seed <= SEEDS; seed++) {
            List<List<Given>> tests = new StrongSetBuilder(problem, seed)
                    .complete().stream()
                            .map(test -> test.cases().stream().map(Given::of).toList())
                            .toList();
            assertThat(tests).as("the right program").noneMatch(programs.right().fails());
            assertThat(programs.wrong())
                    .as("wrong programs that no test of seed %d catches for %s", seed, problem)
                    .filteredOn(program -> tests.stream().noneMatch(program.fails()))
                    .extracting(WrongProgram::description)
                    .isEmpty();
        }
    }
}
