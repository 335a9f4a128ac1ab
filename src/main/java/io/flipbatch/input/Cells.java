package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;

/** The cells of one record, by role. A cell that the record lacks is empty. */
public interface Cells {
    Cells NONE = of(Span.EMPTY, Span.EMPTY, Span.EMPTY);

    Span id();

    Span puzzle();

    Span start();

    Span target();

    Span size();

    Span expected();

    static Cells of(Span puzzle, Span start, Span target) {
        return new Listed(Span.EMPTY, puzzle, start, target, Span.EMPTY, Span.EMPTY);
    }

    default Cells withTarget(Span other) {
        return new Listed(id(), puzzle(), start(), other, size(), expected());
    }

    default Span get(Role role) {
        return switch (role) {
            case ID -> id();
            case PUZZLE -> puzzle();
            case START -> start();
            case TARGET -> target();
            case SIZE -> size();
            case EXPECTED -> expected();
        };
    }

    /** Cells that are at hand. */
    record Listed(Span id, Span puzzle, Span start, Span target, Span size, Span expected) implements Cells {}

    /** Cells that are taken from a table's record when asked for, so that most need never exist as objects. */
    record Split(Span record, int[] bounds, Columns columns) implements Cells {
        @Override
        public Span id() { return Splitter.cell(record, bounds, columns.id()); }
        @Override
        public Span puzzle() { return Splitter.cell(record, bounds, columns.puzzle()); }
        @Override
        public Span start() { return Splitter.cell(record, bounds, columns.start()); }
        @Override
        public Span target() { return Splitter.cell(record, bounds, columns.target()); }
        @Override
        public Span size() { return Splitter.cell(record, bounds, columns.size()); }
        @Override
        public Span expected() { return Splitter.cell(record, bounds, columns.expected()); }
    }
}
