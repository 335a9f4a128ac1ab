package io.flipbatch.generate;

import io.flipbatch.fault.Refusal;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.DeclaredMovesReader;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import java.io.UncheckedIOException;

/**
 * Applies the window length or the list of switches that the user gave to {@code generate --value}. All generated
 * levels then have those moves, instead of random ones.
 */
public final class GivenMoves {
    private GivenMoves() {}

    /**
     * Returns the puzzle with the window length or switches from the options, or the unchanged puzzle if the options
     * give neither.
     */
    public static Puzzle bind(Puzzle puzzle, ReadOptions options, SizeChoice sizes) throws Refusal {
        Role role = puzzle.declaredMoveRoles().stream()
                .filter(options.values()::containsKey)
                .findFirst()
                .orElse(null);
        if (role == null) {
            return puzzle;
        }
        if ((role == Role.EDGES || role == Role.MATRIX) && sizes.least() != sizes.most()) {
            throw new Refusal("--value " + role + " needs one --size, the number of lamps");
        }
        try {
            Span text = Span.of(options.values().getOrDefault(role, "")).strip();
            Puzzle withMoves =
                    puzzle.withDeclaredMoves(new DeclaredMovesReader(options).read(role, text, sizes.least()));
            // Only the smallest row is checked, because moves that fit that row also fit every longer row.
            withMoves.of(new Board(sizes.of(puzzle).get(0), puzzle.symbols(), cell -> 0), null);
            return withMoves;
        } catch (BadRecord e) {
            throw new Refusal("--value: " + e.reason());
        } catch (UncheckedIOException e) {
            throw new Refusal("--value " + role + " needs --origin, to say whether its lamps start at 0 or 1");
        }
    }
}
