package io.flipbatch.input;

import io.flipbatch.catalog.Catalog;
import io.flipbatch.judge.Problem;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.text.Span;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the puzzle that a cell names, without making a string of the usual spellings. */
final class PuzzleNames {
    private static final int LONGEST_NAME = 32;
    private static final Name[] USUAL = Stream.concat(
                    Catalog.PUZZLES.stream().map(puzzle -> new Name(Span.of(puzzle.name()), puzzle)),
                    Catalog.PROBLEMS.stream().map(problem -> new Name(Span.of(problem.number()), problem.puzzle())))
            .toArray(Name[]::new);

    private record Name(Span spelling, Puzzle puzzle) {}

    private PuzzleNames() {}

    static @Nullable Puzzle find(Span cell) {
        for (Name name : USUAL) {
            if (name.spelling.length() == cell.length() && name.spelling.equals(cell)) {
                return name.puzzle;
            }
        }
        if (cell.isEmpty() || cell.length() > LONGEST_NAME) {
            return null;
        }
        // A data frame writes problem numbers as 2138.0 once their column has a gap.
        String text = cell.toString();
        return Catalog.find(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text)
                .map(Problem::puzzle)
                .orElse(null);
    }
}
