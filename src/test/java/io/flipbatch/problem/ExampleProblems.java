package io.flipbatch.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.flipbatch.problem.file.ProblemCatalog;
import io.flipbatch.problem.format.ProblemFormat;
import io.flipbatch.puzzle.Setup;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Provides tests with a variety of problems that users might declare, and with small valid inputs for any problem. */
public final class ExampleProblems {
    /** These are the settings of many problem files, without their names. A blank line separates two problems. */
    private static final String USER_DEFINED = """
        puzzle = bulbs, n = "1..9", cases = "2..3", input = ["{n}", "{target}", "{start}"]
        output = ["{answer}", "{press-grid}"]

        puzzle = rgb, n = "3..40", until = "0", spaced = true, input = ["{n}", "{start}"]
        output = "Case #{case}: {answer}"

        puzzle = othello, n = 6, symbols = ox, input = ["{start}", "", "{target}"], most-moves = 3

        puzzle = "lights-out+mod3+wrap", rows = "2..4", columns = "3..6", until = "0 0"
        blank-between = true, input = ["{rows} {columns}", "{start}"]
        output = ["{answer}", "{press-list}"], tie-break = least

        puzzle = "lights-out+mod4+uniform+knight", rows = 3, columns = "1..5"
        input = ["{name} 3x{columns}", "{start}", "--"], output = "{name}: {answer}"

        puzzle = "lights-out+square+inside", n = "1..2", input = ["{n}", "{start}"], output = YES
        impossible = NO

        puzzle = "lights-out", n = 1, cases = 4, symbols = "○●", input = "{start}", most-moves = 0

        puzzle = "lights-out+uniform", n = "4..5", input = ["{n}", "{start}", "{target}"]
        most-moves = 1000

        puzzle = "lights-out+square+inside", rows = "1..9", columns = "1..9", most-cells = 15
        until = "0 0", cases = "2..3", promise = [solvable, unsolved], input = ["{rows} {columns}", "{start}"]

        puzzle = "window+mod3+uniform", n = "1..12", window = "1..4", spaced = true, until = "0"
        input = ["#{case} {window} {n} {start}"], output = ["{answer}", "{press-list}"]

        puzzle = window, n = "3..9", window = 3, input = "{start} {target}", output = YES, impossible = NO

        puzzle = switches, n = "1..8", links = "0..9", input = ["{n} {links}", "{edges}", "{target}"]
        output = ["{answer}", "{press-list}"], any-solution = true, most-moves = 5

        puzzle = "switches+mod3", n = 4, links = 3, input = ["{start}", "{arrows}"]
        output = ["{answer} {solutions}", "{press-grid}"], tie-break = least

        puzzle = "lights-out+uniform", hole = x, rows = "1..4", columns = "1..5"
        input = ["{rows} {columns}", "{start}"]

        puzzle = "lights-out", hole = x, n = "1..4", input = ["{n}", "{start}", "{target}"]
        output = "{press-grid}", any-solution = true, impossible = NO

        puzzle = "lights-out+lit", n = "1..9", cases = "1..5", input = "{n}", output = "{solutions}"

        puzzle = "lights-out", n = "1..4", count-line = false, cases = "2..5", input = ["{n}", "{start}"]

        puzzle = "lights-out", n = 3, count-line = false, blank-between = true, input = "{start}"
        """;

    private ExampleProblems() {}

    /** Returns the problem that a problem file with these settings declares. The problem is named "own". */
    public static Problem declared(String settings) {
        return assertDoesNotThrow(() -> ProblemCatalog.problem("name = own\n" + settings));
    }

    public static Stream<Problem> userDefined() {
        return Stream.of(USER_DEFINED.split("\n\n")).map(ExampleProblems::declared);
    }

    public static Stream<Problem> all() {
        return Stream.concat(ProblemCatalog.shipped(), userDefined());
    }

    /** Returns the cases of a random valid input. There are only a few cases, and their boards are small. */
    public static List<Setup> input(Problem problem, Random random) {
        ProblemFormat format = problem.format();
        return Stream.generate(() -> format.bounds().nearest(1 + random.nextInt(4), 1 + random.nextInt(4)))
                .map(size -> format.boards(size, random))
                .map(boards -> random.nextBoolean() ? boards.any(random) : boards.solvable(random))
                .map(format::writable)
                .filter(problem::allows)
                .limit(format.framing().cases().nearest(1 + random.nextInt(3)))
                .toList();
    }

    public static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
