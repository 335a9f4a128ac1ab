package io.flipbatch.duplicate;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Symmetry;
import java.util.List;
import java.util.Locale;

/**
 * Describes the earlier instance that a duplicate repeats, so that the audit can show it to the user.
 *
 * @param kind whether the duplicate is an exact, rotated or mirrored copy
 * @param label the text that the caller stored with the earlier instance, to identify it
 * @param symmetry the rotation or reflection that turns the earlier instance into its {@link NormalForm}
 */
public record EarlierInstance(Kind kind, String label, Symmetry symmetry) {
    /** Says whether a duplicate is an exact copy of the earlier instance, a rotated copy or a mirrored copy. */
    public enum Kind {
        EXACT,
        TURNED,
        MIRRORED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Returns the start board of this earlier instance. {@code duplicate} must be an exact, rotated or mirrored copy of
     * this instance. The result is the duplicate's board, turned back to the original orientation.
     */
    public Board start(Instance duplicate) {
        List<Board> boards = NormalForm.boards(duplicate);
        return duplicate.puzzle().symmetries().stream()
                .map(candidate ->
                        boards.stream().map(board -> board.turned(candidate)).toList())
                .filter(turned -> NormalForm.firstSymmetry(duplicate.puzzle(), turned) == symmetry)
                .findFirst()
                .orElseThrow()
                .get(0);
    }
}
