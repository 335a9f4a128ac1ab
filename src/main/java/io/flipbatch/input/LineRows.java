package io.flipbatch.input;

import io.flipbatch.bits.Lanes;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import org.jspecify.annotations.Nullable;

/** Reads lines of {@code puzzle start [target]}. With a default puzzle, the first word may be left out. */
public final class LineRows implements RowReader {
    private static final String GRID_SYMBOLS = "#Oo01/| \t";

    private final CellReader reader;

    public LineRows(CellReader reader) {
        this.reader = reader;
    }

    static boolean isComment(Span line) {
        return line.length() > 1
                && line.at(0) == '#'
                && Splitter.isPadding(line.at(1))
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
    public @Nullable Entry read(Frame frame) {
        BadRecord flaw = frame.flaw();
        return flaw != null
                ? reader.reject(frame.line(), new Cells(), flaw, frame.text())
                : read(frame.line(), frame.text());
    }

    /** The record on line {@code number}, or null for a blank line or a comment. */
    public @Nullable Entry read(long number, Span line) {
        Span rest = line.strip();
        if (rest.isEmpty() || isComment(rest)) {
            return null;
        }
        Cells cells = new Cells();
        Span word = firstWord(rest);
        if (reader.defaultPuzzle() == null || (isName(word) && PuzzleNames.find(word) != null)) {
            cells.put(Role.PUZZLE, word);
            rest = after(word, rest);
            word = firstWord(rest);
        }
        cells.put(Role.START, word);
        rest = after(word, rest);
        word = firstWord(rest);
        cells.put(Role.TARGET, word);
        rest = after(word, rest);
        if (!rest.isEmpty() && reader.puzzle(cells) != null) {
            String reason = Visible.quote(rest) + " follows the last word; a line is 'puzzle start [target]', with no"
                    + " spaces inside a grid";
            return reader.reject(number, cells, new BadRecord(Cause.EXTRA_CELL, null, reason), line);
        }
        return reader.read(number, cells, line);
    }

    /** Rules out most rows of cells without a look-up: only a name has one of these among its first bytes. */
    private static boolean isName(Span word) {
        return !word.slice(0, Math.min(word.length(), 8)).allMatch(b -> "01#ORGBW/".indexOf(b) >= 0);
    }
}
