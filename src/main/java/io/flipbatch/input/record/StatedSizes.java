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
import org.jspecify.annotations.Nullable;

/**
 * Reads the board size that a record states or that {@code --size} gives, and checks boards against that size. A record
 * may state its size in one column, as {@code 5} or {@code 2x3}, or in two columns for height and width.
 */
public final class StatedSizes {
    private StatedSizes() {}

    /** Returns the size that the record states, or null if it states none. */
    static @Nullable Size fromRecord(Fields fields) throws BadRecord {
        Span size = fields.value(Role.SIZE);
        int column = fields.columns().widthColumn();
        if (column >= 0) {
            // This file gives the height and the width in separate columns, and the variable "size" holds the height.
            // But if a record leaves both columns empty, --value size=2x3 sets "size" to "2x3". That case is left to
            // parse().
            Span width = FieldValues.value(fields.text(column));
            if (!width.isEmpty() || FieldValues.wholeNumber(size).isPresent()) {
                return Size.Grid.of(side(size), side(width));
            }
        }
        return size.isEmpty() ? null : parse(size);
    }

    private static int side(Span value) throws BadRecord {
        int side = FieldValues.positiveInt(value);
        if (side == 0) {
            throw FieldInterpreter.badNumber(Role.SIZE, value, "a whole number from 1 in each of its two columns");
        }
        return side;
    }

    private static Size parse(Span value) throws BadRecord {
        // The common form "5x5" is parsed directly, because the regular expressions below take longer than solving a
        // small board.
        int x = value.indexOf('x');
        int columns = x < value.length() ? value.slice(x + 1, value.length()).digits() : 0;
        if (columns > 0 && value.slice(0, x).digits() > 0) {
            return Size.Grid.of(value.slice(0, x).digits(), columns);
        }
        int length = FieldValues.positiveInt(value);
        if (length > 0) {
            return new Size.Row(length);
        }
        String text = value.head(ParsedRecord.Rejected.TEXT_LENGTH);
        // A size can also be written as a pair: [2, 3] in JSON, or (2, 3) by NumPy.
        boolean isPair = text.length() > 2 && "[(".indexOf(text.charAt(0)) >= 0;
        return Size.parse(isPair ? text.substring(1, text.length() - 1).replace(',', 'x') : text)
                .orElseThrow(() ->
                        FieldInterpreter.badNumber(Role.SIZE, value, "N or RxC in plain digits, such as 1000 or 5x5"));
    }

    /**
     * Returns the size that {@code --size} sets for this puzzle's boards, or null if it sets none.
     *
     * <p>{@code --size 5} makes every grid 5x5, but does not affect one-row puzzles such as {@code bulbs}. The
     * exception is the {@code defaultPuzzle}: with {@code --puzzle bulbs --size 5}, each row of bulbs has 5 cells.
     */
    public static @Nullable Size fromSizeOption(ReadOptions options, Puzzle puzzle, @Nullable Puzzle defaultPuzzle) {
        Size.Grid given = options.givenSize();
        if (given == null || puzzle.isGrid()) {
            return given;
        }
        if (defaultPuzzle == null || !puzzle.name().equals(defaultPuzzle.name())) {
            return null;
        }
        // "--size 5" arrives here as 5x5. But this puzzle has only one row, so the user meant a row of 5 cells.
        return given.rows() == 1 || given.rows() == given.columns() ? Size.Row.of(given.columns()) : given;
    }

    /**
     * Throws unless the instance has the stated size.
     *
     * @param start the start board as it was written, for the error message
     * @param source the name of the column or option that stated the size, for the error message
     */
    public static void check(Instance instance, Span start, Size stated, String source) throws BadRecord {
        Size found = instance.size();
        Size expected = found instanceof Size.Grid ? stated.asGrid() : stated;
        if (!found.equals(expected) && !isRowWithShape(instance, stated)) {
            String has = found instanceof Size.Grid ? "is " + found : "has " + Phrases.count(found.cells(), "cell");
            String reason = "start " + has + ", but " + source + " says " + stated;
            throw BoardFaults.wrongLength(Role.START, start, found.cells() < stated.columns(), reason);
        }
    }

    /**
     * Returns whether a size such as {@code 1x6} is acceptable for a board that is stored as a single row of 6 lamps.
     * {@code 2x3} is acceptable too if the record lists the lamps that each switch changes, because the arrangement of
     * the lamps then does not matter.
     */
    private static boolean isRowWithShape(Instance instance, Size stated) {
        Puzzle puzzle = instance.puzzle();
        return !puzzle.isGrid()
                && (stated.rows() == 1 || puzzle.declaredMoveRoles().contains(Role.WIRING))
                && (long) stated.rows() * stated.columns() == instance.size().cells();
    }
}
