package io.flipbatch;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flipbatch.puzzle.Outcome;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks the Java API that {@code docs/library.md} promises. A change that makes these tests fail would break users'
 * programs, so it needs an upgrade step in the changelog.
 */
class LibraryTest {
    private static final List<String> DOCUMENTED_METHODS = List.of(
            "Flipbatch.solve(String, String): Outcome",
            "Flipbatch.solve(String, String, String): Outcome",
            "Flipbatch.read(String, String, String): Instance",
            "Flipbatch.grade(Instance, String): Grade",
            "Flipbatch.grade(Instance, String, int): Grade",
            "Flipbatch.grade(Instance, String, Notation, int): Grade",
            "Flipbatch.read(String, String, String, int): Instance",
            "Flipbatch.read(String, String, String, int[][]): Instance",
            "Instance.solve(long): Outcome",
            "Instance.solutionCount(): Optional",
            "Instance.proof(): Optional",
            "Unproven.atLeast(): int",
            "Unproven.atMost(): int",
            "Outcome.answer(): OptionalInt",
            "Outcome.status(): String",
            "Solved.minimum(): int",
            "Solved.moves(): Moves",
            "Unproven.effort(): OptionalLong",
            "Moves.stream(): Stream",
            "Move.notation(): String",
            "Grade.verdict(): Verdict",
            "Grade.extra(): OptionalInt");

    private static final List<String> DOCUMENTED_TYPES = List.of(
            "io.flipbatch.Flipbatch",
            "io.flipbatch.puzzle.Instance",
            "io.flipbatch.puzzle.Move",
            "io.flipbatch.puzzle.Moves",
            "io.flipbatch.puzzle.Outcome",
            "io.flipbatch.puzzle.Outcome$Solved",
            "io.flipbatch.puzzle.Outcome$Unsolvable",
            "io.flipbatch.puzzle.Outcome$Unproven",
            "io.flipbatch.puzzle.attempt.Grade",
            "io.flipbatch.puzzle.attempt.Grade$Verdict",
            "io.flipbatch.puzzle.attempt.Notation");

    private static Stream<String> signatures(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers()))
                .map(method -> type.getSimpleName() + "." + method.getName()
                        + Stream.of(method.getParameterTypes())
                                .map(Class::getSimpleName)
                                .collect(joining(", ", "(", "): "))
                        + method.getReturnType().getSimpleName());
    }

    @Test
    void everyDocumentedTypeAndMethodIsPublicAndFlipbatchHasNoOtherMethods() throws ClassNotFoundException {
        List<String> publicMethods = new ArrayList<>();
        for (String name : DOCUMENTED_TYPES) {
            assertThat(Class.forName(name)).isPublic();
            signatures(Class.forName(name)).forEach(publicMethods::add);
        }

        assertThat(publicMethods).containsAll(DOCUMENTED_METHODS);
        assertThat(signatures(Flipbatch.class)).isSubsetOf(DOCUMENTED_METHODS);
    }

    @Test
    void outcomesAreComparedByValueAndPrintReadably() {
        Outcome outcome = Flipbatch.solve("bulbs", "0000", "1011");

        assertThat(outcome)
                .hasToString("solved in 2 moves: 1 3")
                .isEqualTo(Flipbatch.solve("2138", "1111", "0100"))
                .hasSameHashCodeAs(Flipbatch.solve("2138", "1111", "0100"))
                .isNotEqualTo(Flipbatch.solve("bulbs", "0000", "1101"));
        assertThat(Flipbatch.solve("rgb", "BRR"))
                .hasToString("unsolvable")
                .isEqualTo(Flipbatch.solve("bulbs", "00", "10"));
        assertThat(Flipbatch.solve("othello", "W".repeat(99), "B".repeat(99)).toString())
                .endsWith("f19 f20 ...");
    }

    @ParameterizedTest
    @CsvSource({"lights-out, 0110", "lights-out, 02/11", "lights-out, 1.01E+15", "bulbs, 01", "chess, 0", "rgb, é"})
    void errorsNameNoOptionOfTheCommandLine(String puzzle, String start) {
        assertThatThrownBy(() -> Flipbatch.solve(puzzle, start))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageNotContaining("--");
    }
}
