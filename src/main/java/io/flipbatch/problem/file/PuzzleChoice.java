package io.flipbatch.problem.file;

import io.flipbatch.problem.Problem;
import io.flipbatch.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * What the user selected with the option {@code --puzzle}. The user names either a puzzle, which is the rules of a game
 * such as "bulbs", or a problem such as "2138". A problem is a puzzle together with one judge's file format and limits.
 *
 * @param name the text that the user typed, which messages can repeat in a suggested command
 * @param declared the problem from the user's own {@code .conf} file, or null if the user gave a built-in name
 */
public record PuzzleChoice(
        String name, Puzzle puzzle, @Nullable Problem declared) {
    /**
     * Returns the judge's problem that the user selected, such as "2138". If the user named only a game, such as
     * "bulbs", this method returns the default problem for that game, or null if there is none.
     *
     * <p>A built-in problem is not loaded until this method is called. Many runs, such as a run on a CSV file, need
     * only the rules of the game.
     */
    public @Nullable Problem problem() {
        return declared != null ? declared : ProblemCatalog.shippedFor(name, puzzle);
    }

    /**
     * Returns a value for {@code --puzzle} that makes the same selection on any machine. If the user named their own
     * {@code .conf} file, the value is the file's content, because another machine may not have the file.
     */
    @Override
    public String toString() {
        return declared == null ? name : declared.source() + "\n";
    }
}
