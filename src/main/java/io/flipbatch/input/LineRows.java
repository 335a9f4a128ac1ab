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
        return wordAt(line, line.from());
    }

    private static Span wordAt(Span line, int from) {
        byte[] bytes = line.bytes();
        int end = Lanes.indexBelow(bytes, from, line.to(), ' ' + 1);
        while (end < line.to() && !Splitter.isPadding(bytes[end])) {
            end = Lanes.indexBelow(bytes, end + 1, line.to(), ' ' + 1);
        }
        return new Span(bytes, from, end);
    }

    /** Where the next word starts, or the line ends. */
    private static int after(Span word, Span line) {
        int at = word.to();
        while (at < line.to() && Span.isSpace(line.bytes()[at])) {
            at++;
        }
        return at;
    }

    @Override
    public @Nullable Entry read(long number, Span line) {
        Span words = line.strip();
        if (words.isEmpty() || isComment(words)) {
            return null;
        }
        Span first = firstWord(words);
        // A word by itself is a start, even RGB.
        boolean named = reader.defaultPuzzle() == null || (first.to() < words.to() && PuzzleNames.find(first) != null);
        Span start = named ? wordAt(words, after(first, words)) : first;
        Span target = wordAt(words, after(start, words));
        Cells cells = Cells.of(named ? first : Span.EMPTY, start, target);
        if (target.to() < words.to() && reader.puzzle(cells) != null) {
            Span rest = new Span(words.bytes(), after(target, words), words.to());
            String reason = Visible.quote(rest) + " follows the last word; a line is 'puzzle start [target]', with no"
                    + " spaces inside a grid";
            return reader.reject(number, cells, new BadRecord(Cause.EXTRA_CELL, null, reason), line);
        }
        return reader.read(number, cells, line);
    }
}
