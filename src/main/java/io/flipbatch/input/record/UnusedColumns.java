package io.flipbatch.input.record;

import io.flipbatch.fault.FaultCode;
import io.flipbatch.input.Columns;
import io.flipbatch.input.FieldValues;
import io.flipbatch.input.Fields;
import io.flipbatch.input.ParsedRecord;
import io.flipbatch.input.ReadOptions;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Board;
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
 * Rejects a record if a column that flipbatch does not read seems to be important. For example, a column named {@code
 * wanted} may hold the target board. If flipbatch overlooked a target, a number of colours or a puzzle name, it would
 * solve the wrong puzzle. If it overlooked an expected answer, that answer would go unchecked.
 *
 * <p>{@link FieldInterpreter} runs this check on each valid record that has unused columns.
 */
final class UnusedColumns {
    /** A column that flipbatch does not read but that seems important, and the error to report for it. */
    record OverlookedColumn(String column, BadRecord fault) {}

    /** A number with at most this many digits, such as {@code 1001}, is more likely a count or an id than a board. */
    private static final int LONGEST_NUMBER = 8;

    /**
     * The most bytes that one cell of a board can take, even in deeply indented JSON. A field that is too long to be a
     * board is not examined.
     */
    private static final int MOST_BYTES_PER_CELL = 256;

    /**
     * Matches a price, a time or a rate, such as {@code 0.00}, {@code $10.00}, {@code 10:01} or {@code 0.0%}. Without
     * this pattern, such a value could be mistaken for a small board of 0s and 1s with a typo.
     */
    private static final Pattern AMOUNT = Pattern.compile("[-+\\p{Sc}]?\\d+[.,:]\\d+[%\\p{Sc}]?");

    private final BoardEncoding encoding;
    private final PuzzleNames names;
    private final boolean looksForTargets;

    UnusedColumns(ReadOptions options, PuzzleNames names) {
        this.names = names;
        encoding = options.boardEncoding();
        looksForTargets = !options.columns().containsKey(Role.TARGET);
    }

    /**
     * Looks for a column that flipbatch does not read but that could change the record's result, such as a target board
     * under an unknown header. Returns the first such column, or null if there is none.
     */
    @Nullable
    OverlookedColumn check(ParsedRecord.Valid record) {
        Fields fields = record.fields();
        Columns columns = fields.columns();
        for (Columns.UnusedRoleColumn candidate : columns.unusedRoleColumns()) {
            if (isOverlooked(candidate, record)) {
                return overlooked(columns.names().get(candidate.column()), candidate.role(), columns);
            }
        }
        if (looksForTargets && lacksTarget(record)) {
            for (int column : columns.unused()) {
                if (isBoard(value(record, column), record)) {
                    return overlooked(columns.names().get(column), Role.TARGET, columns);
                }
            }
        }
        return null;
    }

    /**
     * Returns whether an unread column with a suggestive name, such as {@code goal} or {@code state.colours}, could
     * change the record's result if it were read.
     */
    private boolean isOverlooked(Columns.UnusedRoleColumn candidate, ParsedRecord.Valid record) {
        Span value = value(record, candidate.column());
        Span used = record.fields().value(candidate.role());
        if (value.isEmpty() || value.equals(used)) {
            return false;
        }
        Puzzle puzzle = record.puzzle();
        int colours = puzzle.symbols().length();
        return switch (candidate.role()) {
            case TARGET -> {
                boolean isSecondTarget = !used.isEmpty() && (!encoding.packing().isNone() || isBoard(value, record));
                yield isSecondTarget || lacksTarget(record);
            }
            case COLOURS -> FieldValues.wholeNumber(value).orElse(colours) != colours;
            case PUZZLE -> used.isEmpty() && !puzzle.name().equals(String.valueOf(names.findOr(value, puzzle)));
            case EXPECTED -> used.isEmpty();
            case WINDOW -> puzzle.declaredMoveRoles().contains(Role.WINDOW);
            // The field defines the moves of the puzzle only if it is a list. A field such as "switches": 5 is just a
            // count, and can safely be ignored.
            case WIRING, EDGES -> value.at(0) == '[' || value.at(0) == '(';
            default -> false;
        };
    }

    private static boolean lacksTarget(ParsedRecord.Valid record) {
        return record.puzzle().targetRule() == Puzzle.Target.OPTIONAL
                && record.fields().value(Role.TARGET).isEmpty();
    }

    /** Returns the value in a column, or an empty span if the field is too long to be a board of the record's size. */
    private static Span value(ParsedRecord.Valid record, int column) {
        boolean isTooLong = record.fields().raw(column).length()
                > (long) MOST_BYTES_PER_CELL * (record.size().cells() + 16);
        return isTooLong ? Span.EMPTY : FieldValues.value(record.fields().text(column));
    }

    /** Returns whether a value looks like a board of the same size as the record's start, allowing for a typo. */
    private boolean isBoard(Span value, ParsedRecord.Valid record) {
        if (!encoding.packing().isNone()) {
            return isPackedBoard(value, record);
        }
        if (value.length() < record.size().cells() || !startsLikeCells(value, encoding.symbolsOf(record.puzzle()))) {
            return false;
        }
        Span start = record.fields().value(Role.START);
        if (isShortNumber(value) && start.digits() < 0) {
            return false;
        }
        try {
            Board board = encoding.board(record.puzzle(), Role.TARGET, value, record.size());
            return board.size().equals(record.size());
        } catch (BadRecord notAValidBoard) {
            // The value is not a valid board, but it may be a target board with a typo, such as OOO/OxO/OOO. Count it
            // as a board if it has nearly the same length and number of rows as the record's start board.
            return Math.abs(value.length() - start.length()) <= 1
                    && countSeparators(start) > 0
                    && Math.abs(countSeparators(value) - countSeparators(start)) <= 1
                    && encoding.resembles(record.puzzle(), value)
                    && !AMOUNT.matcher(value.toString()).matches();
        }
    }

    /**
     * Returns whether a value looks like a board that is written as a bit mask or as a list of cells. Short numbers
     * such as {@code 12} and the empty list {@code []} give false, because unrelated columns often hold such values.
     */
    private boolean isPackedBoard(Span value, ParsedRecord.Valid record) {
        boolean isCount =
                FieldValues.wholeNumber(value).isPresent() && value.length() <= LONGEST_NUMBER && value.at(0) != '0';
        if (value.length() < 2 || isCount || !Packing.looksPacked(value)) {
            return false;
        }
        try {
            Size stated = StatedSizes.fromRecord(record.fields());
            encoding.board(record.puzzle(), Role.TARGET, value, stated != null ? stated : record.size());
            return true;
        } catch (BadRecord noBoard) {
            return false;
        }
    }

    private static boolean isShortNumber(Span value) {
        return value.length() <= LONGEST_NUMBER && value.digits() >= 0 && (value.at(0) != '0' || value.length() == 1);
    }

    /**
     * Returns whether the first characters of a value could belong to a board. This quick test saves time: parsing a
     * text that is not a board throws an exception, which costs several times as much as solving a record.
     */
    private static boolean startsLikeCells(Span value, IntPredicate isSymbol) {
        int otherCharacters = 0;
        for (int i = 0; i < Math.min(value.length(), 4); i++) {
            byte b = value.at(i);
            boolean fitsBoard = b < 0 || isSymbol.test(b) || BoardEncoding.isPunctuation(b);
            otherCharacters += fitsBoard ? 0 : 1;
        }
        // Some programs write boards with extra letters, which the loop above counts as non-cells. Recognise these
        // boards by their brackets instead: {{t,f},{f,t}} (PostgreSQL), [[true, false]] (JSON) and array([[1, 0]])
        // (NumPy).
        boolean isPostgresGrid = value.length() > 2 && value.at(0) == '{' && value.at(1) != '"';
        return otherCharacters < 2 || isPostgresGrid || value.at(0) == '[' || value.at(value.length() - 1) == ')';
    }

    private static long countSeparators(Span text) {
        return IntStream.range(0, text.length())
                .filter(i -> BoardEncoding.isPunctuation(text.at(i)))
                .count();
    }

    private static OverlookedColumn overlooked(String column, Role role, Columns columns) {
        String name = SafeText.text(Span.of(column).head(ParsedRecord.Rejected.TEXT_LENGTH));
        String otherwise = "--column " + role + "=" + (columns.has(role) ? SafeText.text(columns.name(role)) : "");
        String reason = "column " + SafeText.quote(column) + " is not read, but may hold the " + role + "; if it does,"
                + " use --column " + role + "=" + name;
        String ifAttempt = "; if it holds presses to grade, --column attempt=" + name + " with --notation";
        BadRecord fault = role == Role.TARGET
                ? new BadRecord(FaultCode.UNNAMED_TARGET, role, reason + ifAttempt + "; and if neither, " + otherwise)
                : new BadRecord(FaultCode.EXTRA_CELL, role, reason + ", and if not, " + otherwise);
        return new OverlookedColumn(column, fault);
    }
}
