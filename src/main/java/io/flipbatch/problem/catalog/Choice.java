package io.flipbatch.problem.catalog;

import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** What a user names with {@code --puzzle}: a puzzle, and the problem that stands for it if it has one. */
public record Choice(Puzzle puzzle, @Nullable Problem problem) {
    @Override
    public String toString() {
        return problem == null ? puzzle.name() : problem.number();
    }
}
