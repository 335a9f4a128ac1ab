package io.flipbatch.problem.file;

import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * What a user names with {@code --puzzle}: a puzzle, or a problem.
 *
 * @param name as it was typed, so that it can be typed again
 * @param declared the problem of a user's own file
 */
public record PuzzleChoice(
        String name, Puzzle puzzle, @Nullable Problem declared) {
    /** The problem that is meant. It is read only now, because solving a table needs none. */
    public @Nullable Problem problem() {
        return declared != null ? declared : ProblemCatalog.shippedFor(name, puzzle);
    }

    /**
     * Text from which {@link ProblemCatalog#named} makes this choice again, on any machine: for a file, its content.
     */
    @Override
    public String toString() {
        return declared == null ? name : declared.source() + "\n";
    }
}
