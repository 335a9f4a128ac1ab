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
}
