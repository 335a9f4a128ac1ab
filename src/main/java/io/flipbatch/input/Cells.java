package io.flipbatch.input;

import io.flipbatch.puzzle.Role;
import io.flipbatch.text.Span;

/** The cells of one record, by role. A cell that the record lacks is empty. */
public final class Cells {
    // Plain fields, since a map here would be the costliest part of a short record.
    private Span id = Span.EMPTY;
    private Span puzzle = Span.EMPTY;
    private Span start = Span.EMPTY;
    private Span target = Span.EMPTY;
    private Span size = Span.EMPTY;
    private Span expected = Span.EMPTY;

    public Cells put(Role role, Span cell) {
        switch (role) {
            case ID -> id = cell;
            case PUZZLE -> puzzle = cell;
            case START -> start = cell;
            case TARGET -> target = cell;
            case SIZE -> size = cell;
            case EXPECTED -> expected = cell;
        }
        return this;
    }

    public Span get(Role role) {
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
