package io.flipbatch.problem.catalog;

import io.flipbatch.problem.Problem;
import io.flipbatch.problem.bulbs.BulbsProblem;
import io.flipbatch.problem.lightsout.SquareProblem;
import io.flipbatch.problem.lightsout.TenByTenProblem;
import io.flipbatch.problem.othello.OthelloProblem;
import io.flipbatch.problem.rgb.RgbProblem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.catalog.Puzzles;
import io.flipbatch.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Every puzzle and problem that flipbatch knows. */
public final class Catalog {
    public static final List<Puzzle> PUZZLES = Puzzles.ALL;

    /** Where a problem is needed, a puzzle's name stands for its first one here. */
    public static final List<Problem> PROBLEMS = List.of(
            new BulbsProblem(), new RgbProblem(), new TenByTenProblem(), new SquareProblem(), new OthelloProblem());

    private Catalog() {}

    /** Looks up a puzzle's name or a problem's number, in any letter case and with any joint between words. */
    public static Optional<Choice> find(String name) {
        String key = key(name);
        for (Problem problem : PROBLEMS) {
            if (key.equals(problem.number()) || key.equals(key(problem.puzzle().name()))) {
                return Optional.of(new Choice(problem.puzzle(), problem));
            }
        }
        return PUZZLES.stream()
                .filter(puzzle -> key.equals(key(puzzle.name())))
                .findFirst()
                .map(puzzle -> new Choice(puzzle, null));
    }

    /** What to say of a name that {@link #find} does not know, given in quotes. */
    public static String unknown(String quotedName) {
        List<String> names = Stream.concat(
                        PUZZLES.stream().map(Puzzle::name), PROBLEMS.stream().map(Problem::number))
                .toList();
        return "unknown puzzle " + quotedName + "; expected " + Words.either(names);
    }

    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }
}
