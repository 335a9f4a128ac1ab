package io.flipbatch.input;

import io.flipbatch.bits.Lanes;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import org.jspecify.annotations.Nullable;

/** Reads lines of {@code puzzle start [target]}. With a default puzzle, the first word may be left out. */
public record LineRows(CellReader reader) implements RowReader {

    private static final String GRID_SYMBOLS = "#Oo01/| \t";

    static boolean isComment(Span line) {
        return line.length() > 1
                && line.at(0) == '#'
                && line.at(1) == ' '
                && !line.allMatch(b -> GRID_SYMBOLS.indexOf(b) >= 0);
    }

    /** The line's first word, or all of it. */
    static Span firstWord(Span line) {
        byte[] bytes = line.bytes();
        int end = Lanes.indexBelow(bytes, line.from(), line.to(), ' ' + 1);
        while (end < line.to() && !Splitter.isPadding(bytes[end])) {
            end = Lanes.indexBelow(bytes, end + 1, line.to(), ' ' + 1);
        }
        return new Span(bytes, line.from(), end);
    }

    private static Span after(Span word, Span line) {
        return line.slice(word.length(), line.length()).strip();
    }

    @Override
    public @Nullable Entry read(long number, Span line) {
        Span rest = line.strip();
        if (rest.isEmpty() || isComment(rest)) {
            return null;
        }
        Span name = firstWord(rest);
        // A word by itself is a start, even RGB.
        if (reader.defaultPuzzle() == null || (name.length() < rest.length() && PuzzleNames.find(name) != null)) {
            rest = after(name, rest);
        } else {
            name = Span.EMPTY;
        }
        Span start = firstWord(rest);
        rest = after(start, rest);
        Span target = firstWord(rest);
        rest = after(target, rest);
        Cells cells = Cells.of(name, start, target);
        if (!rest.isEmpty() && reader.puzzle(cells) != null) {
            String reason = Visible.quote(rest) + " follows the last word; a line is 'puzzle start [target]', with no"
                    + " spaces inside a grid";
            return reader.reject(number, cells, new BadRecord(Cause.EXTRA_CELL, null, reason), line);
        }
        return reader.read(number, cells, line);
    }
}
