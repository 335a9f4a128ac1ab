package io.flipbatch.input.record;

import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Instance;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.BoardFaults;
import io.flipbatch.text.Phrases;
import io.flipbatch.text.Span;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The size that a record states, in one column or two, and that which the user gives for all. */
public final class StatedSizes {
    private StatedSizes() {}

    /** The record's own size, or null if it has none. */
    static @Nullable Size own(Fields fields) throws BadRecord {
        Span size = FieldValues.value(fields.get(Role.SIZE));
        int column = fields.columns().width();
        if (column < 0) {
            return size.isEmpty() ? null : parse(size);
        }
        Span width = FieldValues.value(fields.text(column));
        if (width.isEmpty() && FieldValues.wholeNumber(size).isEmpty()) {
            // A whole shape in the place of the height is the user's --value.
            return size.isEmpty() ? null : parse(size);
        }
        return Size.Grid.of(side(size), side(width));
    }

    private static int side(Span value) throws BadRecord {
        long side = FieldValues.wholeNumber(value).orElse(0);
        if (side < 1 || side > Integer.MAX_VALUE) {
            throw FieldInterpreter.badNumber(Role.SIZE, value, "a whole number from 1 in each of its two columns");
        }
        return (int) side;
    }

    private static Size parse(Span value) throws BadRecord {
        // The usual spelling of a shape is spared the patterns below, which take longer than solving a small board.
        int x = value.indexOf('x');
        int columns = x < value.length() ? value.slice(x + 1, value.length()).digits() : 0;
        if (columns > 0 && value.slice(0, x).digits() > 0) {
            return Size.Grid.of(value.slice(0, x).digits(), columns);
        }
        OptionalLong number = FieldValues.wholeNumber(value);
        if (number.isPresent() && number.getAsLong() > 0 && number.getAsLong() <= Integer.MAX_VALUE) {
            return new Size.Row((int) number.getAsLong());
        }
        String text = value.head(ParsedRecord.Rejected.TEXT_LENGTH);
        // A shape is also written as a pair: [2, 3] in JSON, and (2, 3) by NumPy.
        boolean isPair = text.length() > 2 && "[(".indexOf(text.charAt(0)) >= 0;
        return Size.parse(isPair ? text.substring(1, text.length() - 1).replace(',', 'x') : text)
                .orElseThrow(() ->
                        FieldInterpreter.badNumber(Role.SIZE, value, "N or RxC in plain digits, such as 1000 or 5x5"));
    }

    /** What {@code --size} says of this puzzle's boards, if anything. */
    public static @Nullable Size given(ReadOptions options, Puzzle puzzle, @Nullable Puzzle defaultPuzzle) {
        Size.Grid given = options.flatShape();
        if (given == null || puzzle.isGrid()) {
            return given;
        }
        if (defaultPuzzle == null || !puzzle.name().equals(defaultPuzzle.name())) {
            return null;
        }
        // Where the run's own puzzle is a row, --size can only be meant for rows. N was read as NxN.
        return given.rows() == 1 || given.rows() == given.columns() ? Size.Row.of(given.columns()) : given;
    }

    /** Throws unless an instance has the size that {@code source} states. */
    public static void check(Instance instance, Span start, Size stated, String source) throws BadRecord {
        Size found = instance.size();
        if (!found.equals(found instanceof Size.Grid ? stated.asGrid() : stated) && !isDrawnRow(instance, stated)) {
            String has = found instanceof Size.Grid ? "is " + found : "has " + Phrases.count(found.cells(), "cell");
            String reason = "start " + has + ", but " + source + " says " + stated;
            throw BoardFaults.wrongLength(Role.START, start, found.cells() < stated.columns(), reason);
        }
    }

    /** Any row has a height of 1, and lamps that are wired may be drawn in any shape. */
    private static boolean isDrawnRow(Instance instance, Size stated) {
        Puzzle puzzle = instance.puzzle();
        return !puzzle.isGrid()
                && (stated.rows() == 1 || puzzle.wireRoles().contains(Role.WIRING))
                && (long) stated.rows() * stated.columns() == instance.size().cells();
    }
}
