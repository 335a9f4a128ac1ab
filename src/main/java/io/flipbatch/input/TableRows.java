package io.flipbatch.input;

import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.puzzle.CellFaults;
import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table's records by its header.
 *
 * @param recoded whether U+FFFD stands for bytes that did not decode
 */
record TableRows(char separator, Columns columns, CellReader reader, boolean recoded) implements RowReader {
    private static final String UNDECODED = "\uFFFD";

    @Override
    public @Nullable Entry read(Frame frame) {
        Cells cells = new Cells();
        Splitter splitter = new Splitter(frame.text(), separator);
        boolean blank = true;
        for (int column = 0; column < columns.count() && splitter.hasNext(); column++) {
            Span cell = splitter.next();
            blank = blank && cell.strip().isEmpty();
            Role role = columns.role(column);
            if (role != null) {
                cells.put(role, cell);
            }
        }
        BadRecord fault = frame.flaw() != null ? frame.flaw() : rowFault(splitter, cells);
        if (fault != null) {
            return reader.reject(frame.line(), frame.flaw() == null ? cells : new Cells(), fault, frame.text());
        }
        if (blank) {
            return null;
        }
        Entry entry = reader.read(frame.line(), cells, frame.text());
        return entry instanceof Entry.Rejected rejected ? explain(rejected, cells, frame) : entry;
    }

    private @Nullable BadRecord rowFault(Splitter rest, Cells cells) {
        for (int column = columns.count(); rest.hasNext(); column++) {
            Span cell = rest.next().strip();
            if (!cell.isEmpty()) {
                String reason = "cell " + Words.number(column + 1) + " holds " + Visible.quote(cell)
                        + ", but the header has only " + Words.count(columns.count(), "column");
                return new BadRecord(Cause.EXTRA_CELL, null, reason);
            }
        }
        if (recoded) {
            for (Role role : Role.values()) {
                if (cells.get(role).toString().contains(UNDECODED)) {
                    return CellFaults.undecodable(role);
                }
            }
        }
        return null;
    }

    private Entry explain(Entry.Rejected rejected, Cells cells, Frame frame) {
        if (cells.get(Role.START).head(Entry.Rejected.TEXT_LENGTH).equalsIgnoreCase(columns.name(Role.START))) {
            String reason = "the line repeats the header, as where two files were joined; delete it";
            return reader.reject(frame.line(), cells, new BadRecord(Cause.STRAY_HEADER, null, reason), frame.text());
        }
        Role role = rejected.fault().role();
        return role == null ? rejected : rejected.inColumn(columns.name(role));
    }

    /** The cells of a record, one for each column of the header. */
    List<Span> split(Frame frame) {
        Splitter splitter = new Splitter(frame.text(), separator);
        List<Span> cells = new ArrayList<>();
        while (cells.size() < columns.count()) {
            cells.add(splitter.hasNext() ? splitter.next() : Span.EMPTY);
        }
        return cells;
    }
}
