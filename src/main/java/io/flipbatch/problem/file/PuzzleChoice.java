package io.flipbatch.problem.file;

import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * The puzzle or problem that a user named with {@code --puzzle}, as resolved by {@link ProblemCatalog#named}.
 *
 * @param name the text that the user typed, which messages can repeat in a suggested command
 * @param declared the problem from the user's own problem file, or null if the user gave a name
 */
public record PuzzleChoice(
        String name, Puzzle puzzle, @Nullable Problem declared) {
    /**
     * Returns the judge's problem that the user selected, or null if the user named a puzzle for which flipbatch knows
     * no judge's problem. A built-in problem is loaded only when this method is called, because a run over CSV or JSON
     * records never needs it.
     */
    public @Nullable Problem problem() {
        return declared != null ? declared : ProblemCatalog.shippedFor(name, puzzle);
    }

    /**
     * Returns a value for {@code --puzzle} that selects this same puzzle or problem on any machine. If the user named
     * their own problem file, the value is the file's content, because another machine may not have the file.
     */
    @Override
    public String toString() {
        return declared == null ? name : declared.source() + "\n";
    }
}
