package io.flipbatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.flipbatch.puzzle.registry.Puzzles;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks that the moves that {@code --moves} writes are graded as a shortest solution under the same options. */
class MovesRoundTripTest extends Solving {
    private static final List<String> STYLES = List.of(
            "",
            "--origin 0",
            "--origin 1",
            "--notation grid",
            "--notation grid --origin 0",
            "--notation pairs --origin 0",
            "--notation pairs --origin 1",
            "--notation indexes --origin 0",
            "--notation indexes --origin 1");

    private static final String PUZZLES =
            String.join(",", Puzzles.ALL.stream().map(puzzle -> puzzle.name()).toList()) + ",lights-out+mod3";

    static Stream<String> styles() {
        return STYLES.stream();
    }

    @ParameterizedTest
    @MethodSource("styles")
    void generatedAndSolvedMovesPassForEveryPuzzle(String style) throws IOException {
        // The switches puzzle is left out if there is no --origin, because its lists of lamps cannot be read without
        // it.
        boolean hasOrigin = style.contains("--origin");
        String puzzles = hasOrigin ? PUZZLES : PUZZLES.replace(",switches", "");
        for (String format : List.of("csv", "jsonl")) {
            String name = "levels." + format;
            String generate = "generate --count 40 --size 3..5 --unsolvable-rate 0 --moves --puzzle " + puzzles;
            Ran generated = Ran.command((Object[]) (generate + " -o " + path(name) + " " + style).split(" "));
            assertThat(generated.exit()).as(generated.err()).isZero();
            String levels = read(name);

            assertAllShortest(name, levels, style);
            assertSolvedMovesPass(
                    name,
                    levels,
                    style + " --column attempt=moves",
                    "start,target,window" + (hasOrigin ? ",wiring" : ""));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', useHeadersInDisplayName = true, textBlock = """
        --cells                    @ dark board @ second board @ third board
        mask                       @ 0          @ 11           @ 319
        mask --bit-order high      @ 0          @ 11           @ 319
        row-masks                  @ 0 0 0      @ 3 1 0        @ 7 7 4
        row-masks --bit-order high @ 0 0 0      @ 3 1 0        @ 7 7 4
        hex                        @ 000        @ d00          @ fc8
        lit --origin 0             @ []         @ 0 1 3        @ 8
        lit --origin 1             @ []         @ 1 2 4        @ 9
        """)
    void aGridOfPressesIsWrittenInTheEncodingOfTheBoards(String cells, String dark, String second, String third)
            throws IOException {
        String levels = String.join("\n", "start", dark, second, third) + "\n";

        assertSolvedMovesPass(
                "a.csv", levels, "--puzzle lights-out --size 3x3 --notation grid --cells " + cells, "start");
    }

    private void assertSolvedMovesPass(String name, String levels, String options, String keep) throws IOException {
        for (String format : List.of("csv", "jsonl")) {
            Ran solved = solve(name, levels, options + " --moves --keep " + keep + " --results-format " + format);
            assertThat(solved.exit()).as(solved.err()).isZero();

            assertAllShortest("solved." + format, solved.out(), options);
        }
    }

    private void assertAllShortest(String name, String content, String options) throws IOException {
        String attempt = options.contains("attempt=") ? "" : " --column attempt=moves";
        for (String extract : List.of("", " --extract all")) {
            Ran graded = solve(name, content, options + attempt + " --explain" + extract);

            assertThat(rows(graded))
                    .as(graded.err())
                    .map(row -> row.get("verdict") + "+" + row.get("extra") + row.get("why"))
                    .containsOnly("ok+0");
        }
    }
}
