package io.flipbatch.generate;

import io.flipbatch.fault.Refusal;
import io.flipbatch.input.FaultPolicy;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.input.record.DeclaredMovesReader;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.text.Span;
import java.io.UncheckedIOException;

/**
 * Lets the user choose the moves of generated levels. The {@code window} puzzle needs the number of cells that a move
 * changes, and the {@code switches} puzzle needs a list of switches. These are normally random for each level. If the
 * user gives them with {@code generate --value}, all levels use the given moves.
 */
public final class GivenMoves {
    private GivenMoves() {}

    /**
     * Returns the puzzle with the moves that the user gave in the options, such as a list of switches. If the options
     * give no moves, the puzzle is returned unchanged.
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
            DeclaredMovesReader reader = new DeclaredMovesReader(options, FaultPolicy.FAIL_INPUT);
            Puzzle withMoves = puzzle.withDeclaredMoves(reader.read(role, text, sizes.least()));
            // Check that the given moves fit on the shortest requested board. If so, they fit on the longer boards too.
            Size shortest = sizes.sizeOf(puzzle, sizes.fitTo(puzzle).least());
            withMoves.of(new Board(shortest, puzzle.symbols(), cell -> 0), null);
            return withMoves;
        } catch (BadRecord e) {
            throw new Refusal("--value: " + e.reason());
        } catch (UncheckedIOException e) {
            throw new Refusal("--value " + role + " needs --origin, to say whether its lamps start at 0 or 1");
        }
    }
}
