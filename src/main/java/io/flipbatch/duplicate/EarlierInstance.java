package io.flipbatch.duplicate;

import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Symmetry;
import java.util.List;
import java.util.Locale;

/**
 * An earlier instance that a later one repeats.
 *
 * @param label what the earlier one was added with
 * @param symmetry that of the earlier one's {@link NormalForm}
 */
public record EarlierInstance(Kind kind, String label, Symmetry symmetry) {
    /** How the later one differs. */
    public enum Kind {
        EXACT,
        TURNED,
        MIRRORED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The earlier one's start, found by turning the later one. */
    public Board start(Instance later) {
        List<Board> boards = NormalForm.boards(later);
        return later.puzzle().symmetries().stream()
                .map(turn -> boards.stream().map(board -> board.turned(turn)).toList())
                .filter(turned -> NormalForm.firstSymmetry(later.puzzle(), turned) == symmetry)
                .findFirst()
                .orElseThrow()
                .get(0);
    }
}
