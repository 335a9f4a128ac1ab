package io.flipbatch.input.record;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.encoding.BoardEncoding;
import io.flipbatch.puzzle.encoding.Packing;
import io.flipbatch.text.SafeText;
import io.flipbatch.text.Span;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a record states in a column that is not read. To ignore a target, colours or a puzzle would answer
 * another question than the record asks, and to ignore an answer would leave it unchecked.
 */
final class UnusedColumns {
    /** A column that must not be ignored, and why. */
    record Objection(String column, BadRecord fault) {}

    /** A number of up to so many digits is more likely a count or an id than a board. */
    private static final int LONGEST_NUMBER = 8;

    /** More than a cell takes even in deeply indented JSON. A longer text is not worth decoding. */
    private static final int MOST_BYTES_A_CELL = 256;

    /** A price, a time or a rate, such as {@code 0.00}, {@code $10.00}, {@code 10:01} or {@code 0.0%}. */
    private static final Pattern AMOUNT = Pattern.compile("[-+\\p{Sc}]?\\d+[.,:]\\d+[%\\p{Sc}]?");

    private final BoardEncoding spelling;
    private final PuzzleNames names;
    private final boolean looksForTargets;

    UnusedColumns(ReadOptions options, PuzzleNames names) {
        this.names = names;
        spelling = options.spelling();
        looksForTargets = !options.columns().containsKey(Role.TARGET);
    }

    /** The first objection to a record, if there is one. */
    @Nullable
    Objection check(ParsedRecord.Valid record) {
        Fields fields = record.fields();
        Columns columns = fields.columns();
        for (Columns.Spare spare : columns.spares()) {
            if (isOverlooked(spare, record)) {
                return objection(columns.names().get(spare.column()), spare.role(), columns);
            }
        }
        if (looksForTargets && lacksTarget(record)) {
            for (int column : columns.unused()) {
                if (isBoard(value(record, column), record)) {
                    return objection(columns.names().get(column), Role.TARGET, columns);
                }
            }
        }
        return null;
    }

    private boolean isOverlooked(Columns.Spare spare, ParsedRecord.Valid record) {
        Span value = value(record, spare.column());
        Span used = FieldValues.value(record.fields().get(spare.role()));
        if (value.isEmpty() || value.equals(used)) {
            return false;
        }
        Puzzle puzzle = record.puzzle();
        int colours = puzzle.symbols().length();
        return switch (spare.role()) {
            case TARGET ->
                lacksTarget(record) || (!used.isEmpty() && (!spelling.packing().isNone() || isBoard(value, record)));
            case COLOURS -> FieldValues.wholeNumber(value).orElse(colours) != colours;
            case PUZZLE -> used.isEmpty() && !puzzle.name().equals(String.valueOf(names.findOr(value, puzzle)));
            case EXPECTED -> used.isEmpty();
            case WINDOW -> puzzle.wireRoles().contains(Role.WINDOW);
            // A number of switches is no second list of them.
            case WIRING, EDGES -> value.at(0) == '[' || value.at(0) == '(';
            default -> false;
        };
    }

    private static boolean lacksTarget(ParsedRecord.Valid record) {
        return record.puzzle().targetRule() == Puzzle.Target.OPTIONAL
                && FieldValues.value(record.fields().get(Role.TARGET)).isEmpty();
    }

    private static Span value(ParsedRecord.Valid record, int column) {
        boolean isTooLong = record.fields().raw(column).length()
                > (long) MOST_BYTES_A_CELL * (record.size().cells() + 16);
        return isTooLong ? Span.EMPTY : FieldValues.value(record.fields().text(column));
    }

    private boolean isBoard(Span value, ParsedRecord.Valid record) {
        if (!spelling.packing().isNone()) {
            return isPackedBoard(value, record);
        }
        if (value.length() < record.size().cells() || !startsLikeCells(value, spelling.symbolsOf(record.puzzle()))) {
            return false;
        }
        Span start = FieldValues.value(record.fields().get(Role.START));
        if (isShortNumber(value) && start.digits() < 0) {
            return false;
        }
        try {
            Size size = record.size();
            return spelling.board(record.puzzle(), Role.TARGET, value, size)
                    .size()
                    .equals(size);
        } catch (BadRecord notExactly) {
            // A board with a typo in it still has the start's rows, and nearly all of its length.
            return Math.abs(value.length() - start.length()) <= 1
                    && breaks(start) > 0
                    && Math.abs(breaks(value) - breaks(start)) <= 1
                    && spelling.resembles(record.puzzle(), value)
                    && !AMOUNT.matcher(value.toString()).matches();
        }
    }

    /** Any count would pass for a mask, and any empty list for a dark board, so those are no sign of one. */
    private boolean isPackedBoard(Span value, ParsedRecord.Valid record) {
        boolean isCount =
                FieldValues.wholeNumber(value).isPresent() && value.length() <= LONGEST_NUMBER && value.at(0) != '0';
        if (value.length() < 2 || isCount || !Packing.looksPacked(value)) {
            return false;
        }
        try {
            Size own = StatedSizes.own(record.fields());
            spelling.board(record.puzzle(), Role.TARGET, value, own != null ? own : record.size());
            return true;
        } catch (BadRecord noBoard) {
            return false;
        }
    }

    private static boolean isShortNumber(Span value) {
        return value.length() <= LONGEST_NUMBER && value.digits() >= 0 && (value.at(0) != '0' || value.length() == 1);
    }

    /** Reading a text that is no board ends in an exception, which costs several times as much as solving a record. */
    private static boolean startsLikeCells(Span value, IntPredicate isSymbol) {
        int otherCharacters = 0;
        for (int i = 0; i < Math.min(value.length(), 4); i++) {
            byte b = value.at(i);
            otherCharacters += b < 0 || isSymbol.test(b) || BoardEncoding.isPunctuation(b) ? 0 : 1;
        }
        // A list may hold words such as true, and NumPy puts one before it.
        boolean isPostgresGrid = value.length() > 2 && value.at(0) == '{' && value.at(1) != '"';
        return otherCharacters < 2 || isPostgresGrid || value.at(0) == '[' || value.at(value.length() - 1) == ')';
    }

    private static long breaks(Span text) {
        return IntStream.range(0, text.length())
                .filter(i -> BoardEncoding.isPunctuation(text.at(i)))
                .count();
    }

    private static Objection objection(String column, Role role, Columns columns) {
        String name = SafeText.text(Span.of(column).head(ParsedRecord.Rejected.TEXT_LENGTH));
        String otherwise = "--column " + role + "=" + (columns.has(role) ? SafeText.text(columns.name(role)) : "");
        String reason = "column " + SafeText.quote(column) + " is not read, but may hold the " + role + "; if it does,"
                + " use --column " + role + "=" + name;
        BadRecord fault = role == Role.TARGET
                ? new BadRecord(
                        FaultCode.UNNAMED_TARGET,
                        role,
                        reason + "; if it holds presses to grade, --column attempt=" + name
                                + " with --notation; and if neither, " + otherwise)
                : new BadRecord(FaultCode.EXTRA_CELL, role, reason + ", and if not, " + otherwise);
        return new Objection(column, fault);
    }
}
