package io.flipbatch.catalog;

import io.flipbatch.judge.Problem;
import io.flipbatch.problems.BulbsProblem;
import io.flipbatch.problems.OthelloProblem;
import io.flipbatch.problems.RgbProblem;
import io.flipbatch.problems.SquareProblem;
import io.flipbatch.problems.TenByTenProblem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Every problem and puzzle that flipbatch knows. */
public final class Catalog {
    /** A puzzle's name stands for its first problem here. */
    public static final List<Problem> PROBLEMS = List.of(
            new BulbsProblem(), new RgbProblem(), new TenByTenProblem(), new SquareProblem(), new OthelloProblem());

    public static final List<Puzzle> PUZZLES =
            PROBLEMS.stream().map(Problem::puzzle).distinct().toList();

    private Catalog() {}

    /** The problem with this number or puzzle name, in any letter case and with any joint between words. */
    public static Optional<Problem> find(String name) {
        String key = key(name);
        for (Problem problem : PROBLEMS) {
            if (key.equals(problem.number()) || key.equals(key(problem.puzzle().name()))) {
                return Optional.of(problem);
            }
        }
        return Optional.empty();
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
