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
            // The file has separate height and width columns, and Role.SIZE reads the height. However, --value size=2x3
            // puts the text "2x3" into an empty height field. If the width is empty too, parse() handles that text
            // below.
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
     * Returns the size that {@code --size} sets for boards of this puzzle, or null if it sets none. The option applies
     * to all grid puzzles, such as Lights Out. It applies to a one-row puzzle, such as {@code bulbs}, only if that is
     * the input's default puzzle, as after {@code --puzzle bulbs}.
     */
    public static @Nullable Size fromSizeOption(ReadOptions options, Puzzle puzzle, @Nullable Puzzle defaultPuzzle) {
        Size.Grid given = options.givenSize();
        if (given == null || puzzle.isGrid()) {
            return given;
        }
        if (defaultPuzzle == null || !puzzle.name().equals(defaultPuzzle.name())) {
            return null;
        }
        // This puzzle has a single row, so --size 5 means 5 cells. The option parser has expanded 5 to 5x5, so turn a
        // square size back into one row.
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
     * Returns whether a size in rows and columns fits a puzzle whose board is just a list of lamps. For 6 lamps, {@code
     * 1x6} fits every such puzzle. {@code 2x3} fits only the {@code switches} puzzle, where the layout of the lamps
     * does not matter.
     */
    private static boolean isRowWithShape(Instance instance, Size stated) {
        Puzzle puzzle = instance.puzzle();
        return !puzzle.isGrid()
                && (stated.rows() == 1 || puzzle.declaredMoveRoles().contains(Role.WIRING))
                && (long) stated.rows() * stated.columns() == instance.size().cells();
    }
}
