package io.flipbatch.input;

import io.flipbatch.text.Span;

/** The cells of a table's record, each taken only when asked for, so that most need never exist as objects. */
final class TableCells implements Cells {
    // Not final, for the reason given in Span.
    private Span record;
    private int[] bounds;
    private Columns columns;

    TableCells(Span record, int[] bounds, Columns columns) {
        this.record = record;
        this.bounds = bounds;
        this.columns = columns;
    }

    @Override
    public Span id() {
        return cell(columns.id());
    }

    @Override
    public Span puzzle() {
        return cell(columns.puzzle());
    }

    @Override
    public Span start() {
        return cell(columns.start());
    }

    @Override
    public Span target() {
        return cell(columns.target());
    }

    @Override
    public Span size() {
        return cell(columns.size());
    }

    @Override
    public Span expected() {
        return cell(columns.expected());
    }

    private Span cell(int column) {
        return Splitter.cell(record, bounds, column);
    }
}
