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

/** Applies the window or the switches that the user gave with {@code --value} to all levels of a data set. */
public final class GivenMoves {
    private GivenMoves() {}

    /**
     * Returns the puzzle with the window or switches from the options. If the options give none, returns it unchanged.
     */
    public static Puzzle bind(Puzzle puzzle, ReadOptions options, SizeChoice sizes) throws Refusal {
        Role role = puzzle.wireRoles().stream()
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
            Puzzle wired = puzzle.wiredBy(new DeclaredMovesReader(options).read(role, text, sizes.least()));
            // Only the smallest row is checked, because wires that fit it also fit every longer row.
            wired.of(new Board(sizes.of(puzzle).get(0), puzzle.symbols(), cell -> 0), null);
            return wired;
        } catch (BadRecord e) {
            throw new Refusal("--value: " + e.reason());
        } catch (UncheckedIOException e) {
            throw new Refusal("--value " + role + " needs --origin, to say whether its lamps start at 0 or 1");
        }
    }
}
