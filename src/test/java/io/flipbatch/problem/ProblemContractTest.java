package io.flipbatch.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.flipbatch.cli.Ran;
import io.flipbatch.cli.Workspace;
import io.flipbatch.fault.Refusal;
import io.flipbatch.problem.cases.Requirement;
import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.problem.format.Case;
import io.flipbatch.problem.strength.RequirementCatalog;
import io.flipbatch.problem.strength.StrongSetBuilder;
import io.flipbatch.problem.textbook.RightPrograms;
import io.flipbatch.puzzle.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests the whole path that a problem setter takes: from an empty folder, through {@code strengthen}, to a test set
 * that passes a strict audit. It also checks which boundary cases and known mistakes each problem lists.
 */
@Tag("slow")
class ProblemContractTest extends Workspace {
    /** Runs {@code strengthen}, checks that a strict audit passes, and returns each input with its answer key. */
    private Map<String, String> strongSet(Object problem) throws IOException {
        assertThat(Ran.command("strengthen", path("set"), "--puzzle", problem).exit())
                .isZero();
        Ran audit = Ran.command("audit", path("set"), "--strict", "--puzzle", problem, "-o", path("report"));
        assertThat(audit.exit()).as(audit.out() + audit.err()).isZero();
        return tests();
    }

    private Map<String, String> tests() throws IOException {
        Map<String, String> tests = new LinkedHashMap<>();
        for (String name : files("set").keySet()) {
            if (name.endsWith(".in")) {
                tests.put(read("set/" + name), read("set/" + name.replaceFirst("in$", "out")));
            }
        }
        return tests;
    }

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.file.ProblemCatalog#shipped")
    void aShippedProblemGetsASmallCleanSetWithRightKeys(Problem problem) throws IOException {
        Map<String, String> tests = strongSet(problem.name());

        assertThat(tests).hasSizeBetween(15, 40);
        tests.forEach((input, key) -> {
            assertThat(key).as(input).isEqualTo(RightPrograms.run(problem.name(), input));
            assertThat(ProblemCatalog.shipped())
                    .filteredOn(shipped -> assertDoesNotThrow(() -> shipped.accepts(ExampleProblems.bytes(input))))
                    .containsExactly(problem);
        });
        assertThat(PinnedSet.hash(tests))
                .as("the bytes of the set. If they are meant to change, pin the new hash and say so in the changelog")
                .isEqualTo(PinnedSet.of(problem).hash());
    }

    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.ExampleProblems#userDefined")
    void aCustomProblemGetsASetThatPassesAStrictAudit(Problem problem) throws IOException {
        Path file = write("own.conf", problem.source());

        assertThat(strongSet(file)).isNotEmpty();
        assertThat(Ran.command("strengthen", path("set"), "--puzzle", file, "--seed", 2)
                        .out())
                .containsPattern("(?m)^0 tests added");
    }

    @Test
    void aProblemWithInsidePressesMayHaveMoreThan2500Cells() throws IOException {
        Path file = write("blocks.conf", """
                name = blocks, puzzle = "lights-out+000/011/011+inside", n = 52, input = "{start}"
                output = ["{answer}", "{press-grid}"]
                """);

        assertThat(strongSet(file)).isNotEmpty();
    }

    @Test
    void narrowedBoundsHoldInEveryCommand() throws IOException {
        Path file = write("small.conf", Ran.command("problems", "2138").out().replace("100000", "12"));

        assertThat(strongSet(file).keySet())
                .allMatch(input -> input.length() <= 29)
                .anyMatch(input -> input.startsWith("12\n"));
        assertThat(Ran.command("strengthen", path("set"), "--puzzle", file).exit())
                .isZero();
        assertThat(Ran.piped("13\n" + "0000000000000\n".repeat(2), "validate", "--puzzle", file)
                        .err())
                .contains("N is 13; expected 2 to 12");
    }

    /**
     * The presses in the top row determine all other presses. So a program that skips one of the 32 top rows fails only
     * on a board whose single shortest solution has that top row.
     */
    @Test
    void everyTopRowIsNeededBySomeBoardWithinTheMoveLimit() throws Refusal {
        Problem problem = ProblemCatalog.problem("acwing-95");

        Set<String> topRows = new HashSet<>();
        for (StrongSetBuilder.NewTest test : new StrongSetBuilder(problem, 1).complete()) {
            for (Case testCase : test.cases()) {
                List<int[]> shortest = problem.puzzle()
                        .read(testCase.setup())
                        .everySolution()
                        .filter(presses -> IntStream.of(presses).sum() == testCase.answer())
                        .toList();
                if (shortest.size() == 1) {
                    topRows.add(Arrays.toString(Arrays.copyOf(shortest.get(0), 5)));
                }
            }
        }

        assertThat(topRows).hasSize(32);
    }

    /**
     * Some mistakes are dropped from the catalogue if no test is found for them. A weaker case generator would
     * therefore only make the lists shorter, without any error. So this test pins the lengths of the lists.
     */
    @ParameterizedTest
    @MethodSource("io.flipbatch.problem.file.ProblemCatalog#shipped")
    void everyBoundaryCaseAndMistakeOfAShippedProblemHasATest(Problem problem) {
        RequirementCatalog coverage = RequirementCatalog.of(problem);

        assertThat(Stream.concat(coverage.boundaryCases().stream(), coverage.mistakes().stream()))
                .filteredOn(coverage::isOutOfReach)
                .extracting(Requirement::name)
                .isEmpty();
        assertThat(coverage.boundaryCases()).hasSize(PinnedSet.of(problem).boundaryCases());
        assertThat(coverage.mistakes()).hasSize(PinnedSet.of(problem).mistakes());
    }

    /**
     * If a press toggles its row and column, a 49x49 board has 2^96 solutions, so its minimum cannot usually be proven.
     */
    @Test
    void aSizeBeyondProofGetsTestsOfAFewPressesAndItsGapIsReported() throws IOException {
        Path file = write("own.conf", """
            name = own, puzzle = "lights-out+row-column", n = "48..49", input = ["{n}", "{start}"]
            """);
        String gap = "covers the boundary case '49x49: a fair number of moves, but not all'";

        assertThat(Ran.command("strengthen", path("set"), "--puzzle", file).out())
                .contains("No test was found that " + gap)
                .containsPattern("covers \\d+ of \\d+ boundary cases");
        assertThat(Ran.command("audit", path("set"), "--strict", "-o", path("report"))
                        .out())
                .contains("Out of reach: no test " + gap, "Passed");
        assertThat(read("report/audit.html")).contains("finds no test for it either");
        assertThat(tests()).anySatisfy((input, key) -> {
            assertThat(input).startsWith("49\n");
            assertThat(key).isIn("2\n", "3\n");
        });
    }

    /** The problem promises an unsolved 1x1 board. So the only valid case is one lit cell, which takes one move. */
    @Test
    void aBoundaryCaseThatProvablyCannotOccurIsNotListed() {
        Problem problem =
                ExampleProblems.declared("puzzle = lights-out, n = 1, promise = [unsolved], input = \"{start}\"");

        assertThat(RequirementCatalog.of(problem).boundaryCases())
                .extracting(Requirement::name)
                .containsExactly("all-wrong", "one");
    }

    /**
     * A generated file of at most four cases never gets as far as a case name that ends in "end", such as "weekend".
     */
    @Test
    void aMistakeForWhichNoTestIsFoundIsListedAndCounted() throws IOException {
        Path file = write("own.conf", Ran.command("problems", "uva-10309").out() + "cases = \"1..4\"\n");
        String mistake = "a program that stops at a case whose name ends in 'end'";
        Object[] strengthen = {"strengthen", path("set"), "--puzzle", file};
        Object[] audit = {"audit", path("set"), "--puzzle", file, "--strict", "-o", path("report")};

        assertThat(Ran.command(strengthen).out())
                .contains("No test was found that catches " + mistake)
                .containsPattern("catches \\d+ of \\d+ known mistakes")
                .doesNotContain("every known");
        assertThat(Ran.command(audit).out()).contains("Out of reach: no test catches " + mistake, "Passed");
        assertThat(read("report/audit.html")).contains("finds none either");
        assertThat(read("report/audit.json")).containsPattern("\"outOfReach\" ?: true");

        write("set/own.in", "weekend\n" + "##########\n".repeat(10) + "end\n");
        write("set/own.out", "weekend 0\n");
        assertThat(Ran.command(strengthen).out()).containsPattern("catches (\\d+) of \\1 known mistakes");
        assertThat(Ran.command(audit).out()).doesNotContain("Out of reach");
    }

    /** A generated test repeats a few case objects, so its memory does not grow with the number of cases. */
    @Test
    void aTestOfAThousandLargeCasesSharesAFewObjects() {
        Problem problem = ExampleProblems.declared(
                "puzzle = othello, n = 20000, cases = 1000, input = [\"{start}\", \"{target}\"]");
        Set<Setup> held = Collections.newSetFromMap(new IdentityHashMap<>());
        for (StrongSetBuilder.NewTest test : new StrongSetBuilder(problem, 1).complete()) {
            assertThat(test.cases()).hasSize(1000);
            held.addAll(Case.setups(test.cases()));
        }
        assertThat(held).hasSizeBetween(10, 200);
    }

    /** A row of N bulbs can have two solutions only if N mod 3 = 2, and Othello has no switches at all. */
    @Test
    void aMistakeIsListedOnlyWhereATestCouldCatchIt() throws Refusal {
        assertThat(RequirementCatalog.of(ProblemCatalog.problem("2138")).mistakes())
                .extracting(Requirement::name)
                .contains("first-solution", "first-solution-long-mod2", "never-first-long-mod0")
                .doesNotContain("first-solution-long-mod0", "skips-full-top", "halves");
        assertThat(RequirementCatalog.of(ProblemCatalog.problem("13413")).mistakes())
                .extracting(Requirement::name)
                .contains("halves", "count-in-a-short")
                .doesNotContain("never-first", "last-cell-unchecked", "zero-for-impossible");
    }

    @Test
    void mistakesThatNoTenByTenBoardCanCatchAreListedWithAReason() throws Refusal {
        assertThat(RequirementCatalog.of(ProblemCatalog.problem("14939")).mistakes())
                .filteredOn(mistake -> mistake.whyUncatchable() != null)
                .extracting(Requirement::name)
                .contains("first-solution", "zero-for-impossible");
        assertThat(RequirementCatalog.of(ProblemCatalog.problem("poj-1753")).mistakes())
                .allMatch(mistake -> mistake.whyUncatchable() == null)
                .extracting(Requirement::name)
                .contains("first-solution", "zero-for-impossible", "never-colour0", "never-colour1");
    }
}
