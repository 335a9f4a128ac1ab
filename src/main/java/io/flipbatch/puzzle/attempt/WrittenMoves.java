package io.flipbatch.puzzle.attempt;

import static java.util.stream.Collectors.joining;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solution written as text, for the moves column of the results. The text is produced only on demand, since a
 * solution can have millions of moves.
 *
 * @param notation how the moves are written, or null for the puzzle's usual notation, such as r2c5
 * @param isPacked true if the {@code --cells} option has packed all the presses into a single item, such as a bit mask
 * @param count the number of moves
 * @param items the pieces of the text. Each is one move, such as "r2c5", or one row of a grid of press counts, such as
 *     "010"
 */
public record WrittenMoves(@Nullable Notation notation, boolean isPacked, int count, Supplier<Stream<String>> items) {
    /** Returns the separator between two items in plain text. */
    public String separator() {
        return notation == Notation.GRID ? "/" : " ";
    }

    /** Returns each item as a JSON value. No item has a character that JSON must escape. */
    public Stream<String> jsonItems() {
        boolean areNumbers = notation == Notation.PAIRS || notation == Notation.INDEXES;
        return items.get().map(item -> areNumbers ? item.replace('(', '[').replace(')', ']') : '"' + item + '"');
    }

    @Override
    public String toString() {
        return items.get().collect(joining(separator()));
    }
}
