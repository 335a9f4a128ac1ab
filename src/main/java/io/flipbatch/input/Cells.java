package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;

/** The cells of one record, by role. A cell that the record lacks is empty. */
public record Cells(Span id, Span puzzle, Span start, Span target, Span size, Span expected) {
    public static final Cells NONE = of(Span.EMPTY, Span.EMPTY, Span.EMPTY);

    static Cells of(Span puzzle, Span start, Span target) {
        return new Cells(Span.EMPTY, puzzle, start, target, Span.EMPTY, Span.EMPTY);
    }

    Cells withTarget(Span other) {
        return new Cells(id, puzzle, start, other, size, expected);
    }

    Span get(Role role) {
        return switch (role) {
            case ID -> id;
            case PUZZLE -> puzzle;
            case START -> start;
            case TARGET -> target;
            case SIZE -> size;
            case EXPECTED -> expected;
        };
    }
}
