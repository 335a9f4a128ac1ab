package io.flipbatch.input.table;

import io.flipbatch.input.Columns;
import io.flipbatch.puzzle.BadRecord;
import io.flipbatch.puzzle.Cause;
import io.flipbatch.text.Span;
import io.flipbatch.text.Visible;
import io.flipbatch.text.Words;
import org.jspecify.annotations.Nullable;

/** Cuts records at a separator, by the rules of CSV. */
final class CsvSplitter implements RowSplitter {
    private final FieldBounds finder;
    private final Columns columns;

    CsvSplitter(char separator, Columns columns) {
        finder = new FieldBounds(separator, columns.count());
        this.columns = columns;
    }

    @Override
    public TableRow split(Span record) {
        return new CsvRow(this, record, finder.bounds(record));
    }

    private @Nullable BadRecord extraField(@Nullable Span surplus) {
        Span rest = surplus;
        for (int column = columns.count(); rest != null; column++) {
            int[] bounds = new FieldBounds(finder.separator(), 1).bounds(rest);
            Span field = FieldBounds.field(rest, bounds, 0).strip();
            if (!field.isEmpty()) {
                String reason = "field " + Words.number(column + 1) + " holds " + Visible.quote(field)
                        + ", but the header has only " + Words.count(columns.count(), "column");
                return new BadRecord(Cause.EXTRA_CELL, null, reason);
            }
            rest = FieldBounds.rest(rest, bounds);
        }
        return null;
    }

    /** Each field is taken only when asked for, so that most need never exist as objects. */
    private static final class CsvRow implements TableRow {
        // Not final, for the reason given in Span.
        private CsvSplitter splitter;
        private Span record;
        private int[] bounds;

        CsvRow(CsvSplitter splitter, Span record, int[] bounds) {
            this.splitter = splitter;
            this.record = record;
            this.bounds = bounds;
        }

        @Override
        public Columns columns() {
            return splitter.columns;
        }

        @Override
        public Span text(int column) {
            return FieldBounds.field(record, bounds, column);
        }

        @Override
        public @Nullable BadRecord misfit() {
            return splitter.extraField(FieldBounds.rest(record, bounds));
        }
    }
}
