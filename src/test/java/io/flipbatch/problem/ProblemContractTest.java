package io.flipbatch.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.problem.catalog.Catalog;
import io.flipbatch.puzzle.Oracles;
import io.flipbatch.puzzle.Setup;
import io.flipbatch.puzzle.Size;
import io.flipbatch.testset.StrongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ProblemContractTest {
    static Stream<Arguments> problems() {
        return Catalog.PROBLEMS.stream().map(problem -> Arguments.of(problem.number(), problem));
    }

    private static List<List<Case>> strongTests(Problem problem, long seed) {
        return new StrongSet(problem, seed)
                .complete().stream().map(StrongSet.Addition::cases).toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("problems")
    void theStrongSetIsSmallValidAndRefutesEveryMistakeThatCanBe(String number, Problem problem) {
        for (long seed = 0; seed < 3; seed++) {
            List<List<Case>> tests = strongTests(problem, seed);

            assertThat(tests).hasSizeBetween(15, 40).doesNotHaveDuplicates();
            assertThat(tests)
                    .allSatisfy(test -> assertThat(StrictReader.faults(
                                    problem.format(),
                                    new TextFile(problem.format()
                                            .write(Case.setups(test))
                                            .getBytes(UTF_8))))
                            .isEmpty());
            assertThat(problem.goals()).allMatch(goal -> tests.stream().anyMatch(goal.isMetBy()));
            for (Mistake mistake : problem.mistakes()) {
                assertThat(tests.stream().anyMatch(mistake::isCaughtBy))
                        .as(mistake.name())
                        .isEqualTo(mistake.excuse() == null);
            }
        }
    }

    /** A mistake that is wrong everywhere would be caught by any test, and would tell nothing about a set. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("problems")
    void eachMistakeIsAlsoRightSomewhere(String number, Problem problem) {
        Random random = new Random(1);
        List<List<Case>> tests = new ArrayList<>(strongTests(problem, 1));
        Stream.generate(() -> problem.puzzle()
                        .solvable(problem.format().size(problem.format().minN()), random))
                .limit(3000)
                .forEach(setup -> tests.add(problem.solve(List.of(setup))));

        assertThat(problem.mistakes())
                .filteredOn(mistake -> mistake.excuse() == null)
                .hasSizeGreaterThanOrEqualTo(8);
        assertThat(problem.mistakes())
                .filteredOn(mistake -> tests.stream().allMatch(mistake::isCaughtBy))
                .extracting(Mistake::name)
                .isEmpty();
        assertThat(problem.mistakes()).extracting(Mistake::name).doesNotHaveDuplicates();
        assertThat(problem.goals()).extracting(Goal::name).doesNotHaveDuplicates();
    }

    /**
     * Taps are linear. If each single light can be put out, every board can, and 2^100 boards then share 2^100 tap
     * sets.
     */
    @Test
    void everyTenByTenBoardHasExactlyOneSolution() {
        for (int cell = 0; cell < 100; cell++) {
            Setup oneLight = new Setup(new Size.Grid(10, 10), "#".repeat(cell) + "O" + "#".repeat(99 - cell), "");
            assertThat(Oracles.lightsOut(oneLight.startRows())).isPositive();
        }
    }

    @Test
    void theMistakesThatCannotBeExposedAtTenByTenAreRealAtOtherSizes() {
        Problem square = Catalog.find("14927").orElseThrow().problem();
        List<List<Case>> tests = strongTests(square, 1);

        assertThat(Catalog.find("14939").orElseThrow().problem().mistakes())
                .filteredOn(mistake -> mistake.excuse() != null)
                .isNotEmpty()
                .allMatch(mistake -> tests.stream().anyMatch(mistake::isCaughtBy));
    }
}
