package io.flipbatch.input;

import io.flipbatch.bits.Lanes;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.Role;
import io.flipbatch.puzzle.spelling.SpellingFaults;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table's records by its header.
 *
 * @param recoded whether U+FFFD stands for bytes that did not decode
 */
record TableRows(Splitter splitter, Columns columns, CellReader reader, boolean recoded) implements RowReader {
    private static final String UNDECODED = "\uFFFD";

    static TableRows of(char separator, Columns columns, CellReader reader, boolean recoded) {
        return new TableRows(new Splitter(separator, columns.count()), columns, reader, recoded);
    }

    @Override
    public @Nullable Entry read(long line, Span record) {
        int[] bounds = splitter.bounds(record);
        Cells cells = new TableCells(record, bounds, columns);
        BadRecord fault = extraCell(Splitter.rest(record, bounds));
        if (fault == null && recoded) {
            fault = undecodedCell(cells);
        }
        if (fault != null) {
            return reader.reject(line, cells, fault, record);
        }
        Entry entry = reader.read(line, cells, record);
        return entry instanceof Entry.Rejected rejected ? explain(rejected, cells.start(), record) : entry;
    }

    private @Nullable BadRecord extraCell(@Nullable Span surplus) {
        Span rest = surplus;
        for (int column = columns.count(); rest != null; column++) {
            int[] bounds = new Splitter(splitter.separator(), 1).bounds(rest);
            Span cell = Splitter.cell(rest, bounds, 0).strip();
            if (!cell.isEmpty()) {
                String reason = "cell " + Words.number(column + 1) + " holds " + Visible.quote(cell)
                        + ", but the header has only " + Words.count(columns.count(), "column");
                return new BadRecord(Cause.EXTRA_CELL, null, reason);
            }
            rest = Splitter.rest(rest, bounds);
        }
        return null;
    }

    private static @Nullable BadRecord undecodedCell(Cells cells) {
        for (Role role : Role.values()) {
            Span cell = cells.get(role);
            if (!Lanes.isAscii(cell.bytes(), cell.from(), cell.to())
                    && cell.toString().contains(UNDECODED)) {
                return SpellingFaults.undecodable(role);
            }
        }
        return null;
    }

    /** Puts a fault in the table's terms, or returns null for a row that is merely blank. */
    private @Nullable Entry explain(Entry.Rejected rejected, Span start, Span record) {
        if (start.strip().isEmpty()
                && split(record).stream().allMatch(cell -> cell.strip().isEmpty())) {
            return null;
        }
        if (start.head(Entry.Rejected.TEXT_LENGTH).equalsIgnoreCase(columns.name(Role.START))) {
            String reason = "the line repeats the header, as where two files were joined; delete it";
            return Entry.Rejected.of(
                    rejected.line(), rejected.id(), null, new BadRecord(Cause.STRAY_HEADER, null, reason), record);
        }
        Role role = rejected.fault().role();
        return role == null ? rejected : rejected.inColumn(columns.name(role));
    }

    /** The cells of a record, one for each column of the header. */
    List<Span> split(Span record) {
        int[] bounds = splitter.bounds(record);
        return IntStream.range(0, columns.count())
                .mapToObj(column -> Splitter.cell(record, bounds, column))
                .toList();
    }
}
