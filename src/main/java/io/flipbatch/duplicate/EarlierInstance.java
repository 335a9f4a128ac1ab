package io.flipbatch.duplicate;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Symmetry;
import java.util.List;
import java.util.Locale;

/**
 * When the audit finds the same puzzle instance twice, this record describes the first occurrence.
 *
 * @param kind whether the second occurrence is an exact, rotated or mirrored copy
 * @param label identifies the first occurrence for the user
 * @param symmetry the rotation or reflection that turns the first occurrence into its standard orientation, the {@link
 *     NormalForm}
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
     * Returns the start board of the first occurrence. To save space, that board is not stored. It is rebuilt by
     * rotating or mirroring the board of {@code duplicate}.
     *
     * @param duplicate a later occurrence of the same instance, in any orientation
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
