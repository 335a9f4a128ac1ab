package io.flipbatch.input.record;

import io.flipbatch.input.Columns;
import io.flipbatch.input.Entry;
import io.flipbatch.input.Fields;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Puzzle;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.Size;
import io.flipbatch.puzzle.spelling.Spelling;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds a target in a column that is not known to hold one. Where a target is optional, ignoring it would answer
 * another question than the record asks.
 */
final class UnnamedTarget {
    /** A number of up to so many digits is more likely a count or an id than a board. */
    private static final int LONGEST_NUMBER = 8;

    /** More than a cell takes even in deeply indented JSON. A longer text is not worth decoding. */
    private static final int MOST_BYTES_A_CELL = 256;

    private UnnamedTarget() {}

    /** The first unused column that may hold the target of a record that has none, or -1. */
    static int find(Entry.Valid record, Spelling spelling) {
        if (record.puzzle().target() != Puzzle.Target.OPTIONAL) {
            return -1;
        }
        Fields fields = record.fields();
        Columns columns = fields.columns();
        for (int column : columns.unused()) {
            boolean isTooLong = fields.raw(column).length()
                    > (long) MOST_BYTES_A_CELL * (record.size().cells() + 16);
            Span value = isTooLong ? Span.EMPTY : FieldValues.value(fields.text(column));
            if (!value.isEmpty() && (columns.isSpareTarget(column) || isBoard(value, record, spelling))) {
                return column;
            }
        }
        return -1;
    }

    private static boolean isBoard(Span value, Entry.Valid record, Spelling spelling) {
        if (value.length() < record.size().cells() || !startsLikeCells(value, spelling.symbolsOf(record.puzzle()))) {
            return false;
        }
        Span start = FieldValues.value(record.fields().get(Role.START));
        boolean isNumber =
                value.length() <= LONGEST_NUMBER && value.digits() >= 0 && (value.at(0) != '0' || value.length() == 1);
        if (isNumber && start.digits() < 0) {
            return false;
        }
        try {
            Size size = record.size();
            return spelling.board(record.puzzle(), Role.TARGET, value, size.asGrid())
                    .size()
                    .equals(size);
        } catch (BadRecord notExactly) {
            // A board with a typo in it still has the start's rows, and nearly all of its length.
            return Math.abs(value.length() - start.length()) <= 1
                    && breaks(start) > 0
                    && Math.abs(breaks(value) - breaks(start)) <= 1
                    && spelling.resembles(record.puzzle(), value);
        }
    }

    /** Reading a text that is no board ends in an exception, which costs several times as much as solving a record. */
    private static boolean startsLikeCells(Span value, IntPredicate isSymbol) {
        int strangers = 0;
        for (int i = 0; i < Math.min(value.length(), 4); i++) {
            byte b = value.at(i);
            strangers += b < 0 || isSymbol.test(b) || Spelling.isPunctuation(b) ? 0 : 1;
        }
        // A list may hold words such as true, and NumPy puts one before it.
        return strangers < 2 || value.at(0) == '[' || value.at(value.length() - 1) == ')';
    }

    private static long breaks(Span text) {
        return IntStream.range(0, text.length())
                .filter(i -> Spelling.isPunctuation(text.at(i)))
                .count();
    }

    static BadRecord fault(String column) {
        return new BadRecord(
                Cause.UNNAMED_TARGET,
                Role.TARGET,
                "there is no target, but column " + Visible.quote(column)
                        + " may hold one; use it with --column target="
                        + Visible.text(Span.of(column).head(Entry.Rejected.TEXT_LENGTH))
                        + ", or say that there is none with --column target=");
    }
}
